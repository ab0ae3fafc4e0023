// The page's start. The address's fragment says what is open: nothing, #new, #grade, #bundled/ID, #work/ID,
// #program/PACKED or #assignment/PATH.
import { ClassScreen } from "./class/class_screen.ts";
import { isAssignment, itemsOf } from "./class/materials.ts";
import { dialogIsOpen, startMenus } from "./dialog.ts";
import { byId, onClick } from "./dom.ts";
import { ignoreSecondClick } from "./double_click.ts";
import { Engine } from "./engine/client.ts";
import type { BundledProgram } from "./engine/protocol.ts";
import { showExamples, showWork } from "./home.ts";
import { attempt, messageOf, notify } from "./notice.ts";
import { workOffline } from "./offline.ts";
import { startTheme } from "./theme.ts";
import { type Incoming, isZip, onDropped, onPicked } from "./work/files.ts";
import { projectInLink } from "./work/link.ts";
import { addFiles, blankProject, openFiles, openHandout } from "./work/opening.ts";
import { newProject, type Project } from "./work/project.ts";
import { allSaved, loadProject, onChangedElsewhere } from "./work/storage.ts";
import { Workspace } from "./workspace.ts";

type Screen = "home" | "workspace" | "class";

startTheme();
startMenus();
const engine = new Engine();
const programs = engine.request("programs");
const shortcuts = new Map([["Ctrl+s", () => byId("download").click()]]);
const workspace = new Workspace(engine, shortcuts);
const classScreen = new ClassScreen(engine);
let screen: Screen = "home";

function showScreen(shown: Screen): void {
  screen = shown;
  for (const id of ["home", "workspace", "class"]) byId(id).hidden = id !== shown;
  for (const id of ["controls", "download", "program-menu"]) byId(id).hidden = shown !== "workspace";
  document.body.dataset.screen = shown;
  ignoreSecondClick();
  if (shown === "workspace") return;
  workspace.run.discard();
  workspace.player.open();
  document.title = shown === "home" ? "damips" : "Grade a class · damips";
  if (shown === "home") attempt(showWork());
}

function open(project: Project, game?: BundledProgram): void {
  showScreen("workspace");
  workspace.open(project, game);
}

async function projectAt(kind: string, rest: string): Promise<Project | undefined> {
  if (kind === "new") return blankProject();
  if (kind === "work") return loadProject(rest);
  if (kind === "program") return projectInLink(rest);
  return kind === "assignment" ? openHandout(rest, engine) : undefined;
}

async function followAddress(): Promise<void> {
  const address = location.hash;
  const [, kind = "", rest = ""] = /^#([^/]*)\/?(.*)/.exec(address) ?? [];
  if (kind === "grade") return showScreen("class");
  const bundled = kind === "bundled" ? (await programs).find(({ id }) => id === rest) : undefined;
  const project = await projectAt(kind, rest).catch((error) => notify(messageOf(error)));
  if (address !== location.hash) return;
  if (bundled) {
    const isGame = bundled.kind === "game";
    open(newProject(bundled.files, isGame ? bundled.title : undefined), isGame ? bundled : undefined);
    workspace.run.start();
  } else if (project) {
    open(project);
    if (kind === "assignment") workspace.desk.save();
  } else {
    if (kind && byId("notice").hidden) notify("That program is not in this browser.");
    showScreen("home");
  }
}

/** An assignment together with another zip or folder is a teacher's. */
async function isClass(incoming: Incoming[]): Promise<boolean> {
  const wholes = itemsOf(incoming).filter(({ name, files }) => isZip(name) || files[0]?.path !== name);
  return wholes.length === 2 && (await Promise.all(wholes.map((item) => isAssignment(item, engine)))).includes(true);
}

async function takeFiles(incoming: Incoming[]): Promise<void> {
  if (screen === "class" || (screen === "home" && (await isClass(incoming)))) {
    location.hash = "grade";
    return classScreen.drop(incoming);
  }
  const atHand = screen === "workspace" ? workspace.desk.project : undefined;
  const opened = await openFiles(incoming, atHand, engine);
  if (!opened) return;
  if (opened.project === atHand) {
    workspace.desk.changed();
  } else {
    history.pushState(null, "", `#work/${opened.project.id}`);
    open(opened.project);
    workspace.desk.save();
  }
  if (opened.bringsTests) workspace.runTests();
}

function onKey(event: KeyboardEvent): void {
  const key = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
  const editing = screen === "workspace" && !workspace.player.playing && !dialogIsOpen();
  const action = key === "Ctrl+o" ? () => byId("open").click() : editing ? shortcuts.get(key) : undefined;
  if (!action || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** Another tab's edits are taken up, or this tab's next save would undo them. */
async function followOtherTab(id: string): Promise<void> {
  if (screen === "home") return showWork();
  const isOpen = (): boolean => screen === "workspace" && id === workspace.desk.project.id;
  const project = isOpen() ? await loadProject(id) : undefined;
  if (!isOpen()) return;
  if (project) workspace.adopt(project);
  else workspace.desk.deletedElsewhere();
}

addEventListener("keydown", onKey, { capture: true });
addEventListener("hashchange", () => attempt(followAddress()));
for (const id of ["all-games", "other-games"]) onClick(id, () => (location.hash = ""));
for (const opener of document.querySelectorAll<HTMLElement>("[data-picks]"))
  opener.addEventListener("click", () => byId(opener.dataset.picks ?? "").click());
for (const id of ["file-picker", "folder-picker"]) onPicked(id, takeFiles);
onPicked("added-picker", (picked) => addFiles(picked, workspace.desk.project, engine).then(() => workspace.desk.changed()));
onDropped(takeFiles);
onChangedElsewhere((id) => attempt(followOtherTab(id)));
attempt(programs.then(showExamples));
attempt(followAddress());
attempt(programs.then(() => workOffline(allSaved)));
