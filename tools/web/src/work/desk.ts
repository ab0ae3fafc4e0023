// The project that is open: its tabs, the adding, renaming and deleting of its files, and saving it.
import { byId, onClick } from "../dom.ts";
import { notify } from "../notice.ts";
import { Tabs } from "../tabs.ts";
import { newProject, type Project, type Source } from "./project.ts";
import { saveProject } from "./storage.ts";

const saveDelay = 300;

export interface DeskListener {
  shown(source: Source): void;
  filesChanged(): void;
}

export class Desk {
  project = newProject([]);
  private readonly tabs = new Tabs(byId("files"), (name) => this.show(name));
  private saving: number | undefined;

  constructor(private readonly listener: DeskListener) {
    onClick("add-file", () => this.add());
    onClick("rename-file", () => this.rename());
    onClick("remove-file", () => this.remove());
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  get source(): Source {
    const { sources, shown } = this.project;
    const source = sources.find(({ name }) => name === shown) ?? sources[0];
    if (!source) throw new Error("No program is open.");
    return source;
  }

  open(project: Project): void {
    this.flush();
    this.project = project;
    this.draw();
  }

  /** False if the project has no such file. */
  show(name: string): boolean {
    if (!this.has(name)) return false;
    if (name === this.project.shown) return true;
    this.project.shown = name;
    if (this.project.savedAt > 0) this.save();
    this.draw();
    return true;
  }

  /** A game or example becomes a project of the user's own at its first change. */
  save(): void {
    if (this.project.savedAt > 0) {
      this.saving ??= setTimeout(() => this.flush(), saveDelay);
      return;
    }
    saveProject(this.project);
    history.replaceState(null, "", `#work/${this.project.id}`);
  }

  flush(): void {
    if (this.saving === undefined) return;
    clearTimeout(this.saving);
    this.saving = undefined;
    saveProject(this.project);
  }

  private has(name: string): boolean {
    return this.project.sources.some((source) => source.name === name);
  }

  private draw(): void {
    this.tabs.show(this.project.sources.map(({ name }) => ({ name })), this.source.name);
    byId("remove-file").hidden = this.project.sources.length === 1;
    document.title = `${this.source.name} · damips`;
    this.listener.shown(this.source);
  }

  private askName(question: string, offered: string): string | undefined {
    const name = prompt(question, offered)?.trim();
    if (!name || !this.has(name)) return name || undefined;
    if (name !== offered) notify(`This program already has a file called ${name}.`);
    return undefined;
  }

  private changed(shown: string): void {
    this.project.shown = shown;
    this.save();
    this.draw();
    this.listener.filesChanged();
  }

  private add(): void {
    const name = this.askName("Name the new file. All the files here are assembled together.", "");
    if (!name) return;
    this.project.sources.push({ name, text: "", breakpoints: [] });
    this.changed(name);
  }

  private rename(): void {
    const name = this.askName("Rename this file to:", this.source.name);
    if (!name) return;
    this.source.name = name;
    this.changed(name);
  }

  private remove(): void {
    const { source } = this;
    if (!confirm(`Delete ${source.name}? This cannot be undone.`)) return;
    this.project.sources = this.project.sources.filter((other) => other !== source);
    this.changed(this.source.name);
  }
}
