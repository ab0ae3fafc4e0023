// The one line under the header that tells of what is outside the program: storage, unreadable files, the engine.
import { button, byId, onClick } from "./dom.ts";

onClick("notice-close", () => (byId("notice").hidden = true));

export function notify(message: string, offer?: { name: string; act: () => void }): void {
  byId("notice").hidden = false;
  byId("notice-text").replaceChildren(message, ...(offer ? [" ", button("link", offer.act, offer.name)] : []));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Lets a task go on by itself, and shows its failure. */
export function attempt(task: Promise<unknown>): void {
  task.catch((error) => notify(messageOf(error)));
}
