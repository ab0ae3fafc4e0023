// Joins the open project, the editor, the run and the panes.
import { Controls } from "./controls.ts";
import { byId, onClick } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import type { Engine } from "./engine/client.ts";
import type { Assembled, BundledProgram, Diagnostic, Place, Project as Program, State, Stop, Stride } from "./engine/protocol.ts";
import { expectProgram, isTypingElsewhere } from "./focus.ts";
import { Player } from "./games/player.ts";
import { type Inspected, Inspector } from "./inspector.ts";
import { attempt, notify } from "./notice.ts";
import { Console } from "./panels/console.ts";
import { Display } from "./panels/display.ts";
import { dialectNames, showDialectReason, showOptions } from "./panels/options.ts";
import { TestResults } from "./panels/tests.ts";
import { stopsOf } from "./panels/watches.ts";
import { Run } from "./run.ts";
import { offerSharing } from "./sharing.ts";
import { Speaker } from "./speaker.ts";
import { attach, readAssignment } from "./work/assignment.ts";
import { Desk } from "./work/desk.ts";
import type { Breakpoint, Project, Source } from "./work/project.ts";

const typingPause = 350;

function isPressed(id: string): boolean {
  return byId(id).getAttribute("aria-pressed") === "true";
}

export class Workspace implements Inspected {
  readonly desk: Desk;
  readonly run: Run;
  readonly player: Player;
  private readonly editor: Editor;
  private readonly controls: Controls;
  private readonly console: Console;
  private readonly display: Display;
  private readonly speaker: Speaker;
  private readonly tests: TestResults;
  private readonly inspector: Inspector;
  private assembled: Assembled | undefined;
  private drawnState: State | undefined;
  private edits = 0;

  constructor(
    private readonly engine: Engine,
    shortcuts: Map<string, () => void>,
  ) {
    this.desk = new Desk({ shown: (source) => this.shown(source), filesChanged: () => this.outdate() });
    this.speaker = new Speaker(engine);
    this.run = new Run(engine, this);
    this.player = new Player(engine, this.run);
    this.editor = new Editor(this, engine);
    this.controls = new Controls(this.run, shortcuts);
    this.console = new Console(engine, this);
    this.display = new Display(engine);
    this.tests = new TestResults(engine, {
      program: () => this.program(),
      tests: () => this.project().tests,
      debugTest: (tests, name) => this.run.debugTest(tests, name),
      forgetTranscripts: () => {
        this.project().tests = { ...this.project().tests, transcripts: [] };
        this.desk.save();
      },
      failuresChanged: () => this.inspector.show(),
    });
    this.inspector = new Inspector(engine, this.run, this);
    offerSharing(this.desk, engine);
    for (const id of ["dialect", "run-options"])
      onClick(id, () => attempt(engine.request("checks").then((checks) => showOptions(this.project().options, checks, () => this.edited()))));
    onClick("status", () => {
      if (this.problems().length === 0) return;
      this.inspector.show("Problems");
      byId("inspector").scrollIntoView({ block: "nearest" });
    });
    onClick("use-display", () => {
      this.run.withDisplay = true;
      this.run.start();
    });
    onClick("enlarge", () => this.enlarge(!isPressed("enlarge")));
    onClick("show-code", () => {
      byId("show-code").setAttribute("aria-pressed", String(!isPressed("show-code")));
      this.draw();
    });
  }

  open(project: Project, game?: BundledProgram): void {
    this.run.discard();
    this.assembled = undefined;
    this.desk.open(project);
    this.console.clear();
    this.console.showActivity(false, false);
    this.run.withDisplay = false;
    this.display.forget();
    this.tests.forget();
    this.player.open(game);
    this.enlarge(game !== undefined);
    this.inspector.show(project.tests.assignment.length > 0 ? "Tests" : "Registers");
    attempt(this.assemble(++this.edits));
    if (project.tests.assignment.length > 0 && project.assignmentTitle === undefined) attempt(this.addGivenFiles(project));
  }

  /** Takes up what another tab has saved. The run and the undo history stay. */
  adopt(newer: Project): void {
    const project = this.project();
    const contents = ({ sources, options }: Project): string => JSON.stringify([sources.map(({ name, text }) => [name, text]), options]);
    const edited = contents(newer) !== contents(project);
    const sources = newer.sources.map((source) => {
      const own = project.sources.find(({ name }) => name === source.name);
      if (own) this.editor.adopt(own, source.text, source.breakpoints);
      return Object.assign(own ?? source, source);
    });
    Object.assign(project, newer, { sources, shown: project.shown });
    this.desk.draw();
    if (edited) this.outdate();
    attempt(this.run.stopsChanged());
  }

  runTests(): void {
    this.player.showSource();
    this.enlarge(false);
    this.inspector.show("Tests");
    byId("inspector").scrollIntoView({ block: "nearest" });
    void this.tests.run();
  }

  project(): Project {
    return this.desk.project;
  }

  sources(): readonly Source[] {
    return this.project().sources;
  }

