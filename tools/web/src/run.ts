// What the page knows of the run in the engine, and what each control does in each phase of it.
import type { Engine } from "./engine/client.ts";
import type { Tests } from "./engine/grading.ts";
import type { Assembled, Direction, Mode, Progress, Project, State, Stop, Stride } from "./engine/protocol.ts";
import { attempt, notify } from "./notice.ts";

export interface RunListener {
  program(): Project;
  stops(): Stop[];
  /** After every attempt to start, whether or not it assembled. */
  started(assembled: Assembled): void;
  /** The user has set it going. */
  resumed(stride: Stride): void;
  stopped(state: State): void;
  changed(): void;
}

export class Run {
  /** Where it last came to rest or, at a slow speed, where it is. */
  state: State | undefined;
  /** Set while it is not at rest. */
  progress: Progress | undefined;
  /** The program has been edited since it began, so its lines mean nothing, and going on starts afresh. */
  stale = false;
  /** The user has ended it. It can still be looked at, and going back takes it up again. */
  halted = false;
  /** The user has asked for a display, whether or not the program seems to draw. */
  withDisplay = false;
  private lastStop: State | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly listener: RunListener,
  ) {
    engine.on("progress", (progress) => this.update(progress.state ?? this.state, progress));
    engine.on("stopped", (state) => {
      this.update(state, undefined);
      // A replay that the user asked for ends where it began, and must not take them from the view they were in.
      const { step, reason } = this.lastStop ?? {};
      this.lastStop = state;
      if (step !== state.step || reason !== state.reason) listener.stopped(state);
    });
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

  get alive(): boolean {
    return this.exists && !this.ended && !this.halted;
  }

  get canGoOn(): boolean {
    return this.alive && !this.stale;
  }

  /** The state, unless it is out of date. */
  get present(): State | undefined {
    return this.progress ? (this.progress.state ?? undefined) : this.state;
  }

  /** A run with no breakpoint is at full speed, and has no checks. */
  start(): void {
    this.begin(this.listener.stops().length > 0 ? "debug" : "fast", true);
  }

  debug(): void {
    this.begin("debug", false);
  }

  debugTest(tests: Tests, name: string): void {
    this.replace(() => this.engine.request("debugTest", this.listener.program(), tests, name));
  }

  runOrPause(): void {
    if (this.progress) attempt(this.engine.request("pause"));
    else if (this.canGoOn) this.move("forward", "continue");
    else this.start();
  }

  move(direction: Direction, stride: Stride): void {
    const forward = direction === "forward";
    if (forward && (!this.current || this.halted)) return this.debug();
    if (!this.current || (forward && this.ended)) return;
    this.halted = false;
    attempt(this.engine.request("move", direction, stride));
    if (forward) this.listener.resumed(stride);
  }

  goTo(step: number): void {
    this.halted = false;
    attempt(this.engine.request("goTo", step));
  }

  stop(): void {
    this.halted = true;
    attempt(this.engine.request("pause"));
    this.listener.changed();
  }

  discard(): void {
    this.halted = false;
    if (!this.exists) return;
    attempt(this.engine.request("stop").then(() => this.update(undefined, undefined)));
    this.update(undefined, undefined);
  }

  async stopsChanged(): Promise<void> {
    if (!this.current) return;
    const stopProblems = await this.engine.request("setStops", this.listener.stops());
    if (this.state) this.update({ ...this.state, stopProblems }, this.progress);
  }

  private begin(mode: Mode, go: boolean): void {
    this.replace(() => this.engine.request("start", this.listener.program(), mode, go, this.withDisplay));
  }

  private replace(start: () => Promise<Assembled>): void {
    this.discard();
    this.stale = false;
    this.lastStop = undefined;
    attempt(this.engine.request("setStops", this.listener.stops()));
    attempt(start().then((assembled) => this.listener.started(assembled)));
  }

  private update(state: State | undefined, progress: Progress | undefined): void {
    this.state = state;
    this.progress = progress;
    this.listener.changed();
  }
}
