// The register or word that was clicked: its value, who wrote it, and a field to change it.
import { button, byId, type Child, element, field, onEnter } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { State } from "../engine/protocol.ts";
import { messageOf } from "../notice.ts";
import { valueText } from "./numbers.ts";
import { provenanceText, type Travel } from "./parts.ts";

/** In steps. A longer past is searched only on request, since that may take seconds. */
const longestQuickSearch = 5_000_000;

export class Detail {
  private readonly box = byId("detail");
  private readonly summary = element("p");
  private readonly answer = element("p");
  private readonly input = field("New value", "New value");
  private expression = "";
  private title = "";
  private state: State | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly travel: Travel,
    watch: (expression: string) => void,
  ) {
    const set = (): void => void this.tell(this.set());
    const close = button("quiet", () => (this.box.hidden = true), "Close");
    onEnter(this.input, set);
    const tools = element("div", "row", this.input, button("", set, "Set"), button("", () => watch(this.expression), "Watch"), close);
    this.box.append(this.summary, this.answer, tools);
  }

  select(expression: string, title: string): void {
    [this.expression, this.title, this.input.value] = [expression, title, ""];
    this.box.hidden = false;
    this.box.scrollIntoView({ block: "nearest" });
    this.draw((this.state?.step ?? 0) <= longestQuickSearch);
  }

  show(state: State | undefined): void {
    const moved = state?.registers !== this.state?.registers;
    this.state = state;
    if (!state) this.box.hidden = true;
    if (moved && !this.box.hidden) this.draw(false);
  }

  private draw(search: boolean): void {
    const show = (text: string): void => this.summary.replaceChildren(element("b", "", this.title), ` = ${text}`);
    this.engine.request("evaluate", this.expression).then(valueText, messageOf).then(show, () => undefined);
    if (search) void this.tell(this.whoWrote());
    else this.answer.replaceChildren(button("link", () => void this.tell(this.whoWrote()), "Who wrote this?"));
  }

  private async tell(task: Promise<Child[] | undefined>): Promise<void> {
    const words = await task.catch((error) => [element("span", "error", messageOf(error))]);
    if (words) this.answer.replaceChildren(...words);
  }

  private async whoWrote(): Promise<Child[]> {
    this.answer.replaceChildren("Searching…");
    const found = await this.engine.request("whoWrote", this.expression);
    return found ? provenanceText("Written", found, this.state?.firstStep ?? 0, this.travel) : ["No instruction of the program has written it."];
  }

  private async set(): Promise<undefined> {
    await this.engine.request("assign", this.expression, this.input.value);
    this.input.value = "";
    return undefined;
  }
}
