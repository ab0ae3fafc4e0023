// A project is one program: its files, its options, and the tests that were dropped on it.
import type { BinaryFile, RunOptions, TextFile } from "../engine/protocol.ts";

export interface Breakpoint {
  line: number;
  condition?: string;
}

export interface Source extends TextFile {
  breakpoints: Breakpoint[];
}

export interface Watch {
  expression: string;
  stops: boolean;
}

export interface ProjectTests {
  /** By their paths in its folder. Empty if there is none. */
  assignment: BinaryFile[];
  transcripts: BinaryFile[];
}

export interface Project {
  id: string;
  name: string;
  sources: Source[];
  options: RunOptions;
  watches: Watch[];
  tests: ProjectTests;
  /** Set once the assignment's given files are among the sources. */
  assignmentTitle?: string;
  /** The address that its assignment came from. */
  handout?: string;
  /** The name of the source in the editor. */
  shown: string;
  /** Zero for a game, an example or a link that has not been changed. */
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

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export function asSource(file: TextFile): Source {
  return { ...file, breakpoints: [] };
}

export function newProject(files: readonly TextFile[], name = baseName(files[0]?.name ?? "")): Project {
  const tests = { assignment: [], transcripts: [] };
  const shown = files[0]?.name ?? "";
  return { id: newId(), name, sources: files.map(asSource), options: {}, watches: [], tests, shown, savedAt: 0 };
}

export function ownFiles({ sources }: Project): Source[] {
  return sources.filter(({ given }) => !given);
}

export function isNamedAsSource(name: string): boolean {
  return /\.(s|asm|mips|inc)$/i.test(name);
}

/** Such a file has bytes, and no text to show. */
export function isBinary({ text, bytes }: TextFile): boolean {
  return text === "" && (bytes?.length ?? 0) > 0;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
