// The one line under the header that tells of trouble outside the program: storage, unreadable files, the engine.
import { byId, onClick } from "./dom.ts";

onClick("notice-close", () => (byId("notice").hidden = true));

export function notify(message: string): void {
  byId("notice").hidden = false;
  byId("notice-text").textContent = message;
}

export function notifyOf(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error));
}

/** Lets a task go on by itself, and shows its failure. */
export function attempt(task: Promise<unknown>): void {
  task.catch(notifyOf);
}
