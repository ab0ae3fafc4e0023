// Tells sources from tests among the files that were opened, and turns each into the form that a project keeps.
import type { Engine } from "../engine/client.ts";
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

function isText({ name, text }: TextFile): boolean {
  if (!text.includes("\0")) return true;
  const cause = /\.zip$/i.test(name) ? "unpack it, and drop the folder" : "it is not a text file";
  notify(`${name} was not opened: ${cause}.`);
  return false;
}

function asTest({ name, bytes }: BinaryFile): TextFile {
  return { name, text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

export function testBytes({ name, text }: TextFile): BinaryFile {
  return { name, bytes: Uint8Array.from(text, (character) => character.charCodeAt(0)) };
}

function isTranscript({ name, text }: TextFile): boolean {
  return /\.transcript$/i.test(name) || text.startsWith("%% damips transcript");
}

async function transcriptsAmong(files: BinaryFile[], engine: Engine): Promise<BinaryFile[]> {
  const starts = await engine.request("decode", files.map(({ name, bytes }) => ({ name, bytes: bytes.slice(0, 64) })));
  const found = starts.map(isTranscript);
  return files.filter((_, index) => found[index]);
}

function withoutCommonFolder(files: BinaryFile[]): BinaryFile[] {
  const folder = /^[^/]*\//.exec(files[0]?.name ?? "")?.[0];
  if (!folder || !files.every(({ name }) => name.startsWith(folder))) return files;
  return withoutCommonFolder(files.map(({ name, bytes }) => ({ name: name.slice(folder.length), bytes })));
}

export async function sortFiles(incoming: BinaryFile[], engine: Engine): Promise<Opened> {
  const files = withoutCommonFolder(incoming);
  const isAssignment = files.some(({ name }) => baseName(name) === "assignment.toml");
  const tests = isAssignment ? files : await transcriptsAmong(files, engine);
  const named = files.filter(({ name }) => sourceName.test(name) && !(isAssignment && name.includes("/")));
  const sources = await engine.request("decode", named.length > 0 || tests.length > 0 ? named : files);
  return { sources: sources.filter(isText), tests: tests.map(asTest), isAssignment };
}
