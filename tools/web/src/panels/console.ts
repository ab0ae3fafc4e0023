// The console. It draws at most once a frame and keeps only the latest output, so a flood costs no more than a trickle.
import { button, byId, element, onClick } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { ConsolePart, ConsoleUpdate, State } from "../engine/protocol.ts";
import { attempt, messageOf } from "../notice.ts";
import { saveAs } from "../work/files.ts";
import { TextGrid } from "./grid.ts";
import { provenanceText, type Travel } from "./parts.ts";

const mostCharacters = 60_000;
const mostParts = 2000;

/** `cut` is how much of its start has been trimmed off. */
type Part = ConsolePart & { cut: number };

const leftOut: Part = { kind: "notice", text: "Earlier output is not shown.\n", offset: 0, cut: 0 };

export class Console {
  private readonly text = byId("console-text");
  private readonly input = byId<HTMLInputElement>("console-input");
  private readonly remark = byId("console-remark");
  private parts: Part[] = [];
  private shown: Part[] = [];
  private resting: State | undefined;
  /** Takes the place of the parts once the program has cleared the screen or moved the cursor. */
  private grid: TextGrid | undefined;
  private trimmed = false;
  private drawing = false;

  constructor(
    private readonly engine: Engine,
    private readonly travel: Travel,
  ) {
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
    this.text.addEventListener("click", (event) => {
      if (!getSelection()?.isCollapsed) return;
      if (this.resting) void this.whoPrinted(event, this.resting);
      else this.input.focus();
    });
  }

  clear(): void {
    this.add({ clear: true, parts: [] });
  }

  /** What was half typed was meant for the last run. */
  started(): void {
    this.input.value = "";
  }

  get hasFocus(): boolean {
    return document.activeElement === this.input;
  }

  /** A program that has begun to read takes the keyboard, if it may. */
  showActivity(alive: boolean, reading: boolean, mayTakeFocus = true): void {
    const began = reading && !this.input.classList.contains("reading");
    this.input.disabled = byId<HTMLButtonElement>("end-input").disabled = !alive;
    this.input.classList.toggle("reading", reading);
    this.input.placeholder = reading ? "Type here, then press Enter" : "Input";
    if (began && mayTakeFocus) this.input.focus();
  }

  /** With no state while the program runs. */
  showRest(state: State | undefined): void {
    if (state === this.resting) return;
    this.resting = state;
    this.text.title = state ? "Click a character to see which line printed it" : "";
    const save = (name: string): void => attempt(this.engine.request("writtenFile", name).then((bytes) => saveAs(name, bytes)));
    const files = (state?.writtenFiles ?? []).flatMap((name) => [" ", button("link", () => save(name), name)]);
    this.remark.replaceChildren(...(files.length > 0 ? ["The program wrote:", ...files] : []));
  }

  private async whoPrinted({ target, clientX }: MouseEvent, { firstStep }: State): Promise<void> {
    const caret = getSelection();
    const part = this.shown[[...this.text.children].indexOf(target as Element)];
    if (part?.kind !== "output" || !caret?.anchorNode || caret.anchorNode.parentNode !== target || this.grid) return;
    // The caret goes to the nearer side of the character.
    const after = caret.anchorOffset > 0 && clientX < caret.getRangeAt(0).getBoundingClientRect().left;
    const index = Math.min(caret.anchorOffset - (after ? 1 : 0), part.text.length - 1);
    const words = await this.engine.request("whoPrinted", part.offset, part.cut + index).then(
      (found) => (found ? provenanceText("Printed", found, firstStep, this.travel) : []),
      (error) => [messageOf(error)],
    );
    this.remark.replaceChildren(...words);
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
      else this.parts.push({ ...part, cut: 0 });
    }
    this.trim();
    if (!this.drawing) requestAnimationFrame(() => this.draw());
    this.drawing = true;
  }

  private trim(): void {
    const kept: Part[] = [];
    let room = mostCharacters;
    for (const part of this.parts.reverse()) {
      const { text, cut } = part;
      const full = room <= 0 || kept.length === mostParts;
      this.trimmed ||= full || text.length > room;
      if (full) break;
      kept.push({ ...part, text: text.slice(-room), cut: cut + Math.max(text.length - room, 0) });
      room -= text.length;
    }
    this.parts = kept.reverse();
  }

  private draw(): void {
    this.drawing = false;
    const { scrollTop, scrollHeight, clientHeight } = this.text;
    const following = scrollHeight - scrollTop - clientHeight < 30;
    this.shown = this.trimmed ? [leftOut, ...this.parts] : this.parts;
    const parts = this.grid ? [{ kind: "output", text: this.grid.text }] : this.shown;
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
