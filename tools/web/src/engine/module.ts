// The WebAssembly engine, which tools/web/engine or, with more, tools/web/grader makes. It answers the page's requests,
// and four more from the worker:
// work(milliseconds) gives a Slice; console(), frame() and tones() give what the page lacks, or null.
import type { Progress, State } from "./protocol.ts";

export interface Rest {
  milliseconds: number;
  endsAtEvent: boolean;
}

export type Slice = { state: State } | { progress: Progress; rest?: Rest };

type Result = { answer: unknown } | { error: string } | { fatal: string };

declare function importScripts(url: string): void;
declare function loadEngine(): Promise<{ call(name: string, args: unknown[]): Result }>;

/** A request made no sense. After any other error, the engine is lost. */
export class RequestError extends Error {}

export type Call = (name: string, ...args: unknown[]) => unknown;

export async function load(): Promise<Call> {
  const engine = await Promise.resolve()
    .then(() => (importScripts(`${self.name}.js`), loadEngine()))
    .catch(() => Promise.reject(new Error(`The ${self.name} could not be loaded. Check the connection, and reload the page.`)));
  return (name, ...args) => {
    const result = engine.call(name, args);
    if ("answer" in result) return result.answer;
    throw "error" in result ? new RequestError(result.error) : new Error(result.fatal);
  };
}
