// Running damips. Nothing here needs VS Code.

import { execFile } from "node:child_process";

export class MissingProgram extends Error {
  constructor(program: string) {
    super(`Cannot run "${program}". Install damips, or put its full path in the setting damips.path.`);
  }
}

export interface Printed {
  output: string;
  errors: string;
}

/** A status other than 0 is no failure here: `damips test` has one whenever a test fails. */
export function run(program: string, args: string[], cwd?: string, signal?: AbortSignal): Promise<Printed> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, signal, maxBuffer: 64 << 20 }, (error, output, errors) => {
      if (typeof error?.code !== "string") resolve({ output, errors });
      else reject(error.syscall?.startsWith("spawn") ? new MissingProgram(program) : new Error(error.message));
    }).stdin?.end();
  });
}

export interface TestResult {
  passed: boolean;
  score: number;
  verdict: string;
  feedback: string;
  debug_command: string;
  place: { file: string; line: number } | null;
}

/** What `damips test --json` prints. */
export interface Attempt {
  title: string;
  max_score: number;
  score?: number;
  problem?: string;
  tests: { name: string; group: string; points: number; bonus: boolean; manual: boolean; result?: TestResult }[];
}

export async function attempt(program: string, args: string[], cwd: string, signal?: AbortSignal): Promise<Attempt> {
  const { output, errors } = await run(program, ["test", "--json", ...args], cwd, signal);
  if (!output.startsWith("{")) throw new Error(errors.trim() || `"${program}" gave no results. Is it damips?`);
  return JSON.parse(output) as Attempt;
}
