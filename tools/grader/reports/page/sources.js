// A student's files, which are unpacked only when a view shows them.
/* global atob, Blob, DecompressionStream, Response */
import { nth } from "./data.js";
import { h } from "./elements.js";

/** @typedef {{name: string, lines: string[]}} SourceFile */

/** class_sources.hpp gives the format. @param {import("./data.js").Submission} who @returns {Promise<SourceFile[]>} */
export async function sourcesOf(who) {
  if (!who.sources) return [];
  const packed = new Blob([Uint8Array.from(atob(who.sources), (byte) => byte.charCodeAt(0))]);
  const parts = (await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text()).split("\0");
  return Array.from({ length: parts.length >> 1 }, (_, at) => ({
    name: nth(parts, 2 * at),
    lines: nth(parts, 2 * at + 1)
      .split("\n")
      .slice(0, -1),
  }));
}

export const lineElements = (/** @type {SourceFile} */ file) =>
  file.lines.map((line, at) => h("div", { "data-line": String(at + 1) }, line));

/**
 * Splits feedback at the lines that it cites, as FILE:LINE at the start of a word.
 * @param {string} feedback @param {SourceFile[]} files
 * @returns {(string | {label: string, file: number, line: number})[]}
 */
export function withCitations(feedback, files) {
  if (files.length === 0) return [feedback];
  const names = files.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return feedback.split(new RegExp(`(?<![^ \\n(\`])((?:${names}):\\d+)`)).map((label, at) => {
    if (at % 2 === 0) return label;
    const colon = label.lastIndexOf(":");
    const file = files.findIndex(({ name }) => name === label.slice(0, colon));
    const line = Number(label.slice(colon + 1));
    return line >= 1 && line <= nth(files, file).lines.length ? { label, file, line } : label;
  });
}
