// A link that carries a program: JSON, deflated, in base64url, after "#program/". A browser sends no fragment anywhere.
import type { RunOptions, TextFile } from "../engine/protocol.ts";
import { newProject, ownFiles, type Project } from "./project.ts";

const version = 1;
const longestLink = 500_000;
const mostBytes = 4 << 20;

interface Carried {
  version: unknown;
  name: unknown;
  files: Partial<Record<keyof TextFile, unknown>>[];
  options: Partial<Record<keyof RunOptions, unknown>>;
}

function toBase64(bytes: Uint8Array): string {
  const plain = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

export async function linkTo(project: Project): Promise<string> {
  const files = ownFiles(project).map(({ name, text, encoding, bytes }) => ({ name, text, encoding, bytes: bytes && toBase64(bytes) }));
  const json = new Blob([JSON.stringify({ version, name: project.name, files, options: project.options })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const link = `${location.href.split("#")[0]}#program/${toBase64(new Uint8Array(packed))}`;
  if (json.size > mostBytes || link.length > longestLink) throw new Error("This program is too large for a link. Download it as a zip.");
  return link;
}

function unpack(fragment: string): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => ((size += chunk.length) > mostBytes ? stream.error() : stream.enqueue(chunk)),
  });
  return new Response(new Blob([fromBase64(fragment)]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json();
}

// Anyone may have made the link, so nothing in it is taken to have the right type.
function fileIn({ name, text, encoding, bytes }: Carried["files"][number]): TextFile {
  const file: TextFile = { name: String(name), text: String(text) };
  if (encoding === "windows-1252") file.encoding = encoding;
  if (typeof bytes === "string") file.bytes = fromBase64(bytes);
  return file;
}

function optionsIn(options: Carried["options"]): RunOptions {
  const words = (list: unknown): string[] | undefined => (Array.isArray(list) ? list.map(String) : undefined);
  return {
    dialect: (["spim", "mars", "mips32"] as const).find((name) => name === options.dialect),
    entry: typeof options.entry === "string" ? options.entry : undefined,
    delayedBranches: options.delayedBranches === true,
    delayedLoads: options.delayedLoads === true,
    arguments: words(options.arguments),
    checks: words(options.checks),
    // The engine takes only the strings in it.
    timing: options.timing instanceof Object ? options.timing : undefined,
  };
}

export async function projectInLink(fragment: string): Promise<Project> {
  try {
    const carried = (await unpack(fragment)) as Carried;
    if (carried.version === version && carried.files.length > 0)
      return { ...newProject(carried.files.map(fileIn), String(carried.name)), options: optionsIn(carried.options) };
  } catch {
    // Reported below.
  }
  throw new Error("This link is cut short or damaged, or comes from a newer damips. Ask for it again.");
}
