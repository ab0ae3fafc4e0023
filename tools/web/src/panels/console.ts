// The console. It draws at most once a frame and keeps only the latest output, so a flood costs no more than a trickle.
import { byId, element, onClick } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { ConsolePart, ConsoleUpdate } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { TextGrid } from "./grid.ts";

const mostCharacters = 60_000;
const mostParts = 2000;
const leftOut: ConsolePart = { kind: "notice", text: "Earlier output is not shown.\n" };

export class Console {
  private readonly text = byId("console-text");
  private readonly input = byId<HTMLInputElement>("console-input");
  private parts: ConsolePart[] = [];
  /** Takes the place of the parts once the program has cleared the screen or moved the cursor. */
  private grid: TextGrid | undefined;
  private trimmed = false;
  private drawing = false;

  constructor(private readonly engine: Engine) {
    engine.on("console", (update) => this.add(update));
    onClick("end-input", () => attempt(engine.request("endInput")));
    this.input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.submit(`${this.input.value}\n`);
      else if (event.key === "d" && event.ctrlKey) attempt(engine.request("endInput"));
      else return;
      event.preventDefault();
    });
    this.input.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n");
      if (!pasted?.includes("\n")) return;
      event.preventDefault();
      this.submit(this.input.value + pasted);
    });
    this.text.addEventListener("click", () => {
      if (getSelection()?.isCollapsed) this.input.focus();
    });
  }

  clear(): void {
    this.add({ clear: true, parts: [] });
  }

  /** A program that has begun to read takes the keyboard, unless the user is typing somewhere else. */
  showActivity(alive: boolean, reading: boolean, mayTakeFocus = true): void {
    const began = reading && !this.input.classList.contains("reading");
    this.input.disabled = byId<HTMLButtonElement>("end-input").disabled = !alive;
    this.input.classList.toggle("reading", reading);
    this.input.placeholder = reading ? "Type here, then press Enter" : "Input";
    if (began && mayTakeFocus && !document.activeElement?.matches("#memory input")) this.input.focus();
  }

  /** Sends the whole lines, and leaves the rest to be finished. */
  private submit(typed: string): void {
    const end = typed.lastIndexOf("\n") + 1;
    this.input.value = typed.slice(end);
    attempt(this.engine.request("input", typed.slice(0, end)));
  }

  private add({ clear, parts }: ConsoleUpdate): void {
    if (clear) [this.parts, this.trimmed, this.grid] = [[], false, undefined];
    for (const part of parts) {
      if (!this.grid && part.kind === "output" && TextGrid.isNeededBy(part.text)) {
        this.grid = new TextGrid();
        for (const { text } of this.parts.splice(0)) this.grid.write(text);
      }
      if (this.grid) {
        this.grid.write(part.text);
        continue;
      }
      const last = this.parts.at(-1);
      if (last?.kind === part.kind) last.text += part.text;
      else this.parts.push({ ...part });
    }
    this.trim();
    if (!this.drawing) requestAnimationFrame(() => this.draw());
    this.drawing = true;
  }

  private trim(): void {
    const kept: ConsolePart[] = [];
    let room = mostCharacters;
    for (const { kind, text } of this.parts.reverse()) {
      const full = room <= 0 || kept.length === mostParts;
      this.trimmed ||= full || text.length > room;
      if (full) break;
      kept.push({ kind, text: text.slice(-room) });
      room -= text.length;
    }
    this.parts = kept.reverse();
  }

  private draw(): void {
    this.drawing = false;
    const { scrollTop, scrollHeight, clientHeight } = this.text;
    const following = scrollHeight - scrollTop - clientHeight < 30;
    const log = this.trimmed ? [leftOut, ...this.parts] : this.parts;
    const parts = this.grid ? [{ kind: "output", text: this.grid.text }] : log;
    // Spans that are already right stay, for the sake of a selection and of screen readers.
    const spans = Array.from(this.text.children);
    parts.forEach(({ kind, text }, index) => {
      const span = spans[index] ?? this.text.appendChild(element("span"));
      span.className = kind;
      if (span.textContent !== text) span.textContent = text;
    });
    for (const span of spans.slice(parts.length)) span.remove();
    if (following) this.text.scrollTop = this.text.scrollHeight;
  }
}
