// Reads the projects that version 1 kept in local storage.
import type { TextFile } from "../engine/protocol.ts";
import { assignmentAmong } from "./assignment.ts";
import { newProject, type Project } from "./project.ts";
import { withLocalStorage } from "./settings.ts";

interface Stored {
  version: unknown;
  id: string;
  sources: (TextFile & { breakpoints: number[] })[];
  /** Each character of these is one byte of the file. */
  tests: TextFile[];
  shown: string;
  savedAt: number;
}

function isFile(file: Partial<TextFile>): boolean {
  return typeof file.name === "string" && typeof file.text === "string";
}

function convert({ version, id, sources, tests, shown, savedAt }: Stored): Project | undefined {
  if (version !== 1 || typeof id !== "string" || sources.length === 0 || ![...sources, ...tests].every(isFile)) return undefined;
  const files = tests.map(({ name, text }) => ({ name, bytes: Uint8Array.from(text, (byte) => byte.charCodeAt(0)) }));
  const assignment = assignmentAmong(files);
  return {
    ...newProject(sources),
    id,
    sources: sources.map((source) => ({ ...source, breakpoints: source.breakpoints.map((line) => ({ line })) })),
    tests: assignment ? { assignment, transcripts: [] } : { assignment: [], transcripts: files },
    shown,
    savedAt,
  };
}

function parse(text: string | null): Project | undefined {
  try {
    return convert(JSON.parse(text ?? "") as Stored);
  } catch {
    return undefined;
  }
}

/** An entry that is damaged, or of another version, has no project. */
export function version1Entries(): { key: string; project: Project | undefined }[] {
  const read = (storage: Storage): ReturnType<typeof version1Entries> =>
    Object.keys(storage)
      .filter((key) => key.startsWith("damips.project."))
      .map((key) => ({ key, project: parse(storage.getItem(key)) }));
  return withLocalStorage(read) ?? [];
}
