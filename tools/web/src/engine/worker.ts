// The engine's worker: it answers requests in order, and keeps a run going between them.
import { type Call, load, RequestError } from "./module.ts";
import type { Assembled, FromWorker, ToWorker } from "./protocol.ts";
import { Pump } from "./pump.ts";

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** The client then replaces this worker. */
function crash(error: unknown): void {
  const message = error instanceof Error ? error.message : "The engine failed.";
  send({ event: "crashed", data: { message } });
}

function answer(call: Call, pump: Pump, { id, name, args }: ToWorker): void {
  try {
    if (name === "gradeClass") args.push((done: number, total: number) => send({ event: "marked", data: { done, total } }));
    const result = call(name, ...args);
    if ((name === "start" || name === "openTest") && (result as Assembled).ok) pump.start();
    if (["move", "goTo", "observeAll", "retime", "assign"].includes(name)) pump.start();
    if (name === "pause" || name === "setSpeed" || name === "setStops") pump.wake();
    if (name === "stop") pump.stop();
    if (name === "input" || name === "endInput") pump.inputCame();
    if (name === "displayInput") pump.eventCame();
    if (name === "setView") pump.viewChanged();
    send({ id, answer: result });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    send({ id, error: error.message });
  }
}

const ready = load().then((call) => ({ call, pump: new Pump(call, send) }));

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  ready.then(({ call, pump }) => answer(call, pump, data)).catch(crash);
};

addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
