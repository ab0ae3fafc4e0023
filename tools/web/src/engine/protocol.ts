// What the page and the engine's worker say to each other. Lines and columns count from 1. A column or a length counts
// UTF-16 units, as a JavaScript string does. Words and addresses are unsigned. Text may hold anything that a user wrote
// or a guest printed, so it must be shown as text.

import type { GradingRequests } from "./grading.ts";
import type { TimingSettings, TimingState } from "./timing.ts";
import type { Edit, WritingRequests } from "./writing.ts";

export interface TextFile {
  name: string;
  text: string;
  /** How the text becomes the bytes that are assembled and downloaded. UTF-8 when absent. */
  encoding?: "windows-1252";
  /** A data file's own, which stand in place of the text until that is edited. */
  bytes?: Uint8Array;
  /** The assignment supplies it, so it is only there to be read. */
  given?: true;
}

/** A dropped file. Its name is its path within the dropped folder, written with "/". */
export interface BinaryFile {
  name: string;
  bytes: Uint8Array;
}

export type Dialect = "spim" | "mars" | "mips32";

/** What is absent is chosen from the source, or by the assignment. */
export interface RunOptions {
  dialect?: Dialect;
  entry?: string;
  delayedBranches?: boolean;
  delayedLoads?: boolean;
  arguments?: string[];
  checks?: string[];
  timing?: TimingSettings;
}

export interface Project extends RunOptions {
  /** The program is chosen from these as a submission's is, and may open any of them. */
  files: TextFile[];
  assignment?: BinaryFile[];
  /** Of an assignment's several programs, the one with this file is meant. */
  shown?: string;
}

export interface CheckInfo {
  name: string;
  summary: string;
  usual: boolean;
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
  /** Such as "it was asked for". */
  dialectReason: string;
  diagnostics: Diagnostic[];
  /** Empty unless ok. */
  lines: CodeLine[];
  /** Set if the source asks for a display, or if a program that is started is seen to draw. */
  display: DisplaySettings | null;
}

/** A "fast" run has no checks while it runs on with no breakpoint. */
export type Mode = "fast" | "debug";

export type Direction = "forward" | "backward";
export type Stride = "instruction" | "line" | "over" | "out" | "continue";

/** A breakpoint on a line with no code acts at the next. A watch stops the run when its place changes. */
export type Stop = { file: string; line: number; condition?: string } | { watch: string };

export interface Register {
  name: string;
  value: number;
  /** Such as "board+8" for an address; often empty. */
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
  /** Null for the calls that were made before the checks joined the run. */
  function: string | null;
  /** For a caller, its call. */
  place: Place | null;
  /** From the frame's stack pointer up. */
  words: MemoryWord[];
  moreWords: number;
}

export type Value = { value: number; note: string } | { real: number; single: boolean } | { string: string };

/** The instruction that did something, and the step just before it. */
export interface Provenance {
  step: number;
  place: Place | null;
  macroUse: Place | null;
  caller: Place | null;
}

export interface Finding extends Diagnostic {
  check: string;
}

export type StopReason =
  | "arrived" // At the start of a debugging run, or where a motion was going.
  | "paused"
  | "breakpoint"
  | "watch"
  | "finding" // Just before the instruction that makes the mistake.
  | "start" // Going back reached the first step.
  | "exited"
  | "fault"; // Also a limit.

export interface State {
  reason: StopReason;
  /** For a watch, what changed. */
  remark: string;
  exitStatus: number | null;
  /** The explained fault or limit. */
  fault: Diagnostic | null;
  /** Of the next instruction, or of the use of a macro that begins with it. Null outside the sources. */
  place: Place | null;
  /** Where the macro that holds `place` was used. */
  macroUse: Place | null;
  pc: number;
  step: number;
  firstStep: number;
  furthestStep: number;
  /** The checks and the call stack know nothing of earlier steps. */
  observedSince: number;
  /** The 32 general registers, then $hi and $lo. */
  registers: Register[];
  floatRegisters: Register[];
  /** A bit for each of those that the program uses as half of a double. */
  doubles: number;
  fcsr: number;
  /** All up to this step. */
  findings: Finding[];
  /** Places worth showing with memory(). */
  dataStart: number;
  dataLabels: { name: string; address: number }[];
  /** For each Stop, why its expression could not be read, or "". */
  stopProblems: string[];
  writtenFiles: string[];
  timing: TimingState | null;
}

export interface ConsolePart {
  /** The engine echoes a line of input when the guest reads it. A notice is ours, such as that output was left out. */
  kind: "output" | "input" | "notice";
  text: string;
  /** Of output, the bytes that were printed before it. */
  offset: number;
}

export interface ConsoleUpdate {
  /** Whether the parts replace all that is shown: at a start, after going back, and in a flood. */
  clear: boolean;
  /** At most 64 KB in all. */
  parts: ConsolePart[];
}

export interface Progress {
  /** "replaying" is on the way to a step that has been run before. "waiting" is a sleep, or a wait for an event. */
  activity: "running" | "replaying" | "input" | "waiting";
  step: number;
  firstStep: number;
  /** At a speed that the eye can follow. */
  state: State | null;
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
  marked: { done: number; total: number };
}

/** Requests, by name. Each answers at once, without waiting for a run. A failure rejects with a message for the user. */
export interface Requests extends WritingRequests<Project>, GradingRequests {
  programs(): BundledProgram[];
  checks(): CheckInfo[];
  /** Reads files as the command line does, so that each is assembled to the same bytes. */
  decode(files: BinaryFile[]): TextFile[];
  encode(file: TextFile): Uint8Array;
  /** Leaves any run alone. */
  assemble(project: Project): Assembled;
  /** If it assembles, replaces any run. A fast one sets off. A debugging one stops at its first step, unless `go`. */
  start(project: Project, mode: Mode, go?: boolean, withDisplay?: boolean): Assembled;
  /** Replaces any motion. At the use of a macro, a line leads into it and "over" passes it. */
  move(direction: Direction, stride: Stride): void;
  goTo(step: number): void;
  /** Replays all of a fast run with the checks. */
  observeAll(): void;
  /** The same, with another model of the pipeline and caches. */
  retime(settings: TimingSettings | undefined): void;
  /** Rejects settings that are impossible. */
  checkTiming(settings: TimingSettings): void;
  pause(): void;
  /** Sets a register or memory to an expression's value, and discards later history. */
  assign(target: string, value: string): void;
  /** Discards the run. No event follows. */
  stop(): void;
  /** These two hold now and for later runs. The first gives `stopProblems`. */
  setStops(stops: Stop[]): string[];
  setSpeed(speed: Speed): void;
  /** Console input: whole lines with their newlines, which may be typed ahead. */
  input(text: string): void;
  endInput(): void;
  displayInput(event: DisplayInput): void;
  /** It lasts until the run is replaced. */
  setView(view: DisplayView): void;
  /** Up to 4,096 words from an address or an expression, such as "board+8" or "$sp". Needs a run. */
  memory(where: number | string, words: number): MemoryWord[];
  /** The innermost first. */
  stack(most: number): { frames: StackFrame[]; more: number };
  evaluate(expression: string): Value;
  /** Both search the past, for a few seconds at most. Null if nothing did. */
  whoWrote(expression: string): Provenance | null;
  whoPrinted(offset: number, unitsAfter: number): Provenance | null;
  writtenFile(name: string): Uint8Array;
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
