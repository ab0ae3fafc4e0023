// Joins the open project, the editor, the run and the panes.
import { Controls } from "./controls.ts";
import { byId, onClick } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import type { Engine } from "./engine/client.ts";
import type { Assembled, BundledProgram, Diagnostic, Line, Place, Project as Program, State } from "./engine/protocol.ts";
import { Player } from "./games/player.ts";
import { Inspector } from "./inspector.ts";
import { attempt, notify } from "./notice.ts";
import { Code } from "./panels/code.ts";
import { Console } from "./panels/console.ts";
import { Display } from "./panels/display.ts";
import { Memory, showStack } from "./panels/memory.ts";
import { showProblems } from "./panels/problems.ts";
import { Registers } from "./panels/registers.ts";
import { TestResults } from "./panels/tests.ts";
import { Run } from "./run.ts";
import { Speaker } from "./speaker.ts";
import { Desk } from "./work/desk.ts";
import { download } from "./work/files.ts";
import type { Project, Source } from "./work/project.ts";
import { testBytes } from "./work/sorting.ts";

const typingPause = 350;

function isPressed(id: string): boolean {
  return byId(id).getAttribute("aria-pressed") === "true";
}

export class Workspace {
  readonly desk: Desk;
  readonly run: Run;
  readonly player: Player;
  private readonly editor: Editor;
  private readonly controls: Controls;
  private readonly console: Console;
  private readonly display: Display;
  private readonly speaker: Speaker;
  private readonly registers = new Registers();
  private readonly tests: TestResults;
  private readonly inspector: Inspector;
  private assembled: Assembled | undefined;
  private drawnState: State | undefined;
  private edits = 0;

  constructor(
    private readonly engine: Engine,
    shortcuts: Map<string, () => void>,
  ) {
    this.desk = new Desk({
      shown: (source) => {
        this.editor.show(source);
        attempt(this.editor.showCallHints());
        this.draw();
      },
      filesChanged: () => this.edited(),
    });
    this.speaker = new Speaker(engine);
    this.run = new Run(engine, this);
    this.player = new Player(engine, this.run);
    this.editor = new Editor(this, engine);
    onClick("format", () => attempt(this.editor.format()));
    this.controls = new Controls(this.run, shortcuts);
    this.console = new Console(engine);
    this.display = new Display(engine);
    this.tests = new TestResults(engine, {
      program: () => this.program(),
      droppedTests: () => this.desk.project.tests.map(testBytes),
      debugTest: (tests, name) => this.run.debugTest(tests, name),
      failuresChanged: () => this.inspector.show(),
    });
    this.inspector = this.makeInspector();
    onClick("use-display", () => {
      this.run.withDisplay = true;
      this.run.start();
    });
    onClick("download", () => attempt(download(this.desk.source, engine)));
    onClick("enlarge", () => this.enlarge(!isPressed("enlarge")));
    onClick("show-code", () => {
      byId("show-code").setAttribute("aria-pressed", String(!isPressed("show-code")));
      this.draw();
    });
  }

  open(project: Project, game?: BundledProgram): void {
    this.run.stop();
    this.assembled = undefined;
    this.desk.open(project);
    this.console.clear();
    this.console.showActivity(false, false);
    this.run.withDisplay = false;
    this.display.forget();
    this.tests.reset();
    this.player.open(game);
    this.enlarge(game !== undefined);
    this.inspector.show("Registers");
    attempt(this.assemble(++this.edits));
  }

  runTests(): void {
    this.player.showSource();
    this.enlarge(false);
    this.inspector.show("Tests");
    void this.tests.run();
  }

  sources(): readonly Source[] {
    return this.desk.project.sources;
  }

  goTo(place: Place): void {
    if (this.desk.show(place.file)) this.editor.reveal(place, true);
    else notify(`${place.file} is not one of this program's files.`);
  }

  program(): Program {
    return { files: this.desk.project.sources };
  }

