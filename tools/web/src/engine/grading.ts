// The requests that only the larger engine answers: tests, assignments, zips and a whole class.
import type { Assembled, BinaryFile, Project, TextFile } from "./protocol.ts";

export interface TestResult {
  name: string;
  group: string;
  passed: boolean;
  /** Such as "passed" or "wrong output". */
  verdict: string;
  /** Lines for a fixed-width font. Empty for a pass. */
  feedback: string;
  /** Null for a lone transcript. */
  score: number | null;
  points: number | null;
  /** Whether debugTest() can open it. */
  debuggable: boolean;
}

export interface TestReport {
  title: string;
  /** Why nothing could be run, or the assembler's warnings, as lines for a fixed-width font. Often empty. */
  problem: string;
  tests: TestResult[];
}

/** Transcripts, or the files of an assignment; or the id of a bundled assignment, such as "dama". */
export type Tests = BinaryFile[] | string;

export interface AssignmentInfo {
  title: string;
  /** The paths of the files that assignment.toml names. */
  used: string[];
  /** The names that a student's files must have. */
  wanted: string[];
  starters: TextFile[];
  /** Those that students may read. */
  given: TextFile[];
}

export interface Limits {
  files: number;
  fileBytes: number;
  bytes: number;
}

export interface GradingJob {
  assignment: { name: string; files: Tests };
  /** A zip, a file or a folder. Each file's path starts with the name. */
  submissions: { name: string; files: { name: string; data: Blob }[] };
  worksheet?: BinaryFile;
  column: string;
  handMarks?: BinaryFile;
  releaseHidden: boolean;
}

export interface GradedClass {
  summary: string;
  maximum: string;
  rows: { name: string; score: string; problem: string; feedback: string }[];
  /** A folder has no bytes. */
  files: { name: string; summary: string; bytes: Uint8Array | null }[];
  /** Of all the files. */
  zip: Uint8Array;
}

export interface GradingRequests {
  unzip(bytes: Uint8Array, limits: Limits, namesOnly?: boolean): { files: BinaryFile[]; tooLarge: string[] };
  zip(files: (TextFile | BinaryFile)[]): Uint8Array;
  readAssignment(files: Tests): AssignmentInfo;
  /** These two do not answer at once, but each has a worker of its own, so a run goes on meanwhile. */
  runTests(project: Project, tests: Tests): TestReport;
  gradeClass(job: GradingJob): GradedClass;
  /** Replaces any run by this test's, with its input, and goes to the step where it fails. */
  debugTest(project: Project, tests: Tests, name: string): Assembled;
}
