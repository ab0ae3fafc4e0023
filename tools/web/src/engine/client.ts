// The page's handle on the engine. protocol.ts describes each request and event.
//
//   const engine = new Engine();
//   engine.on("stopped", (state) => show(state));
//   const assembled = await engine.request("start", { files }, "debug");
//   await engine.request("move", "forward", "line");
import type { Answer, Arguments, EventMessage, Events, FromWorker, RequestName, ToWorker } from "./protocol.ts";

interface Waiter {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

/** One worker, and the requests that it has yet to answer. */
class Connection {
  private readonly worker = new Worker(new URL("worker.js", import.meta.url));
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;

  constructor(private readonly onEvent: (message: EventMessage) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = () =>
      this.receive({ event: "crashed", data: { message: "The engine could not be loaded." } });
  }

  request(name: ToWorker["name"], args: unknown[]): Promise<unknown> {
    const message: ToWorker = { id: ++this.lastId, name, args };
    return new Promise((resolve, reject) => {
      this.worker.postMessage(message);
      this.waiters.set(message.id, { resolve, reject });
    });
  }

  close(reason: string): void {
    this.worker.terminate();
    for (const waiter of this.waiters.values()) waiter.reject(new Error(reason));
    this.waiters.clear();
  }

  private receive(message: FromWorker): void {
    if ("event" in message) {
      if (message.event === "crashed") this.close(message.data.message);
      this.onEvent(message);
      return;
    }
    const waiter = this.waiters.get(message.id);
    this.waiters.delete(message.id);
    if ("error" in message) waiter?.reject(new Error(message.error));
    else waiter?.resolve(message.answer);
  }
}

export class Engine {
  private readonly events = new EventTarget();
  private main: Connection | undefined;
  private tester: Connection | undefined;
  private breakpoints: unknown[] = [[]];

  /** Returns a function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: (data: Events[Name]) => void): () => void {
    const handle = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail);
    this.events.addEventListener(name, handle);
    return () => this.events.removeEventListener(name, handle);
  }

  request<Name extends RequestName>(name: Name, ...args: Arguments<Name>): Promise<Answer<Name>> {
    if (name === "setBreakpoints") this.breakpoints = args;
    return this.route(name, args) as Promise<Answer<Name>>;
  }

  /** Rejects the runTests request that is under way, if any. So does another such request. */
  cancelTests(): void {
    this.tester?.close("The tests were stopped.");
    this.tester = undefined;
  }

  private async route(name: ToWorker["name"], args: unknown[]): Promise<unknown> {
    if (name === "runTests") return this.askTester(name, args);
    if (name === "debugTest")
      return this.route("openTest", [args[0], args[1], await this.askTester("findFailure", args)]);
    return (this.main ??= this.connect()).request(name, args);
  }

  private connect(): Connection {
    const connection = new Connection(({ event, data }) => {
      if (event === "crashed") this.main = undefined;
      this.events.dispatchEvent(new CustomEvent(event, { detail: data }));
    });
    // A failure here is a crash, which has its event.
    connection.request("setBreakpoints", this.breakpoints).catch(() => undefined);
    return connection;
  }

  private async askTester(name: ToWorker["name"], args: unknown[]): Promise<unknown> {
    this.cancelTests();
    const tester = new Connection(() => undefined);
    this.tester = tester;
    try {
      return await tester.request(name, args);
    } finally {
      tester.close("");
    }
  }
}
