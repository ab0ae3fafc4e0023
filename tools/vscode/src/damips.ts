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

interface Place {
  file: string;
  line: number;
  column: number;
}

/** The fields that we use of a line from `damips asm --diagnostics json`. */
interface Diagnostic {
  severity: Problem["severity"];
  message: string;
  help: string;
  place: Place | null;
  notes: { message: string; place: Place | null }[];
}

/** What has no place is put at the top of `main`. */
function remarkAt(place: Place | null, message: string, main: string): Remark {
  if (!place) return { file: main, line: 1, column: 1, message };
  return { file: path.resolve(path.dirname(main), place.file), line: place.line, column: place.column, message };
}

function problemOf({ severity, message, help, place, notes }: Diagnostic, main: string): Problem {
  const lines = [message, ...notes.filter((note) => !note.place).map((note) => `note: ${note.message}`)];
  if (help) lines.push(`help: ${help}`);
  return {
    ...remarkAt(place, lines.join("\n"), main),
    severity,
    notes: notes.filter((note) => note.place).map((note) => remarkAt(note.place, note.message, main)),
  };
}

export async function findProblems(program: string, file: string, dialect: string): Promise<Problem[]> {
  const args = ["asm", "--diagnostics", "json", "--dialect", dialect, "--format", "listing", "--output", "-", file];
  const lines = (await run(program, args, path.dirname(file))).split("\n").filter(Boolean);
  try {
    return lines.map((line) => problemOf(JSON.parse(line) as Diagnostic, file));
  } catch {
    throw new Error(`"${program}" may be older than this extension. Update it, or change damips.path. It said: ${lines[0]}`);
  }
}
