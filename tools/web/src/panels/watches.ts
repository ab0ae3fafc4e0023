// Expressions that are shown at each stop, and the breakpoints with their conditions.
import { button, byId, checkbox, element, field, onEnter } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { State, Stop } from "../engine/protocol.ts";
import { messageOf } from "../notice.ts";
import type { Breakpoint, Project, Source, Watch } from "../work/project.ts";
import { valueText } from "./numbers.ts";
import { type GoTo, hint, placeLink } from "./parts.ts";

export interface WatchListener {
  project(): Project;
  goTo: GoTo;
  setBreakpoints(source: Source, breakpoints: Breakpoint[]): void;
  stopsChanged(): void;
}

/** In the order of a state's `stopProblems`. */
function stopsByOwner({ sources, watches }: Project): Map<Breakpoint | Watch, Stop> {
  return new Map<Breakpoint | Watch, Stop>([
    ...sources.flatMap(({ name, breakpoints }) => breakpoints.map((each) => [each, { file: name, ...each }] as const)),
    ...watches.filter(({ stops }) => stops).map((each) => [each, { watch: each.expression }] as const),
  ]);
}

export function stopsOf(project: Project): Stop[] {
  return [...stopsByOwner(project).values()];
}

function removeButton(name: string, remove: () => void): HTMLElement {
  const made = button("quiet", remove, "✕");
  made.setAttribute("aria-label", `Remove ${name}`);
  return made;
}

export class Watches {
  private readonly body = element("div");
  private drawn = "";
  private values = new Map<string, HTMLElement>();

  constructor(
    private readonly engine: Engine,
    private readonly listener: WatchListener,
  ) {
    const input = field("Expression to watch", "$t0, total or items[2]");
    const add = (): void => {
      this.add(input.value.trim());
      input.value = "";
    };
    onEnter(input, add);
    byId("watch").append(element("div", "tools", input, button("", add, "Add")), this.body);
  }

  add(expression: string): void {
    const { watches } = this.listener.project();
    if (expression && !watches.some((each) => each.expression === expression)) watches.push({ expression, stops: false });
    this.listener.stopsChanged();
  }

  /** The rows stay while only values change, so that a field keeps its focus. */
  show(state: State | undefined): void {
    const project = this.listener.project();
    const wanted = JSON.stringify([project.id, project.watches, stopsOf(project), state?.stopProblems]);
    if (wanted !== this.drawn) this.drawRows(project, state?.stopProblems ?? []);
    this.drawn = wanted;
    for (const [expression, cell] of this.values) {
      const show = (text: string): void => {
        if (cell.textContent !== text || cell.dataset.step !== String(state?.step)) cell.classList.toggle("changed", ![text, ""].includes(cell.textContent ?? ""));
        cell.dataset.step = String(state?.step);
        cell.textContent = text;
      };
      if (state) void this.engine.request("evaluate", expression).then(valueText, messageOf).then(show);
      else cell.textContent = "";
    }
  }

  private drawRows(project: Project, stopProblems: readonly string[]): void {
    const problems = new Map([...stopsByOwner(project).keys()].map((owner, index) => [owner, stopProblems[index]]));
    const withProblem = (line: HTMLElement, owner: Breakpoint | Watch): HTMLElement =>
      element("div", "", line, problems.get(owner) ? element("p", "error", problems.get(owner) ?? "") : "");
    this.values = new Map();
    const watches = project.watches.map((watch) => withProblem(this.watchRow(watch), watch));
    const breakpoints = project.sources.flatMap((source) => source.breakpoints.map((each) => withProblem(this.breakpointRow(source, each), each)));
    this.body.replaceChildren(
      ...(watches.length > 0 ? watches : [hint("Add a register, a label or an expression, to see it at each step.")]),
      element("h3", "", "Breakpoints"),
      ...(breakpoints.length > 0 ? breakpoints : [hint("Click a line's number to stop there.")]),
    );
  }

  private watchRow({ expression, stops }: Watch): HTMLElement {
    const value = element("span", "grow");
    const change = (changed: (watch: Watch) => Watch[]): void => {
      const project = this.listener.project();
      project.watches = project.watches.flatMap((each) => (each.expression === expression ? changed(each) : [each]));
      this.listener.stopsChanged();
    };
    this.values.set(expression, value);
    const stopping = checkbox("Stop on change", stops, (checked) => change((watch) => [{ ...watch, stops: checked }]));
    return element("div", "row watched", element("b", "", expression), value, stopping, removeButton(expression, () => change(() => [])));
  }

  private breakpointRow(source: Source, { line, condition }: Breakpoint): HTMLElement {
    const change = (changed: Breakpoint[]): void =>
      this.listener.setBreakpoints(source, source.breakpoints.flatMap((each) => (each.line === line ? changed : [each])));
    const input = Object.assign(field(`Condition at ${source.name}:${line}`, "Always, or when $t0 == 5"), { value: condition ?? "", className: "grow" });
    input.addEventListener("change", () => setTimeout(() => change([input.value.trim() ? { line, condition: input.value.trim() } : { line }])));
    const place = placeLink({ file: source.name, line, column: 1, length: 0 }, this.listener.goTo);
    return element("div", "row", place, input, removeButton(`the breakpoint at ${source.name}:${line}`, () => change([])));
  }
}
