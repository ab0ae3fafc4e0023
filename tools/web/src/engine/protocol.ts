// What the page and the engine's worker say to each other. Lines and columns count from 1. A column or a length counts
// UTF-16 units, as a JavaScript string does. Words and addresses are unsigned. Text may hold anything that a user wrote
// or a guest printed, so it must be shown as text.

import type { Edit, WritingRequests } from "./writing.ts";

export interface TextFile {
  name: string;
  text: string;
  /** How the text becomes the bytes that are assembled and downloaded. UTF-8 when absent. */
  encoding?: "windows-1252";
}

/** A dropped file. Its name is its path within the dropped folder, written with "/". */
export interface BinaryFile {
  name: string;
  bytes: Uint8Array;
}

export type Dialect = "spim" | "mars" | "mips32";

export interface Project {
  /** Assembled together, in order; but a `.inc` file, or one that another includes, is only there to be included. */
  files: TextFile[];
  /** Chosen from the source when absent. */
  dialect?: Dialect;
}

export interface BundledProgram {
  /** "checkers", "dama", "race", or an example's name such as "hello". */
  id: string;
  kind: "game" | "example";
  title: string;
  summary: string;
  /** The main one first. */
  files: TextFile[];
}

export interface Term {
  /** Such as "addi", ".word" or "$t0". */
  name: string;
  /** For hover: plain text, with a line for each form. */
  help: string;
}

export interface Language {
  /** Real and pseudo-instructions. */
  mnemonics: Term[];
  directives: Term[];
  registers: Term[];
  systemCalls: (Term & { number: number })[];
}

export interface Place {
  /** May name a file that is not the project's, such as the start-up code or a test's caller. */
  file: string;
  line: number;
  column: number;
  length: number;
}

export interface Diagnostic {
  severity: "error" | "warning";
  place: Place | null;
  message: string;
  notes: { place: Place | null; message: string }[];
  /** May be empty, or have several lines. */
  help: string;
  fix: { title: string; edits: Edit[] } | null;
}

export interface Instruction {
  address: number;
  word: number;
  text: string;
}

/** The machine code of a source line. A line in a macro has that of every use. */
export interface CodeLine {
  file: string;
  line: number;
  code: Instruction[];
}

/** Sizes are in pixels. A frame has one pixel for each cell. */
export interface DisplaySettings {
  width: number;
  height: number;
  columns: number;
  rows: number;
  base: number;
}

/** Other settings to show the same memory with. */
export interface DisplayView {
  width: number;
  height: number;
  cellWidth: number;
  cellHeight: number;
  base: number;
}

/** Instructions a second. With null, a program that has a display and never presents goes at MARS's pace. */
export type Speed = number | "max" | null;

export interface Assembled {
  ok: boolean;
  dialect: Dialect;
  diagnostics: Diagnostic[];
  /** Empty unless ok. */
  lines: CodeLine[];
  /** Set if the source asks for a display, or if a program that is started is seen to draw. */
  display: DisplaySettings | null;
}

/** "fast" is the plain interpreter, with no checks. "debug" has the checks and can go back. */
export type Mode = "fast" | "debug";

export type Direction = "forward" | "backward";
export type Stride = "instruction" | "line" | "over" | "out" | "continue";

export interface Line {
  file: string;
  line: number;
}

export interface Register {
  name: string;
  value: number;
  /** Such as "board+8" for an address, or the number that a floating-point register holds; often empty. */
  note: string;
}

export interface MemoryWord {
  address: number;
  /** Null where there is no memory. */
  value: number | null;
  /** Those within this word. */
  labels: string[];
  /** What the value points at; often empty. */
  note: string;
}

export interface StackFrame {
  function: string;
  pc: number;
  /** For a caller, its call. */
  place: Place | null;
  /** From the frame's stack pointer up; its first 64. */
  words: MemoryWord[];
}

export interface Finding extends Diagnostic {
  check: string;
}

export type StopReason =
  | "arrived" // At the start of a debugging run, or where a motion was going.
  | "paused"
  | "breakpoint"
  | "finding"
  | "start" // Going back reached the first step.
  | "exited"
  | "fault"; // Also a limit.

export interface State {
  /** When "fast", the run has ended or was paused late; a motion or goTo() still takes it into the debugger. */
  mode: Mode;
  reason: StopReason;
  exitStatus: number | null;
  /** The explained fault or limit. */
  fault: Diagnostic | null;
  /** Of the next instruction; null outside the sources. */
  place: Place | null;
  pc: number;
  step: number;
  firstStep: number;
  furthestStep: number;
  /** The 32 general registers, then $hi and $lo. */
  registers: Register[];
  floatRegisters: Register[];
  /** Innermost first; the first 100. Empty in a fast run. */
  frames: StackFrame[];
  /** All up to this step. */
  findings: Finding[];
  /** Places worth showing with memory(). */
  dataStart: number;
  dataLabels: { name: string; address: number }[];
}

