// The project that is open: its tabs, the adding, renaming and deleting of its files, and saving it.
import { byId, onClick } from "../dom.ts";
import { attempt, notify } from "../notice.ts";
import { Tabs } from "../tabs.ts";
import { askToKeepWork } from "./persistence.ts";
import { newId, newProject, ownFiles, type Project, type Source } from "./project.ts";
import { saveProject } from "./storage.ts";

export interface DeskListener {
  shown(source: Source): void;
  filesChanged(): void;
}

/** Which file is shown belongs to the browser's tab, and is no change to the project. */
function recallShown(id: string): string | undefined {
  const state = history.state as { id: string; shown: string } | null;
  return state?.id === id ? state.shown : undefined;
}

export class Desk {
  project = newProject([]);
  private readonly tabs = new Tabs(byId("files"), (name) => this.show(name));

  constructor(private readonly listener: DeskListener) {
    onClick("add-file", () => this.add());
    onClick("rename-file", () => this.rename());
    onClick("remove-file", () => this.remove());
    onClick("rename-program", () => this.renameProgram());
  }

  get source(): Source {
    const { sources, shown } = this.project;
    const source = sources.find(({ name }) => name === shown) ?? sources[0];
    if (!source) throw new Error("No program is open.");
    return source;
  }

  open(project: Project): void {
    this.project = project;
    this.project.shown = recallShown(project.id) ?? project.shown;
    this.draw();
  }

  /** False if the project has no such file. */
  show(name: string): boolean {
    if (!this.has(name)) return false;
    if (name === this.project.shown) return true;
    this.project.shown = name;
    this.draw();
    return true;
  }

  /** A game, an example or a link becomes a project of the user's own at its first change. */
  save(): void {
    const address = `#work/${this.project.id}`;
    saveProject(this.project);
    if (location.hash !== address) history.replaceState(history.state, "", address);
    attempt(askToKeepWork());
  }

  /** After its files have changed. */
  changed(shown = this.project.shown): void {
    this.project.shown = shown;
    this.save();
    this.draw();
    this.listener.filesChanged();
  }

  /** It stays on the screen, so that nothing is lost, but is no longer saved under its id. */
  deletedElsewhere(): void {
    Object.assign(this.project, { id: newId(), savedAt: 0 });
    history.replaceState(null, "", "#");
    notify("This program was deleted in another tab. If you change it here, it will be saved as a new one.");
  }

  private has(name: string): boolean {
    return this.project.sources.some((source) => source.name === name);
  }

  draw(): void {
    const { project, source } = this;
    this.tabs.show(project.sources.map(({ name, given }) => ({ name, note: given && "given" })), source.name);
    byId("rename-file").hidden = source.given === true;
    byId("remove-file").hidden = source.given === true || ownFiles(project).length === 1;
    byId("program-name").textContent = project.name;
    document.title = `${project.name} · damips`;
    history.replaceState({ id: project.id, shown: source.name }, "");
    this.listener.shown(source);
  }

  private askName(question: string, offered: string): string | undefined {
    const name = prompt(question, offered)?.trim();
    if (!name || !this.has(name)) return name || undefined;
    if (name !== offered) notify(`This program already has a file called ${name}.`);
    return undefined;
  }

  private add(): void {
    const name = this.askName("Name the new file: a source such as sort.s, or data such as input.txt.", "");
    if (!name) return;
    this.project.sources.splice(ownFiles(this.project).length, 0, { name, text: "", breakpoints: [] });
    this.changed(name);
  }

  private rename(): void {
    const name = this.askName("Rename this file to:", this.source.name);
    if (!name) return;
    if (this.project.name === this.source.name) this.project.name = name;
    this.source.name = name;
    this.changed(name);
  }

  private renameProgram(): void {
    this.project.name = prompt("Name this program:", this.project.name)?.trim() || this.project.name;
    this.save();
    this.draw();
  }

  private remove(): void {
    const { source } = this;
    if (!confirm(`Delete ${source.name}? This cannot be undone.`)) return;
    this.project.sources = this.project.sources.filter((other) => other !== source);
    this.changed(this.source.name);
  }
}
