// Memory from any address, label or expression.
import { button, byId, choice, element, field, hex } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { MemoryWord, State } from "../engine/protocol.ts";
import { messageOf } from "../notice.ts";
import { asDouble, asSingle } from "./numbers.ts";
import { hint, needsRun, row, type Select, selectable, table } from "./parts.ts";

const pageWords = 64;

function characters(word: number): string {
  const bytes = [0, 8, 16, 24].map((shift) => (word >>> shift) & 0xff);
  return bytes.map((byte) => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : "·")).join("");
}

export class Memory {
  private readonly where = field("Show memory at", "Label, address or 4($sp)");
  private readonly format = choice("Show words as", ["Integers", "Singles", "Doubles"], () => void this.draw());
  private readonly labels = element("datalist");
  private readonly body = element("div");
  private state: State | undefined;
  private first = 0;
  private values = new Map<number, number | null>();

  constructor(
    private readonly engine: Engine,
    private readonly select: Select,
  ) {
    this.labels.id = "data-labels";
    this.where.setAttribute("list", this.labels.id);
    this.where.addEventListener("change", () => void this.draw());
    const turn = (name: string, pages: number): HTMLElement =>
      button("", () => this.goTo(this.first + pages * pageWords * 4), name);
    byId("memory").append(element("div", "tools", this.where, this.labels, this.format, turn("Lower", -1), turn("Higher", 1)), this.body);
  }

  show(state: State | undefined): void {
    if (state && state === this.state) return;
    this.state = state;
    if (!state) this.values.clear();
    this.labels.replaceChildren(...(state?.dataLabels ?? []).slice(0, 500).map(({ name }) => new Option(name)));
    void this.draw();
  }

  goTo(address: number): void {
    this.where.value = hex(address);
    void this.draw();
  }

  private async draw(): Promise<void> {
    if (!this.state) return this.body.replaceChildren(hint(needsRun));
    try {
      const words = await this.engine.request("memory", this.where.value.trim() || this.state.dataStart, pageWords);
      const rows = words.map((word, index) => this.wordRow(word, words[index + 1]));
      this.body.replaceChildren(table(["Address", "Label", "Word", "Value", "Text", ""], rows));
      this.values = new Map(words.map(({ address, value }) => [address, value]));
      this.first = words[0]?.address ?? 0;
    } catch (error) {
      this.body.replaceChildren(hint(messageOf(error)));
    }
  }

  /** The number, and the name that expressions give its type. */
  private number(address: number, word: number, next: MemoryWord | undefined): [text: string, type: string] {
    if (this.format.value === "Singles") return [asSingle(word), "float"];
    if (this.format.value === "Integers") return [String(word | 0), "word"];
    return address % 8 === 0 && typeof next?.value === "number" ? [asDouble(word, next.value), "double"] : ["", "word"];
  }

  private wordRow({ address, value, labels, note }: MemoryWord, next: MemoryWord | undefined): HTMLElement {
    const label = element("b", "", labels.join(", "));
    if (value === null) return row("", hex(address), label, "none");
    const changed = this.values.has(address) && this.values.get(address) !== value;
    const [number, type] = this.number(address, value, next);
    const line = row(changed ? "changed" : "", hex(address), label, hex(value), number, characters(value), note);
    return selectable(line, () => this.select(`${type}(0x${hex(address)})`, labels[0] ?? hex(address)));
  }
}