export interface ConsolePart {
  /** The engine echoes a line of input when the guest reads it. A notice is ours, such as that output was left out. */
  kind: "output" | "input" | "notice";
  text: string;
}

export interface ConsoleUpdate {
  /** Whether the parts replace all that is shown: at a start, after going back, and in a flood. */
  clear: boolean;
  /** At most 64 KB in all. */
  parts: ConsolePart[];
}

export interface Progress {
  /** "replaying" is on the way from a fast run into the debugger. "waiting" is a sleep, or a wait for an event. */
  activity: "running" | "replaying" | "input" | "waiting";
  mode: Mode;
  step: number;
}

export interface Frame extends DisplaySettings {
  /** RGBA, for `new ImageData(new Uint8ClampedArray(pixels), columns, rows)`. */
  pixels: ArrayBuffer;
}

/** A note, as harmonics that swell and end over `edgeSeconds`, and fall to 1/e in `fadeSeconds`. */
export interface Tone {
  hertz: number;
  seconds: number;
  edgeSeconds: number;
  fadeSeconds: number;
  /** Amplitudes, from the fundamental up. */
  harmonics: number[];
}

export type DisplayInput =
  /** A KeyboardEvent's `key`. Those that the display lacks are dropped. */
  | { kind: "key"; key: string; held?: boolean }
  /** In cells. The button is a MouseEvent's. */
  | { kind: "move" | "press" | "release"; x: number; y: number; button?: number }
  | { kind: "close" };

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

/** Transcripts, or a folder with assignment.toml; or the id of a bundled assignment, which is "dama". */
export type Tests = BinaryFile[] | string;

/** Events. A run gives `console`, `frame` and `progress` while it goes, and `stopped` whenever it comes to rest. */
export interface Events {
  console: ConsoleUpdate;
  frame: Frame;
  /** Notes that begin now. A replay gives none. */
  tones: Tone[];
  /** When the activity changes, and a few times a second. */
  progress: Progress;
  stopped: State;
  /** The engine ran out of memory or failed. The run is lost, and a fresh engine has taken its place. */
  crashed: { message: string };
}

/** Requests, by name. Each answers at once, without waiting for a run. A failure rejects with a message for the user. */
export interface Requests extends WritingRequests<Project> {
  programs(): BundledProgram[];
  language(): Language;
  /** Reads files as the command line does, so that each is assembled to the same bytes. */
  decode(files: BinaryFile[]): TextFile[];
  encode(file: TextFile): Uint8Array;
  /** Leaves any run alone. */
  assemble(project: Project): Assembled;
  /** If it assembles, replaces any run. A fast one sets off. A debugging one stops at its first step, unless `go`. */
  start(project: Project, mode: Mode, go?: boolean, withDisplay?: boolean): Assembled;
  /** Replaces any motion. Except for continuing forward, takes a fast run into the debugger. */
  move(direction: Direction, stride: Stride): void;
  goTo(step: number): void;
  /**
   * A fast run of up to 100 million steps is replayed into the debugger, at the same step. A longer one stays fast
   * until a motion needs the debugger. Pausing a replay ends it where it has got to.
   */
  pause(): void;
  /** Discards the run. No event follows. */
  stop(): void;
  /** Replaces all, now and for later runs. One on a line with no code acts at the next. A fast run ignores them. */
  setBreakpoints(lines: Line[]): void;
  /** Console input: whole lines with their newlines, which may be typed ahead. */
  input(text: string): void;
  endInput(): void;
  displayInput(event: DisplayInput): void;
  /** These two last until the run is replaced. */
  setSpeed(speed: Speed): void;
  setView(view: DisplayView): void;
  /** Up to 4,096 words from an address or an expression, such as "board+8" or "$sp". Needs a run. */
  memory(where: number | string, words: number): MemoryWord[];
  /** Does not answer at once, but the client gives it a worker of its own, so a run goes on meanwhile. */
  runTests(project: Project, tests: Tests): TestReport;
  /** Replaces any run by this test's, with its input, and goes to the step where it fails. */
  debugTest(project: Project, tests: Tests, name: string): Assembled;
}

export type RequestName = keyof Requests;
export type Arguments<Name extends RequestName> = Parameters<Requests[Name]>;
export type Answer<Name extends RequestName> = ReturnType<Requests[Name]>;

/** The halves of debugTest, the first of which runs beside the main worker. */
export type TestStep = "findFailure" | "openTest";

export interface ToWorker {
  id: number;
  name: RequestName | TestStep;
  args: unknown[];
}

export type EventMessage = { [Name in keyof Events]: { event: Name; data: Events[Name] } }[keyof Events];
export type FromWorker = { id: number; answer: unknown } | { id: number; error: string } | EventMessage;
