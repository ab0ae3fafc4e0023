// A project is one program: the sources that are assembled together, and the tests that were dropped on it.
import type { TextFile } from "../engine/protocol.ts";

export interface Source extends TextFile {
  breakpoints: number[];
}

export interface Project {
  id: string;
  sources: Source[];
  /** Each character of these is one byte of the file. */
  tests: TextFile[];
  /** The name of the source in the editor. */
  shown: string;
  /** Zero for a game or example that has not been changed. */
  savedAt: number;
}

export const blankProgram = `# Write your program here, then press Run.
# To stop at a line, click its number.

        .data
message: .asciiz "Hello!\\n"

        .text
        .globl  main
main:   la      $a0, message
        li      $v0, 4          # print_string
        syscall

        li      $v0, 10         # exit
        syscall
`;

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export function newProject(files: readonly TextFile[], shown = files[0]?.name ?? ""): Project {
  const sources = files.map((file) => ({ ...file, breakpoints: [] }));
  return { id: newId(), sources, tests: [], shown, savedAt: 0 };
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
