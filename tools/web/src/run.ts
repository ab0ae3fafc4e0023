// What the page knows of the run in the engine, and what each control does in each phase of it.
import type { Engine } from "./engine/client.ts";
import type { Assembled, Direction, Line, Mode, Progress, Project, State, Stride, Tests } from "./engine/protocol.ts";
import { attempt, notify } from "./notice.ts";

export interface RunListener {
  program(): Project;
  breakpoints(): Line[];
  /** After every attempt to start, whether or not it assembled. */
  started(assembled: Assembled): void;
  stopped(state: State): void;
  changed(): void;
}

export class Run {
  /** Where it last came to rest. */
  state: State | undefined;
  /** Set while it is not at rest. */
  progress: Progress | undefined;
  /** The source has been edited since it began, so its lines mean nothing, and going on starts afresh. */
  stale = false;
  /** The user has asked for a display, whether or not the program seems to draw. */
  withDisplay = false;
  private goOnAfterPause = false;

  constructor(
    private readonly engine: Engine,
    private readonly listener: RunListener,
  ) {
    engine.on("progress", (progress) => this.update(this.state, progress));
    engine.on("stopped", (state) => this.arrive(state));
    engine.on("crashed", ({ message }) => {
      notify(message);
      this.update(undefined, undefined);
    });
  }

  get exists(): boolean {
    return (this.state ?? this.progress) !== undefined;
  }

  get current(): boolean {
    return this.exists && !this.stale;
  }

  get ended(): boolean {
    return !this.progress && (this.state?.reason === "exited" || this.state?.reason === "fault");
  }

  get canGoOn(): boolean {
    return this.current && !this.ended;
  }

  /** Only the debugger heeds breakpoints, and only the plain interpreter is at full speed. */
  start(): void {
    this.begin(this.listener.breakpoints().length > 0 ? "debug" : "fast", true);
  }

  debug(): void {
    this.begin("debug", false);
  }

  debugTest(tests: Tests, name: string): void {
    this.replace(() => this.engine.request("debugTest", this.listener.program(), tests, name));
  }

  runOrPause(): void {
    if (!this.canGoOn) this.start();
    else if (this.progress) attempt(this.engine.request("pause"));
    else this.goOn();
  }

  move(direction: Direction, stride: Stride): void {
    if (direction === "forward" && !this.canGoOn) this.debug();
    else if (this.current) attempt(this.engine.request("move", direction, stride));
  }

  goTo(step: number): void {
    attempt(this.engine.request("goTo", step));
  }

  stop(): void {
    this.goOnAfterPause = false;
    if (!this.exists) return;
    attempt(this.engine.request("stop").then(() => this.update(undefined, undefined)));
    this.update(undefined, undefined);
  }

  breakpointsChanged(): void {
    if (!this.current) return;
    const lines = this.listener.breakpoints();
    attempt(this.engine.request("setBreakpoints", lines));
    if (lines.length === 0 || this.progress?.mode !== "fast" || this.goOnAfterPause) return;
    this.goOnAfterPause = true;
    attempt(this.engine.request("pause"));
  }

  private begin(mode: Mode, go: boolean): void {
    this.replace(() => this.engine.request("start", this.listener.program(), mode, go, this.withDisplay));
  }

  private replace(start: () => Promise<Assembled>): void {
    this.stop();
    this.stale = false;
    attempt(this.engine.request("setBreakpoints", this.listener.breakpoints()));
    attempt(start().then((assembled) => this.listener.started(assembled)));
  }

  /** Going to a step takes a fast run into the debugger, where its breakpoints count. */
  private goOn(from = this.state): void {
    if (from?.mode === "fast" && this.listener.breakpoints().length > 0) this.goTo(from.step);
    attempt(this.engine.request("move", "forward", "continue"));
  }

  private arrive(state: State): void {
    const goOn = this.goOnAfterPause && (state.reason === "paused" || state.reason === "arrived");
    this.goOnAfterPause = false;
    if (goOn) return this.goOn(state);
    this.update(state, undefined);
    this.listener.stopped(state);
  }

  private update(state: State | undefined, progress: Progress | undefined): void {
    this.state = state;
    this.progress = progress;
    this.listener.changed();
  }
}
