// The page's start. The address's fragment says what is open: nothing, #new, #bundled/ID or #work/ID.
import { byId, onClick } from "./dom.ts";
import { ignoreSecondClick } from "./double_click.ts";
import { Engine } from "./engine/client.ts";
import type { BinaryFile, BundledProgram } from "./engine/protocol.ts";
import { showExamples, showWork } from "./home.ts";
import { attempt, notify } from "./notice.ts";
import { startTheme } from "./theme.ts";
import { receiveFiles } from "./work/files.ts";
import { blankProgram, newProject, type Project } from "./work/project.ts";
import { sortFiles } from "./work/sorting.ts";
import { loadProject, onSavedElsewhere, savedProjects } from "./work/storage.ts";
import { Workspace } from "./workspace.ts";

startTheme();
const engine = new Engine();
const programs = engine.request("programs");
const shortcuts = new Map([["Ctrl+s", () => byId("download").click()]]);
const workspace = new Workspace(engine, shortcuts);

function atHome(): boolean {
  return byId("workspace").hidden;
}

function showScreen(home: boolean): void {
  byId("home").hidden = !home;
  for (const id of ["workspace", "controls", "download"]) byId(id).hidden = home;
  ignoreSecondClick();
}

function goHome(): void {
  workspace.run.stop();
  workspace.player.open();
  showScreen(true);
  showWork();
  document.title = "damips";
}

function open(project: Project, game?: BundledProgram): void {
  showScreen(false);
  workspace.open(project, game);
}

function blankProject(): Project {
  return newProject([{ name: "program.s", text: blankProgram }]);
}

async function followAddress(): Promise<void> {
  const address = location.hash;
  const [kind, id = ""] = address.slice(1).split("/");
  workspace.desk.flush();
  if (kind === "new") return open(blankProject());
  const saved = kind === "work" ? loadProject(id) : undefined;
  if (saved) return open(saved);
  const bundled = kind === "bundled" ? (await programs).find((program) => program.id === id) : undefined;
  if (address !== location.hash) return;
  if (bundled) {
    open(newProject(bundled.files), bundled.kind === "game" ? bundled : undefined);
    return workspace.run.start();
  }
  if (kind && byId("notice").hidden) notify("That program is not in this browser.");
  goHome();
}

/** Sources always make a project of their own, so that nothing is overwritten. Tests go with the program at hand. */
async function takeFiles(files: BinaryFile[]): Promise<void> {
  const { sources, tests, isAssignment } = await sortFiles(files, engine);
  if (sources.length === 0 && tests.length === 0) return;
  const atHand = atHome() ? undefined : workspace.desk.project;
  const fresh = sources.length > 0 && !(isAssignment && atHand);
  const project = fresh ? newProject(sources) : (atHand ?? savedProjects()[0] ?? blankProject());
  project.tests = tests.length > 0 ? tests : (atHand?.tests ?? []);
  if (project !== atHand) {
    history.pushState(null, "", `#work/${project.id}`);
    open(project);
  }
  workspace.desk.save();
  if (tests.length > 0) workspace.runTests();
}

function onKey(event: KeyboardEvent): void {
  const key = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
  const editing = !atHome() && !workspace.player.playing;
  const action = key === "Ctrl+o" ? () => byId("open").click() : editing ? shortcuts.get(key) : undefined;
  if (!action || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

addEventListener("keydown", onKey, { capture: true });
addEventListener("hashchange", () => attempt(followAddress()));
onClick("open", () => byId("file-picker").click());
for (const id of ["all-games", "other-games"]) onClick(id, () => (location.hash = ""));
receiveFiles(takeFiles);
// Another tab's edits are taken up, or this tab's next save would undo them.
onSavedElsewhere((id) => {
  const project = id === workspace.desk.project.id ? loadProject(id) : undefined;
  if (atHome()) showWork();
  else if (project) open(project);
});
attempt(programs.then(showExamples));
attempt(followAddress());
