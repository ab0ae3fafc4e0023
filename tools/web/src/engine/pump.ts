// Drives a run in short slices, between which the worker takes requests. A guest that waits costs nothing.
import type { Call, Rest, Slice } from "./module.ts";
import type { ConsoleUpdate, EventMessage, Frame, Progress, Tone } from "./protocol.ts";

const sliceMilliseconds = 8;
const longestTimer = 2 ** 31 - 1;

/** Does something at most once in a period, and never leaves a request undone. */
class Throttle {
  private last = -Infinity;
  private timer: number | undefined;

  constructor(
    private readonly period: number,
    private readonly action: () => void,
  ) {}

  request(): void {
    const wait = this.last + this.period - performance.now();
    if (wait <= 0) this.now();
    else this.timer ??= setTimeout(() => this.now(), wait);
  }

  now(): void {
    this.cancel();
    this.last = performance.now();
    this.action();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

export class Pump {
  // A message comes back at once, where a chain of timers is held to 4 ms each.
  private readonly channel = new MessageChannel();
  private scheduled = false;
  private active = false;
  private rest: (Rest & { timer: number }) | undefined;
  private progress: Progress | undefined;

  private readonly console = new Throttle(40, () => this.sendConsole());
  private readonly frames = new Throttle(15, () => this.sendFrame());
  private readonly reports = new Throttle(100, () => this.sendProgress());

  constructor(
    private readonly call: Call,
    private readonly send: (message: EventMessage, transfer?: Transferable[]) => void,
  ) {
    this.channel.port1.onmessage = () => this.work();
  }

  /** After a motion has begun. */
  start(): void {
    this.active = true;
    this.progress = undefined;
    this.wake();
  }

  stop(): void {
    this.active = false;
    this.endRest();
    for (const throttle of [this.console, this.frames, this.reports]) throttle.cancel();
  }

  wake(): void {
    this.endRest();
    if (!this.active || this.scheduled) return;
    this.scheduled = true;
    this.channel.port2.postMessage(null);
  }

  inputCame(): void {
    if (!this.rest) this.wake();
  }

  eventCame(): void {
    if (this.rest?.endsAtEvent) this.wake();
  }

  /** The run may be at rest, or over. */
  viewChanged(): void {
    this.frames.now();
  }

  private endRest(): void {
    clearTimeout(this.rest?.timer);
    this.rest = undefined;
  }

  private work(): void {
    this.scheduled = false;
    if (!this.active) return;
    const slice = this.call("work", sliceMilliseconds) as Slice;
    this.sendTones();
    if ("state" in slice) {
      this.stop();
      this.console.now();
      this.frames.now();
      this.send({ event: "stopped", data: slice.state });
      return;
    }
    const { progress, rest } = slice;
    const needsInput = progress.activity === "input";
    const urgent = needsInput || this.progress === undefined || this.progress.activity === "input";
    this.progress = progress;
    for (const throttle of [this.console, this.frames, this.reports]) {
      if (urgent) throttle.now();
      else throttle.request();
    }
    if (rest) this.rest = { ...rest, timer: setTimeout(() => this.wake(), Math.min(rest.milliseconds, longestTimer)) };
    else if (!needsInput) this.wake();
  }

  private sendConsole(): void {
    const data = this.call("console") as ConsoleUpdate | null;
    if (data) this.send({ event: "console", data });
  }

  private sendFrame(): void {
    const data = this.call("frame") as Frame | null;
    if (data) this.send({ event: "frame", data }, [data.pixels]);
  }

  private sendTones(): void {
    const data = this.call("tones") as Tone[] | null;
    if (data) this.send({ event: "tones", data });
  }

  private sendProgress(): void {
    if (this.progress) this.send({ event: "progress", data: this.progress });
  }
}
