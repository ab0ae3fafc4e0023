// An assignment as a student meets it: its starter, the files that it gives, and its tests.
import type { Engine } from "../engine/client.ts";
import type { AssignmentInfo } from "../engine/grading.ts";
import type { BinaryFile, TextFile } from "../engine/protocol.ts";
import { asSource, baseName, blankProgram, isNamedAsSource, newProject, ownFiles, type Project } from "./project.ts";

export const assignmentFile = "assignment.toml";

export interface Assignment extends AssignmentInfo {
  /** Those that it uses, and no others. */
  files: BinaryFile[];
  /** The sources beside assignment.toml that it does not name. */
  others: TextFile[];
}

/** The folder of the outermost assignment.toml, by the paths within it. */
export function assignmentAmong(files: BinaryFile[]): BinaryFile[] | undefined {
  const [path] = files.map(({ name }) => name).filter((name) => baseName(name) === assignmentFile).sort((a, b) => a.length - b.length);
  if (path === undefined) return undefined;
  const root = path.slice(0, -assignmentFile.length);
  return files.filter(({ name }) => name.startsWith(root)).map(({ name, bytes }) => ({ name: name.slice(root.length), bytes }));
}

export async function readAssignment(folder: BinaryFile[], engine: Engine): Promise<Assignment> {
  const info = await engine.request("readAssignment", folder);
  const used = new Set([...info.used, assignmentFile]);
  const isReadme = (name: string): boolean => /^readme(\.md|\.txt)?$/i.test(name);
  const beside = folder.filter(({ name }) => !used.has(name) && !name.includes("/") && (isNamedAsSource(name) || isReadme(name)));
  const texts = await engine.request("decode", beside);
  return {
    ...info,
    given: [...info.given, ...texts.filter(({ name }) => isReadme(name))],
    files: folder.filter(({ name }) => used.has(name)),
    others: texts.filter(({ name }) => !isReadme(name)),
  };
}

/** Replaces the project's assignment, and leaves the user's own files alone. */
export function attach(project: Project, { title, files, given }: Assignment): void {
  const own = ownFiles(project);
  const readable = given.filter(({ name }) => !own.some((file) => file.name === name));
  project.sources = [...own, ...readable.map((file) => asSource({ ...file, given: true }))];
  project.tests = { ...project.tests, assignment: files };
  project.assignmentTitle = title;
}

/** The starter comes first, then any work that lies in the folder. A teacher's solution opens only for want of a starter. */
export function startAssignment(assignment: Assignment): Project {
  const { title, starters, others, wanted } = assignment;
  const work = others.filter(({ name }) => starters.length === 0 || !/^solution\./i.test(name));
  const copies = starters.map((file) => ({ ...file, name: baseName(file.name) }));
  const files = [...copies.filter(({ name }) => !work.some((file) => file.name === name)), ...work];
  const blanks = wanted.length > 0 ? wanted.map((name) => ({ name, text: "" })) : [{ name: "program.s", text: blankProgram }];
  const project = newProject(files.length > 0 ? files : blanks, title || undefined);
  attach(project, assignment);
  return project;
}
