// The calls under way, each with the words of its frame.
import { button, byId, count, element, hex } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { MemoryWord, StackFrame, State } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { type GoTo, hint, needsRun, placeLink, row, type Select, selectable } from "./parts.ts";

const framesAtOnce = 100;

export interface StackActions {
  goTo: GoTo;
  select: Select;
  showMemory(address: number): void;
}

/** Says what a fast run has left unknown, and offers to find it out. */
export function unobservedHint({ observedSince, firstStep }: State, what: string, engine: Engine): HTMLElement | "" {
  if (observedSince <= firstStep) return "";
  const replay = button("link", () => attempt(engine.request("observeAll")), "Replay them with the checks");
  return element("p", "hint", `The first ${count(observedSince - firstStep, "step")} ran at full speed, so ${what} there are not known. `, replay);
}

export class Stack {
  private state: State | undefined;
  private most = framesAtOnce;

  constructor(
    private readonly engine: Engine,
    private readonly actions: StackActions,
  ) {}

  show(state: State | undefined): void {
    if (state && state === this.state) return;
    this.state = state;
    this.most = framesAtOnce;
    if (state) this.draw(state).catch(() => undefined); // It fails only if the run has been replaced.
    else byId("stack").replaceChildren(hint(needsRun));
  }

  private async draw(state: State): Promise<void> {
    const { frames, more } = await this.engine.request("stack", this.most);
    if (state !== this.state) return;
    const top = state.registers.find(({ name }) => name === "$sp")?.value ?? 0;
    const showMore = (): void => {
      this.most += framesAtOnce;
      attempt(this.draw(state));
    };
    byId("stack").replaceChildren(
      unobservedHint(state, "calls", this.engine),
      ...frames.map((frame) => this.frame(frame, top)),
      more > 0 ? element("p", "", button("link", showMore, count(more, "more frame"))) : "",
    );
  }

  private frame({ function: name, place, words, moreWords }: StackFrame, top: number): HTMLElement {
    const wordRow = ({ address, value, note }: MemoryWord): HTMLElement => {
      const slot = `${address - top}($sp)`;
      const line = row("", hex(address), slot, ...(value === null ? [] : [hex(value), String(value | 0), note]));
      return selectable(line, () => this.actions.select(`word(0x${hex(address)})`, hex(address)));
    };
    const rest = (words.at(-1)?.address ?? 0) + 4;
    return element(
      "div",
      "frame",
      element("h3", "", name ?? "Earlier calls", " ", placeLink(place, this.actions.goTo)),
      words.length > 0 ? element("table", "", ...words.map(wordRow)) : element("span", "muted", "Nothing on the stack"),
      moreWords > 0 ? button("link", () => this.actions.showMemory(rest), count(moreWords, "more word")) : "",
    );
  }
}
