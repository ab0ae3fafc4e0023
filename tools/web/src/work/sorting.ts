// Tells sources, data and tests apart among the files that were opened.
import type { Engine } from "../engine/client.ts";
import type { BinaryFile, TextFile } from "../engine/protocol.ts";
import { isNamedAsSource } from "./project.ts";

export interface Sorted {
  sources: TextFile[];
  data: TextFile[];
  transcripts: BinaryFile[];
}

function isTranscript({ name, text }: TextFile): boolean {
  return /\.transcript$/i.test(name) || text.startsWith("%% damips transcript");
}

function looksLikeAssembly({ name, text }: TextFile): boolean {
  return !/\.md$/i.test(name) && /^\s*(\.text|\.data|main:|syscall)(\s|$)/m.test(text);
}

/** Data keeps its own bytes, since a program may count on each of them. */
export async function sortFiles(files: BinaryFile[], engine: Engine): Promise<Sorted> {
  const texts = await engine.request("decode", files);
  const anyNamed = files.some(({ name }) => isNamedAsSource(name));
  const sorted: Sorted = { sources: [], data: [], transcripts: [] };
  texts.forEach((text, index) => {
    const bytes = files[index]?.bytes ?? new Uint8Array();
    if (text.text.includes("\0")) sorted.data.push({ name: text.name, text: "", bytes });
    else if (isTranscript(text)) sorted.transcripts.push({ name: text.name, bytes });
    else if (anyNamed ? isNamedAsSource(text.name) : looksLikeAssembly(text)) sorted.sources.push(text);
    else sorted.data.push({ ...text, bytes });
  });
  return sorted;
}
