// Memory from any address, label or expression, and the stack by frames.
import { button, byId, element, hex } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { MemoryWord, State } from "../engine/protocol.ts";
import { hint, needsRun, placeLink, row, table, type GoTo } from "./parts.ts";

const pageWords = 64;

function characters(word: number): string {
  const bytes = [0, 8, 16, 24].map((shift) => (word >>> shift) & 0xff);
  return bytes.map((byte) => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : "·")).join("");
}

export class Memory {
  private readonly where = element("input");
  private readonly labels = element("datalist");
  private readonly body = element("div");
  private state: State | undefined;
  private first = 0;
  private values = new Map<number, number | null>();

  constructor(private readonly engine: Engine) {
    this.labels.id = "data-labels";
    this.where.placeholder = "Label, address or $sp";
    this.where.setAttribute("aria-label", "Show memory at");
    this.where.setAttribute("list", this.labels.id);
    this.where.addEventListener("change", () => void this.draw());
    const turn = (name: string, pages: number): HTMLElement =>
      button("", () => {
        this.where.value = `0x${hex(this.first + pages * pageWords * 4)}`;
        void this.draw();
      }, name);
    byId("memory").append(element("div", "tools", this.where, this.labels, turn("Lower", -1), turn("Higher", 1)), this.body);
  }

  show(state: State | undefined): void {
    if (state && state === this.state) return;
    this.state = state;
    if (!state) this.values.clear();
    this.labels.replaceChildren(...(state?.dataLabels ?? []).slice(0, 500).map(({ name }) => new Option(name)));
    void this.draw();
  }

  private async draw(): Promise<void> {
    if (!this.state) return this.body.replaceChildren(hint(needsRun));
    try {
      const words = await this.engine.request("memory", this.where.value.trim() || this.state.dataStart, pageWords);
      const rows = words.map((word) => this.wordRow(word));
      this.body.replaceChildren(table(["Address", "Label", "Word", "Decimal", "Text", ""], rows));
      this.values = new Map(words.map(({ address, value }) => [address, value]));
      this.first = words[0]?.address ?? 0;
    } catch (error) {
      this.body.replaceChildren(hint((error as Error).message));
    }
  }

  private wordRow({ address, value, labels, note }: MemoryWord): HTMLElement {
    const changed = this.values.has(address) && this.values.get(address) !== value;
    const contents = value === null ? ["none"] : [hex(value), String(value | 0), characters(value), note];
    return row(changed ? "changed" : "", hex(address), element("b", "", labels.join(", ")), ...contents);
  }
}

export function showStack(state: State | undefined, goTo: GoTo): void {
  const top = state?.registers.find(({ name }) => name === "$sp")?.value ?? 0;
  const wordRow = ({ address, value, note }: MemoryWord): HTMLElement =>
    row("", hex(address), `${address - top}($sp)`, ...(value === null ? [] : [hex(value), String(value | 0), note]));
  const frames = (state?.frames ?? []).map(({ function: name, place, words }) =>
    element(
      "div",
      "frame",
      element("h3", "", name, " ", placeLink(place, goTo)),
      words.length > 0 ? element("table", "", ...words.map(wordRow)) : element("span", "muted", "Nothing on the stack"),
    ),
  );
  const reason = state?.mode === "debug" ? "No call is under way." : "Only the debugger follows calls. Press Debug or Back.";
  byId("stack").replaceChildren(...(frames.length > 0 ? frames : [hint(reason)]));
}
