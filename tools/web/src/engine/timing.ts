// The pipeline, caches and predictor at one step.
import type { Place } from "./protocol.ts";

/** By the names and in the words of the command line's options, such as { dcache: "size=512,ways=2" }. */
export type TimingSettings = Partial<Record<"forwarding" | "icache" | "dcache" | "predictor" | "branch-stage" | "miss-penalty" | "latency", string>>;

export interface ChartRow {
  fate: "ran" | "discarded" | "next";
  step: number;
  instruction: string;
  place: Place | null;
  firstColumn: number;
  /** A stage's name, "--" for a stall, or "xx" for a bubble. */
  cells: string[];
  reasons: string[];
}

export interface Chart {
  rows: ChartRow[];
  /** `waits` are further cycles, lost to a miss. `stages` has the row that is in each, from IF to WB. */
  columns: { cycle: number; waits: number; stages: (number | null)[] }[];
  /** The value leaves its row at the end of the column before. */
  forwards: { fromRow: number; toRow: number; column: number; register: string }[];
  /** The column in which the last instruction that ran leaves ID. */
  present: number;
}

export interface CacheView {
  description: string;
  indexBits: number;
  offsetBits: number;
  /** Of the last access. */
  address: number | null;
  missed: boolean;
  lastAccess: string;
  /** A large cache is shown only round its last access. */
  isWhole: boolean;
  firstSet: number;
  firstWay: number;
  sets: ({ tag: number; address: number; dirty: boolean; isLast: boolean } | null)[][];
}

export interface PredictorView {
  description: string;
  entries: { index: number; state: string; right: number; wrong: number; isLast: boolean; branch: Place | null }[];
}

export interface TimingState {
  figures: { name: string; count: number; isDetail: boolean }[];
  cpi: string;
  chart: Chart;
  icache: CacheView | null;
  dcache: CacheView | null;
  predictor: PredictorView;
  lines: { place: Place | null; summary: string }[];
}
