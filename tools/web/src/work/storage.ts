// Keeps work in the browser's IndexedDB. A project's tests are a record of their own, since they are large and seldom
// change. A record that cannot be read is left as it is.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { notify } from "../notice.ts";
import { newId, type Project, type ProjectTests } from "./project.ts";
import { withLocalStorage } from "./settings.ts";
import { version1Entries } from "./version_1.ts";

const version = 2;
const unreadable = "Some saved work is damaged, or comes from a newer damips. It is not shown, and has been left as it is.";

export type Listed = Omit<Project, "tests">;

interface Schema extends DBSchema {
  projects: { key: string; value: Listed & { version: unknown } };
  tests: { key: string; value: ProjectTests };
}

/** Projects that the browser refused to keep. They last as long as the page does. */
const unsaved = new Map<string, Project>();
const storedTests = new WeakMap<ProjectTests, string>();
const otherTabs = new BroadcastChannel("damips projects");
let lastWrite: Promise<unknown> = Promise.resolve();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

async function put(database: IDBPDatabase<Schema>, { tests, ...project }: Project): Promise<void> {
  const transaction = database.transaction(["projects", "tests"], "readwrite");
  const writes = [transaction.objectStore("projects").put({ ...project, version }, project.id)];
  if (storedTests.get(tests) !== project.id) writes.push(transaction.objectStore("tests").put(tests, project.id));
  transaction.commit(); // At once, in case the page is closing.
  await Promise.all([...writes, transaction.done]);
  storedTests.set(tests, project.id);
}

/** An entry goes only when its copy is safe. A tab of the old version may save it again, and then both are kept. */
async function migrate(database: IDBPDatabase<Schema>): Promise<void> {
  for (const { key, project } of version1Entries()) {
    if (!project) {
      notify(unreadable);
      continue;
    }
    try {
      const earlier = await database.get("projects", project.id);
      if (earlier?.savedAt !== project.savedAt) await put(database, { ...project, id: earlier ? newId() : project.id });
      withLocalStorage((storage) => storage.removeItem(key));
    } catch {
      unsaved.set(project.id, project);
    }
  }
}

async function connect(): Promise<IDBPDatabase<Schema> | undefined> {
  try {
    const database = await openDB<Schema>("damips", 1, {
      upgrade: (fresh) => (["projects", "tests"] as const).forEach((store) => fresh.createObjectStore(store)),
    });
    await migrate(database);
    return database;
  } catch {
    for (const { project } of version1Entries()) if (project) unsaved.set(project.id, project);
    return undefined;
  }
}

const connection = connect();

function isReadable(record: Schema["projects"]["value"]): boolean {
  const readable = record.version === version && Array.isArray(record.sources) && record.sources.length > 0;
  if (!readable) notify(unreadable);
  return readable;
}

export async function loadProject(id: string): Promise<Project | undefined> {
  const database = await connection;
  await lastWrite;
  if (unsaved.has(id) || !database) return unsaved.get(id);
  const [record, tests = { assignment: [], transcripts: [] }] = await Promise.all([database.get("projects", id), database.get("tests", id)]);
  storedTests.set(tests, id);
  return record && isReadable(record) ? { ...record, tests } : undefined;
}

/** The latest first. */
export async function savedProjects(): Promise<Listed[]> {
  await lastWrite;
  const stored = (await (await connection)?.getAll("projects")) ?? [];
  const kept = stored.filter((record) => isReadable(record) && !unsaved.has(record.id));
  return [...kept, ...unsaved.values()].sort((a, b) => b.savedAt - a.savedAt);
}

async function write(project: Project): Promise<void> {
  try {
    const database = await connection;
    if (!database) throw new Error("blocked");
    await put(database, project);
    unsaved.delete(project.id);
    otherTabs.postMessage(project.id);
  } catch (error) {
    unsaved.set(project.id, project);
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = full ? "The browser's storage is full" : "This browser blocks storage";
    notify(`${cause}, so your work is not being saved. Download your files before you leave.`);
  }
}

/** To change a project's tests, replace `project.tests`. */
export function saveProject(project: Project): void {
  project.savedAt = Date.now();
  lastWrite = write(project);
}

export function allSaved(): Promise<unknown> {
  return lastWrite;
}

export async function deleteProject(id: string): Promise<void> {
  unsaved.delete(id);
  const database = await connection;
  await Promise.all([database?.delete("projects", id), database?.delete("tests", id)]);
  otherTabs.postMessage(id);
}

/** Also when it is deleted. */
export function onChangedElsewhere(listener: (id: string) => void): void {
  otherTabs.addEventListener("message", ({ data }: MessageEvent<string>) => listener(data));
}
