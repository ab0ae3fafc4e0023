// What opened files and handouts become. None of them ever replaces the user's work.
import type { Engine } from "../engine/client.ts";
import type { BinaryFile } from "../engine/protocol.ts";
import { notify } from "../notice.ts";
import { type Assignment, assignmentAmong, attach, readAssignment, startAssignment } from "./assignment.ts";
import { type Incoming, isDocument, isZip, readAll } from "./files.ts";
import { asSource, baseName, blankProgram, isBinary, newProject, ownFiles, type Project } from "./project.ts";
import { type Sorted, sortFiles } from "./sorting.ts";
import { loadProject, savedProjects } from "./storage.ts";

export interface Opened {
  /** A new one, or the one at hand with what was added to it. */
  project: Project;
  bringsTests: boolean;
}

export function blankProject(): Project {
  return newProject([{ name: "program.s", text: blankProgram }]);
}

function freeName(name: string, project: Project): string {
  let free = name;
  for (let copy = 2; project.sources.some((source) => source.name === free); copy++)
    free = name.replace(/(\.[^./]*)?$/, `-${copy}$1`);
  if (free !== name) notify(`This program already has a file called ${name}, so the new one is ${free}.`);
  return free;
}

function add(project: Project, { sources, data, transcripts }: Sorted): void {
  for (const file of [...sources, ...data]) {
    project.shown = freeName(file.name, project);
    project.sources.splice(ownFiles(project).length, 0, asSource({ ...file, name: project.shown }));
  }
  if (transcripts.length === 0) return;
  const others = project.tests.transcripts.filter(({ name }) => !transcripts.some((each) => each.name === name));
  project.tests = { ...project.tests, transcripts: [...others, ...transcripts] };
}

/** Sources too join the project, and make no new one. */
export async function addFiles(incoming: Incoming[], project: Project, engine: Engine): Promise<void> {
  add(project, await sortFiles(await readAll(incoming, engine), engine));
}

function takeAssignment(assignment: Assignment, atHand: Project | undefined): Opened {
  const isUntouched = atHand?.savedAt === 0 && atHand.sources[0]?.text === blankProgram;
  if (!atHand || isUntouched || (atHand.assignmentTitle ?? assignment.title) !== assignment.title)
    return { project: startAssignment(assignment), bringsTests: false };
  attach(atHand, assignment);
  return { project: atHand, bringsTests: true };
}

/** A folder or a zip gives the program its name. */
function nameOf(incoming: Incoming[]): string | undefined {
  const [top, ...others] = new Set(incoming.map(({ path }) => path.split("/")[0] ?? ""));
  const isWhole = top !== undefined && others.length === 0 && (isZip(top) || incoming[0]?.path !== top);
  return isWhole ? top.replace(/\.zip$/i, "") : undefined;
}

/** The tests go on to the next program, since it is most likely another try at the same work. */
function inheritTests(project: Project, { tests, sources, assignmentTitle }: Project): void {
  const given = sources.filter(({ given, name }) => given && !project.sources.some((own) => own.name === name));
  Object.assign(project, { tests, assignmentTitle, sources: [...project.sources, ...given.map(asSource)] });
}

/** Sources make a project of their own. Tests and data go with the program at hand. */
export async function openFiles(incoming: Incoming[], atHand: Project | undefined, engine: Engine): Promise<Opened | undefined> {
  const files = await readAll(incoming, engine);
  const document = incoming.find(({ path }) => isDocument(path));
  if (files.length === 0 && document) notify(`${document.path} was not opened: it is a document, and not a program.`);
  if (files.length === 0) return undefined;
  const folder = assignmentAmong(files);
  if (folder) return takeAssignment(await readAssignment(folder, engine), atHand);

  const { sources, data, transcripts } = await sortFiles(files, engine);
  const bringsTests = transcripts.length > 0;
  if (sources.length === 0 && (atHand || bringsTests)) {
    const project = atHand ?? blankProject();
    add(project, { sources, data, transcripts });
    return { project, bringsTests };
  }
  if (sources.length === 0 && data.every(isBinary)) throw new Error(`${data[0]?.name} was not opened: it is not a text file.`);
  const project = newProject([...sources, ...data], nameOf(incoming));
  if (atHand) inheritTests(project, atHand);
  add(project, { sources: [], data: [], transcripts });
  return { project, bringsTests };
}

async function fetchHandout(path: string, engine: Engine): Promise<BinaryFile[]> {
  const address = new URL(path, location.href);
  if (address.origin !== location.origin) throw new Error(`The handout ${path} was not opened: it must be on the same site as this page.`);
  const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error(`The handout ${path} could not be fetched${response ? ` (status ${response.status})` : ""}.`);
  const name = baseName(address.pathname);
  const folder = assignmentAmong(await readAll([{ path: isZip(name) ? name : `${name}.zip`, file: await response.blob() }], engine));
  if (!folder) throw new Error(`The handout ${path} holds no assignment.toml.`);
  return folder;
}

/** A second visit goes on with the same work, and brings its tests up to date if it can. */
export async function openHandout(path: string, engine: Engine): Promise<Project> {
  const listed = (await savedProjects()).find(({ handout }) => handout === path);
  const saved = listed && (await loadProject(listed.id));
  try {
    const assignment = await readAssignment(await fetchHandout(path, engine), engine);
    if (saved) attach(saved, assignment);
    return saved ?? { ...startAssignment(assignment), handout: path };
  } catch (error) {
    if (saved) return saved;
    throw error;
  }
}