  breakpoints(): Line[] {
    return this.desk.project.sources.flatMap(({ name, breakpoints }) => breakpoints.map((line) => ({ file: name, line })));
  }

  edited(): void {
    const edit = ++this.edits;
    const wasCurrent = this.run.current;
    this.run.stale = true;
    this.desk.save();
    if (wasCurrent) this.changed();
    setTimeout(() => attempt(this.assemble(edit)), typingPause);
  }

  breakpointsChanged(): void {
    this.desk.save();
    this.run.breakpointsChanged();
  }

  cursorMoved(): void {
    if (this.inspector.shown === "Code") this.inspector.show();
  }

  started(assembled: Assembled): void {
    this.assembled = assembled;
    this.display.started(assembled.display);
    if (assembled.display) this.enlarge(true);
    this.draw();
    if (assembled.ok) return;
    this.player.showSource();
    this.inspector.show("Problems");
    const place = assembled.diagnostics.find(({ severity }) => severity === "error")?.place;
    if (place && this.desk.show(place.file)) this.editor.reveal(place, true);
  }

  stopped({ reason, place }: State): void {
    if (reason === "fault" || reason === "finding") this.inspector.show("Problems");
    if (place && this.currentPlace() && this.desk.show(place.file)) this.editor.reveal(place, false);
  }

  changed(): void {
    const { run } = this;
    if (!run.exists) this.speaker.hush();
    this.console.showActivity(run.exists && !run.ended, run.progress?.activity === "input", !this.player.keepsFocus);
    const resting = run.progress ? undefined : run.state;
    if (resting === this.drawnState) return this.controls.draw(this.errors());
    this.drawnState = resting;
    this.draw();
  }

  private makeInspector(): Inspector {
    const memory = new Memory(this.engine);
    const code = new Code((direction) => this.run.move(direction, "instruction"));
    const goTo = (place: Place): void => this.goTo(place);
    const drawCode = (): void => {
      const place = this.currentPlace();
      const near = place?.file === this.desk.source.name ? place.line : this.editor.cursorLine;
      code.show(this.assembled?.lines ?? [], this.desk.source, near, place ? this.run.state?.pc : undefined);
    };
    return new Inspector({
      Registers: {},
      Memory: { draw: () => memory.show(this.run.state) },
      Stack: { draw: () => showStack(this.run.state, goTo) },
      Code: { draw: drawCode },
      Problems: { draw: () => showProblems(this.problems(), goTo), badge: () => this.problems().length },
      Tests: { badge: () => this.tests.failures },
    });
  }

  private async assemble(edit: number): Promise<void> {
    if (edit !== this.edits) return;
    const assembled = await this.engine.request("assemble", this.program());
    if (edit !== this.edits) return;
    this.assembled = assembled;
    this.draw();
    await this.editor.showCallHints();
  }

  private enlarge(enlarged: boolean): void {
    byId("enlarge").setAttribute("aria-pressed", String(enlarged));
    byId("workspace").classList.toggle("enlarged", enlarged);
  }

  private currentPlace(): Place | null {
    const { state, progress, current } = this.run;
    return current && state && !progress && state.reason !== "exited" ? state.place : null;
  }

  private errors(): number {
    return this.assembled?.diagnostics.filter(({ severity }) => severity === "error").length ?? 0;
  }

  private problems(): Diagnostic[] {
    const state = this.run.current ? this.run.state : undefined;
    const latestFirst = [...(state?.findings ?? [])].reverse();
    return [...(state?.fault ? [state.fault] : []), ...latestFirst, ...(this.assembled?.diagnostics ?? [])];
  }

  private draw(): void {
    const code = isPressed("show-code") ? this.assembled?.lines : undefined;
    this.editor.annotate(this.problems(), code ?? [], this.currentPlace());
    this.controls.draw(this.errors());
    this.registers.show(this.run.state);
    byId("inspector").classList.toggle("moving", this.run.progress !== undefined);
    this.inspector.show();
  }
}
