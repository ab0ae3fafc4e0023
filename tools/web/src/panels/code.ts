// The instructions that the lines near the cursor, or near the pc, were assembled into.
import { button, byId, element, hex } from "../dom.ts";
import type { CodeLine, Direction } from "../engine/protocol.ts";
import type { Source } from "../work/project.ts";
import { hint, row, table } from "./parts.ts";

const linesBefore = 3;
const mostRows = 100;

export class Code {
  private readonly body = element("div");

  constructor(step: (direction: Direction) => void) {
    const forward = button("", () => step("forward"), "Step one instruction");
    const backward = button("", () => step("backward"), "Back one instruction");
    byId("code").append(element("div", "tools", forward, backward), this.body);
  }

  show(all: readonly CodeLine[], source: Source, near: number, pc: number | undefined): void {
    const lines = all.filter(({ file }) => file === source.name).sort((a, b) => a.line - b.line);
    const first = Math.max(lines.filter(({ line }) => line < near).length - linesBefore, 0);
    const texts = source.text.split("\n");
    const rows = lines.slice(first, first + mostRows).flatMap(({ line, code }) =>
      code.slice(0, mostRows).map(({ address, word, text }, index) => {
        const origin = index === 0 ? `${line}: ${texts[line - 1]?.trim().replace(/\s+/g, " ") ?? ""}` : "";
        return row(address === pc ? "changed" : "", hex(address), hex(word), text, element("span", "muted", origin));
      }),
    );
    const empty = hint("Machine code appears here once the program assembles.");
    this.body.replaceChildren(rows.length > 0 ? table(["Address", "Word", "Instruction", "Line"], rows) : empty);
  }
}
