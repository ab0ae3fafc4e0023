// The registers, with those that the last motion changed marked.
import { byId, choice, element, hex } from "../dom.ts";
import type { Register, State } from "../engine/protocol.ts";
import { hint, needsRun } from "./parts.ts";

// Past this, a number is more likely an address or a pattern of bits than a count.
const largestPlainNumber = 0x3fffff;

export class Registers {
  private readonly bank = choice("Which registers", ["General", "Floating point"], () => this.draw());
  private readonly base = choice("Number format", ["Automatic", "Decimal", "Hexadecimal"], () => this.draw());
  private readonly body = element("div");
  private readonly tools = element("div", "tools", this.bank, this.base);
  private now: State | undefined;
  private before: State | undefined;

  constructor() {
    byId("registers").append(this.body, this.tools);
  }

  show(state: State | undefined): void {
    if (state !== this.now) [this.before, this.now] = [this.now, state];
    this.draw();
  }

  private list(state: State | undefined): Register[] {
    if (!state) return [];
    if (this.bank.value !== "General") return state.floatRegisters;
    return [...state.registers, { name: "pc", value: state.pc, note: "" }];
  }

  private format({ value, note }: Register): string {
    const signed = value | 0;
    if (this.base.value === "Hexadecimal") return `0x${hex(value)}`;
    if (this.bank.value !== "General" && note) return note;
    if (this.base.value === "Decimal" || Math.abs(signed) <= largestPlainNumber) return String(signed);
    return note || `0x${hex(value)}`;
  }

  private draw(): void {
    const before = this.list(this.before);
    const cells = this.list(this.now).map((register, index) => {
      const { name, value, note } = register;
      const old = before[index];
      const changed = old !== undefined && old.value !== value && name !== "pc";
      const shown = element("span", value === 0 ? "muted" : "", this.format(register));
      const cell = element("div", changed ? "register changed" : "register", element("b", "", name), shown);
      cell.title = `${value | 0} = 0x${hex(value)} ${note}${changed ? `\nwas ${this.format(old)}` : ""}`;
      cell.dataset.name = name;
      return cell;
    });
    this.tools.hidden = !this.now;
    this.body.replaceChildren(this.now ? element("div", "register-grid", ...cells) : hint(needsRun));
  }
}
