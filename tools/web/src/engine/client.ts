// The page's handle on the engine. protocol.ts describes each request and event.
//
//   const engine = new Engine();
//   engine.on("stopped", (state) => show(state));
//   const assembled = await engine.request("start", { files }, "debug");
//   await engine.request("move", "forward", "line");
import type { Answer, Arguments, EventMessage, Events, FromWorker, Project, RequestName, ToWorker } from "./protocol.ts";

interface Waiter {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

/** The grader is the engine and more. It is too large to be loaded before it is needed. */
type Module = "engine" | "grader";
type Job = "tests" | "class";
type Name = ToWorker["name"];

const forGrader = new Set<Name>(["unzip", "zip", "readAssignment", "openTest"]);
const needNoRun = new Set<Name>([
  "programs", "checks", "checkTiming", "decode", "encode",
  "complete", "hover", "definitions", "references", "outline", "rename", "format", "callHints",
]);

/** One worker, and the requests that it has yet to answer. */
class Connection {
  private readonly worker: Worker;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;

  constructor(
    module: Module,
    private readonly onEvent: (message: EventMessage) => void,
  ) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { name: module });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = () =>
      this.receive({ event: "crashed", data: { message: "The engine could not be loaded." } });
  }

  request(name: Name, args: unknown[]): Promise<unknown> {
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
  private readonly connections = new Map<Module | Job, Connection>();
  private runner: Module = "engine";
  /** What holds for later runs too, whichever worker has them. */
  private readonly lasting = new Map<Name, unknown[]>();

  /** Returns a function that removes the listener. */
  on<Kind extends keyof Events>(name: Kind, listener: (data: Events[Kind]) => void): () => void {
    const handle = (event: Event): void => listener((event as CustomEvent<Events[Kind]>).detail);
    this.events.addEventListener(name, handle);
    return () => this.events.removeEventListener(name, handle);
  }

  request<Asked extends RequestName>(name: Asked, ...args: Arguments<Asked>): Promise<Answer<Asked>> {
    if (name === "setStops" || name === "setSpeed") this.lasting.set(name, args);
    return this.route(name, args) as Promise<Answer<Asked>>;
  }

  /** Rejects that job's request, if one is under way. So does another such request. */
  cancel(job: Job): void {
    this.connections.get(job)?.close("It was stopped.");
    this.connections.delete(job);
  }

  private async route(name: Name, args: unknown[]): Promise<unknown> {
    if (name === "runTests") return this.askApart("tests", name, args);
    if (name === "gradeClass") return this.askApart("class", name, args);
    if (name === "debugTest")
      return this.route("openTest", [args[0], args[1], await this.askApart("tests", "findFailure", args)]);
    const module = this.moduleFor(name, args);
    if (name === "start" || name === "openTest") this.handRunTo(module);
    return this.connection(module).request(name, args);
  }

  private moduleFor(name: Name, [first]: unknown[]): Module {
    if (name === "assemble" || name === "start") return (first as Project).assignment ? "grader" : "engine";
    return forGrader.has(name) ? "grader" : needNoRun.has(name) ? "engine" : this.runner;
  }

  // A failure here is a crash, which has its event.
  private handRunTo(module: Module): void {
    if (module !== this.runner) this.connections.get(this.runner)?.request("stop", []).catch(() => undefined);
    this.runner = module;
    for (const [name, args] of this.lasting) this.connection(module).request(name, args).catch(() => undefined);
  }

  private connection(module: Module): Connection {
    const made =
      this.connections.get(module) ??
      new Connection(module, (message) => {
        if (message.event === "crashed") this.connections.delete(module);
        if (module === this.runner) this.tell(message);
      });
    this.connections.set(module, made);
    return made;
  }

  private tell({ event, data }: EventMessage): void {
    this.events.dispatchEvent(new CustomEvent(event, { detail: data }));
  }

  private async askApart(job: Job, name: Name, args: unknown[]): Promise<unknown> {
    this.cancel(job);
    const connection = new Connection("grader", (message) => message.event === "marked" && this.tell(message));
    this.connections.set(job, connection);
    try {
      return await connection.request(name, args);
    } finally {
      connection.close("");
    }
  }
}
