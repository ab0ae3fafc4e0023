// Keeps work in the browser. Each project has a key of its own, so tabs with different projects never overwrite each
// other, and an entry that cannot be read is left as it is.
import type { TextFile } from "../engine/protocol.ts";
import { notify } from "../notice.ts";
import type { Project, Source } from "./project.ts";

const version = 1;
const projectPrefix = "damips.project.";
const settingPrefix = "damips.setting.";

/** Projects that the browser refused to keep. They last as long as the page does. */
const unsaved = new Map<string, Project>();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

// Where storage is blocked, merely naming it throws.
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readSetting(name: string): string | undefined {
  return withStorage((storage) => storage.getItem(settingPrefix + name)) ?? undefined;
}

export function writeSetting(name: string, value: string): void {
  withStorage((storage) => storage.setItem(settingPrefix + name, value));
}

function isFile(file: Partial<TextFile>): boolean {
  return typeof file.name === "string" && typeof file.text === "string";
}

function isSource(file: Partial<Source>): boolean {
  return isFile(file) && file.breakpoints?.every(Number.isInteger) === true;
}

function parse(text: string): Project | undefined {
  try {
    const { version: found, ...project } = JSON.parse(text) as Project & { version: unknown };
    const { sources, tests } = project;
    if (found === version && sources.length > 0 && sources.every(isSource) && tests.every(isFile)) return project;
  } catch {
    // Reported below, like any other entry of the wrong shape.
  }
  notify("Some saved work is damaged, or comes from a newer damips. It is not shown, and has been left as it is.");
  return undefined;
}

export function loadProject(id: string): Project | undefined {
  const text = withStorage((storage) => storage.getItem(projectPrefix + id));
  return unsaved.get(id) ?? (text ? parse(text) : undefined);
}

/** The latest first. */
export function savedProjects(): Project[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(projectPrefix)).map((key) => key.slice(projectPrefix.length));
  const ids = new Set([...stored, ...unsaved.keys()]);
  return [...ids].flatMap((id) => loadProject(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export function saveProject(project: Project): void {
  project.savedAt = Date.now();
  try {
    localStorage.setItem(projectPrefix + project.id, JSON.stringify({ version, ...project }));
    unsaved.delete(project.id);
  } catch (error) {
    unsaved.set(project.id, project);
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = full ? "The browser's storage is full" : "This browser blocks storage";
    notify(`${cause}, so your work is not being saved. Download your files before you leave.`);
  }
}

export function deleteProject(id: string): void {
  unsaved.delete(id);
  withStorage((storage) => storage.removeItem(projectPrefix + id));
}

export function onSavedElsewhere(listener: (id: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(projectPrefix)) listener(key.slice(projectPrefix.length));
  });
}