  program(): Program {
    const { sources, options, tests, shown } = this.project();
    return { ...options, files: sources, assignment: tests.assignment.length > 0 ? tests.assignment : undefined, shown };
  }

  stops(): Stop[] {
    return stopsOf(this.project());
  }

  problems(): Diagnostic[] {
    const state = this.run.current ? this.run.state : undefined;
    const latestFirst = [...(state?.findings ?? [])].reverse();
    return [...(state?.fault ? [state.fault] : []), ...latestFirst, ...(this.assembled?.diagnostics ?? [])];
  }

  failedTests(): number {
    return this.tests.failures;
  }

  codeAround(): ReturnType<Inspected["codeAround"]> {
    const [place, { source }] = [this.currentPlace(), this.desk];
    return { lines: this.assembled?.lines ?? [], source, line: place?.file === source.name ? place.line : this.editor.cursorLine, place };
  }

  readonly goTo = (place: Place): void => {
    if (!this.desk.show(place.file)) return notify(`${place.file} is not one of this program's files.`);
    this.editor.reveal(place, true);
  };

  goToStep(step: number): void {
    this.run.goTo(step);
  }

  edited(): void {
    this.desk.save();
    this.outdate();
  }

  setBreakpoints(source: Source, breakpoints: Breakpoint[]): void {
    this.editor.adopt(source, source.text, breakpoints);
    this.stopsChanged();
  }

  stopsChanged(): void {
    this.desk.save();
    attempt(this.run.stopsChanged());
    if (this.inspector.shown === "Watch") this.inspector.show();
  }

  timingChanged(): void {
    this.desk.save();
    if (this.run.current) attempt(this.engine.request("retime", this.project().options.timing));
  }

  cursorMoved(): void {
    if (this.inspector.shown === "Code") this.inspector.show();
  }

  started(assembled: Assembled): void {
    expectProgram();
    this.assembled = assembled;
    this.console.started();
    this.display.started(assembled.display);
    if (assembled.display) this.enlarge(true);
    this.draw();
    if (assembled.ok) return;
    this.player.showSource();
    this.inspector.show("Problems");
    const place = this.errors()[0]?.place;
    if (place && this.desk.show(place.file)) this.editor.reveal(place, true);
  }

  resumed(stride: Stride): void {
    expectProgram();
    if (stride === "continue") this.display.focus();
  }

  stopped({ reason, stopProblems }: State): void {
    if (reason === "fault" || reason === "finding") this.inspector.show("Problems");
    if (reason === "breakpoint" && stopProblems.some(Boolean)) this.inspector.show("Watch");
  }

  changed(): void {
    const { run } = this;
    const reading = run.progress?.activity === "input";
    if (!run.exists || run.halted) this.speaker.hush();
    if (!reading && this.console.hasFocus) this.display.focus();
    this.console.showActivity(run.alive, reading, !this.player.keepsFocus && !isTypingElsewhere());
    this.console.showRest(run.progress ? undefined : run.state);
    if (run.present === this.drawnState) return this.controls.draw(this.errors());
    const moved = run.present?.registers !== this.drawnState?.registers;
    this.drawnState = run.present;
    this.draw();
    const place = this.currentPlace();
    if (moved && place && this.desk.show(place.file)) this.editor.reveal(place, false);
  }

  private shown(source: Source): void {
    this.editor.show(source);
    attempt(this.editor.showCallHints());
    this.draw();
    // An assignment may have several programs, and the file in the editor says which is meant.
    if (this.project().tests.assignment.length > 0 && !this.run.alive) attempt(this.assemble(++this.edits));
  }

  /** For work that was saved before a project had them. */
  private async addGivenFiles(project: Project): Promise<void> {
    const assignment = await readAssignment(project.tests.assignment, this.engine);
    attach(project, { ...assignment, files: project.tests.assignment });
    if (project === this.project()) this.desk.draw();
  }

  private outdate(): void {
    const edit = ++this.edits;
    const wasCurrent = this.run.current;
    this.run.stale = true;
    // A fix is for the text that was assembled.
    for (const diagnostic of this.problems()) diagnostic.fix = null;
    this.tests.programChanged();
    if (wasCurrent) this.draw();
    setTimeout(() => attempt(this.assemble(edit)), typingPause);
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
    return (this.run.current && this.run.present?.place) || null;
  }

  private errors(): Diagnostic[] {
    return this.assembled?.diagnostics.filter(({ severity }) => severity === "error") ?? [];
  }

  private draw(): void {
    const { assembled } = this;
    this.editor.annotate(this.problems(), (isPressed("show-code") && assembled?.lines) || [], this.currentPlace());
    this.editor.showCosts((this.run.current && this.run.state?.timing?.lines) || []);
    this.controls.draw(this.errors());
    this.inspector.show();
    if (!assembled) return;
    byId("dialect").textContent = `${dialectNames[assembled.dialect]}${this.project().options.dialect ? "" : " (auto)"}`;
    showDialectReason(assembled);
  }
}
