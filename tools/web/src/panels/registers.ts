// The registers, with those that the last motion changed marked.
import { byId, type Child, choice, element, hex } from "../dom.ts";
import type { Register, State } from "../engine/protocol.ts";
import { asDouble, asSingle, pointer } from "./numbers.ts";
import { hint, needsRun, type Select, selectable } from "./parts.ts";

// Past this, a number is more likely an address or a pattern of bits than a count.
const largestPlainNumber = 0x3fffff;

interface Cell {
  name: string;
  text: string;
  isZero: boolean;
  isPointer?: boolean;
  expression?: string;
}

export class Registers {
  private readonly bank = choice("Which registers", ["General", "Floating point"], () => this.draw());
  private readonly base = choice("Number format", ["Automatic", "Decimal", "Hexadecimal"], () => this.draw());
  private readonly real = choice("Floating-point format", ["Automatic", "Single", "Double", "Integer", "Hexadecimal"], () => this.draw());
  private readonly body = element("div");
  private readonly tools = element("div", "tools", this.bank, this.base, this.real);
  private now: State | undefined;
  private before: State | undefined;

  constructor(private readonly select: Select) {
    byId("registers").append(this.tools, this.body);
  }

  show(state: State | undefined): void {
    if (state?.registers !== this.now?.registers) [this.before, this.now] = [this.now, state];
    this.draw();
  }

  private general({ name, value, note }: Register): Cell {
    const cell = { name, isZero: value === 0, expression: name === "pc" ? "$pc" : name };
    if (this.base.value === "Hexadecimal") return { ...cell, text: `0x${hex(value)}` };
    if (this.base.value === "Decimal" || Math.abs(value | 0) <= largestPlainNumber) return { ...cell, text: String(value | 0) };
    return { ...cell, text: note || `0x${hex(value)}`, isPointer: note !== "" };
  }

  private pair({ floatRegisters, doubles }: State, even: number): Cell[] {
    const [low = 0, high = 0] = [even, even + 1].map((index) => floatRegisters[index]?.value);
    // With an empty upper half it would be a double below 1e-313, so a pair that has both uses holds a single now.
    const looksDouble = ((doubles >>> even) & 1) === 1 && (high !== 0 || low === 0);
    const format = this.real.value === "Automatic" ? (looksDouble ? "Double" : "Single") : this.real.value;
    if (format === "Double")
      return [{ name: `$f${even}`, text: asDouble(low, high), isZero: low === 0 && high === 0, expression: `$d${even}` }];
    const text = (word: number): string => (format === "Single" ? asSingle(word) : format === "Integer" ? String(word | 0) : `0x${hex(word)}`);
    return [low, high].map((word, odd) => ({ name: `$f${even + odd}`, text: text(word), isZero: word === 0, expression: `$f${even + odd}` }));
  }

  private cells(state: State | undefined): Cell[] {
    if (!state) return [];
    if (this.bank.value === "General") return [...state.registers, { name: "pc", value: state.pc, note: "" }].map((each) => this.general(each));
    return Array.from({ length: 16 }, (_, index) => this.pair(state, 2 * index)).flat();
  }

  private flags({ fcsr }: State): HTMLElement {
    const isSet = (word: number, flag: number): boolean => ((word >>> (flag === 0 ? 23 : 24 + flag)) & 1) === 1;
    const items = Array.from({ length: 8 }, (_, flag) => {
      const changed = this.before !== undefined && isSet(this.before.fcsr, flag) !== isSet(fcsr, flag);
      return element("span", changed ? "changed" : isSet(fcsr, flag) ? "" : "muted", `${flag}: ${isSet(fcsr, flag)}`);
    });
    return element("div", "flags", element("b", "", "Condition flags"), ...items);
  }

  private draw(): void {
    const floating = this.bank.value !== "General";
    const before = new Map(this.cells(this.before).map(({ name, text }) => [name, text]));
    const cells = this.cells(this.now).map(({ name, text, isZero, isPointer, expression = name }) => {
      const changed = before.has(name) && before.get(name) !== text && name !== "pc";
      const value: Child[] = isPointer ? pointer(text) : [text];
      const cell = element("div", changed ? "register changed" : "register", element("b", "", name), element("span", isZero ? "value muted" : "value", ...value));
      cell.title = `${text}${changed ? `\nwas ${before.get(name)}` : ""}`;
      cell.dataset.name = name;
      return selectable(cell, () => this.select(expression, name));
    });
    this.tools.hidden = !this.now;
    this.base.hidden = floating;
    this.real.hidden = !floating;
    const grid = element("div", floating ? "register-grid floating" : "register-grid", ...cells);
    this.body.replaceChildren(...(this.now ? [floating ? this.flags(this.now) : "", grid] : [hint(needsRun)]));
  }
}
