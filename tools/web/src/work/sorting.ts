// Tells sources from tests among the files that were opened, and turns each into the form that a project keeps.
import type { BinaryFile, TextFile } from "../engine/protocol.ts";
import { notify } from "../notice.ts";
import { baseName } from "./project.ts";

export interface Opened {
  sources: TextFile[];
  tests: TextFile[];
  /** Whether the sources came inside an assignment's folder. */
  isAssignment: boolean;
}

const sourceName = /\.(s|asm|mips|inc)$/i;

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function asSource({ name, bytes }: BinaryFile): TextFile[] {
  const text = decode(bytes);
  if (!text.includes("\0")) return [{ name, text: text.replace(/\r\n?/g, "\n") }];
  const cause = /\.zip$/i.test(name) ? "unpack it, and drop the folder" : "it is not a text file";
  notify(`${name} was not opened: ${cause}.`);
  return [];
}

function asTest({ name, bytes }: BinaryFile): TextFile {
  return { name, text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

export function testBytes({ name, text }: TextFile): BinaryFile {
  return { name, bytes: Uint8Array.from(text, (character) => character.charCodeAt(0)) };
}

function isTranscript({ name, bytes }: BinaryFile): boolean {
  return /\.transcript$/i.test(name) || decode(bytes.subarray(0, 64)).startsWith("%% damips transcript");
}

function withoutCommonFolder(files: BinaryFile[]): BinaryFile[] {
  const folder = /^[^/]*\//.exec(files[0]?.name ?? "")?.[0];
  if (!folder || !files.every(({ name }) => name.startsWith(folder))) return files;
  return withoutCommonFolder(files.map(({ name, bytes }) => ({ name: name.slice(folder.length), bytes })));
}

export function sortFiles(incoming: BinaryFile[]): Opened {
  const files = withoutCommonFolder(incoming);
  const isAssignment = files.some(({ name }) => baseName(name) === "assignment.toml");
  const tests = isAssignment ? files : files.filter(isTranscript);
  const named = files.filter(({ name }) => sourceName.test(name) && !(isAssignment && name.includes("/")));
  const sources = named.length > 0 || tests.length > 0 ? named : files;
  return { sources: sources.flatMap(asSource), tests: tests.map(asTest), isAssignment };
}
