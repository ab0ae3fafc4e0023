// Running damips, and reading its diagnostics. Nothing here needs VS Code.

import { spawn } from "node:child_process";
import * as path from "node:path";

/** Lines and columns count from 1. */
export interface Remark {
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface Problem extends Remark {
  severity: "error" | "warning";
  notes: Remark[];
}

export class MissingProgram extends Error {
  constructor(program: string) {
    super(`Cannot run "${program}". Install damips, or put its full path in the setting damips.path.`);
  }
}

/** Gives its standard error. */
export function run(program: string, args: string[], cwd?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
    const timer = setTimeout(() => child.kill(), 30_000).unref();
    let errors = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => (errors += text));
    child.on("error", () => reject(new MissingProgram(program)));
    child.on("close", () => {
      clearTimeout(timer);
      resolve(errors);
    });
  });
}

/** A diagnostic with no place is put at the top of `main`. Quoted source is indented, so it is never taken for one. */
export function parseProblems(text: string, main: string): Problem[] {
  const problems: Problem[] = [];
  for (const row of text.split(/\r?\n/)) {
    const match = /^(?!\s)(?:damips: |(.*?):(\d+):(\d+): )??(error|warning|note|help): (.*)$/.exec(row);
    if (!match) continue;
    const [, file, line = "1", column = "1", kind, message = ""] = match;
    const remark = { file: path.resolve(path.dirname(main), file ?? main), line: +line, column: +column, message };
    const last = problems.at(-1);
    if (kind === "error" || kind === "warning") problems.push({ ...remark, severity: kind, notes: [] });
    else if (last && file) last.notes.push(remark);
    else if (last) last.message += `\n${kind}: ${message}`;
  }
  return problems;
}

export async function findProblems(program: string, file: string, dialect: string): Promise<Problem[]> {
  const args = ["asm", "--dialect", dialect, "--format", "listing", "--output", "-", file];
  return parseProblems(await run(program, args, path.dirname(file)), file);
}
