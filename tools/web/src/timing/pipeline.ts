// The chart of instructions against cycles, the five stages in one of those cycles, and the reason for each stall.
import { element, svg } from "../dom.ts";
import type { Chart, ChartRow } from "../engine/timing.ts";
import { type GoTo, hint, placeLink } from "../panels/parts.ts";

const stageNames = ["IF", "ID", "EX", "MEM", "WB"];
const [width, height, heading] = [36, 24, 30];

const left = (column: number): number => column * width;
const top = (row: number): number => heading + row * height;

function cell(name: string, x: number, y: number): SVGElement {
  if (name === "xx") return svg("ellipse", { class: "bubble", cx: x + width / 2, cy: y + height / 2, rx: 10, ry: 6 });
  const kind = name === "--" ? "stall" : name;
  return svg(
    "g",
    { class: `cell ${kind}` },
    svg("rect", { x: x + 3, y: y + 3, width: width - 6, height: height - 6, rx: kind === "stall" ? 9 : 3 }),
    svg("text", { x: x + width / 2, y: y + height / 2 + 3.5 }, kind),
  );
}

function arrow({ fromRow, toRow, column, register }: Chart["forwards"][number]): SVGElement {
  const [x, from, to] = [left(column), top(fromRow) + height / 2, top(toRow) + height / 2];
  const path = `M${x - 4} ${from}H${x - 1}V${to}H${x + 5}m-4 -3.5l4 3.5l-4 3.5`;
  return svg("path", { class: "forward", d: path }, svg("title", {}, `${register} is forwarded`));
}

function label({ instruction, fate }: ChartRow): HTMLElement {
  const made = element("div", fate, instruction);
  made.title = instruction;
  return made;
}

function stages(chart: Chart, column: number): HTMLElement {
  const { cycle = 0, stages: held = [] } = chart.columns[column] ?? {};
  // A stage may also hold an instruction from before the chart's first row, or after its last.
  const isOutside = (stage: number): boolean => column < stage || column - stage > chart.present;
  const box = (name: string, stage: number): HTMLElement => {
    const row = chart.rows[held[stage] ?? -1];
    return element("div", name, element("b", "", name), element("span", row?.fate ?? "muted", row?.instruction ?? (isOutside(stage) ? "…" : "bubble")));
  };
  return element("div", "", element("h3", "", `In cycle ${cycle.toLocaleString("en")}`), element("div", "stages", ...stageNames.map(box)));
}

function picture(chart: Chart, choose: (column: number) => void): SVGElement {
  const bottom = top(chart.rows.length);
  const columns = chart.columns.map(({ cycle, waits }, column) => {
    const x = left(column) + width / 2;
    const made = svg(
      "g",
      { class: waits > 0 ? "column waits" : "column" },
      svg("title", {}, `Cycle ${cycle}${waits > 0 ? `, and ${waits} more for a miss` : ""}`),
      svg("rect", { x: left(column), y: 0, width, height: bottom }),
      svg("text", { x, y: 12 }, cycle < 10_000 ? String(cycle) : `…${String(cycle).slice(-3)}`),
      svg("text", { x, y: 25 }, waits > 0 ? `+${waits}` : ""),
    );
    made.addEventListener("click", () => choose(column));
    return made;
  });
  const rows = chart.rows.map(({ fate, firstColumn, cells }, row) =>
    svg("g", { class: `chart-row ${fate}` }, ...cells.map((name, index) => cell(name, left(firstColumn + index), top(row)))),
  );
  const size = { width: left(chart.columns.length), height: bottom };
  return svg("svg", { ...size, role: "img", "aria-label": "Instructions against cycles" }, ...columns, ...rows, ...chart.forwards.map(arrow));
}

export function showPipeline(into: HTMLElement, chart: Chart, goTo: GoTo): void {
  if (chart.rows.length === 0) return into.replaceChildren(hint("Press Step, and each instruction appears here."));
  const now = element("div");
  const choose = (column: number): void => {
    now.replaceChildren(stages(chart, column));
    drawn.querySelectorAll(".column").forEach((each, index) => each.classList.toggle("chosen", index === column));
  };
  const drawn = picture(chart, choose);
  const scroller = element("div", "chart", element("div", "chart-labels", ...chart.rows.map(label)), drawn);
  const latestFirst = [...chart.rows].reverse();
  const reasons = latestFirst.flatMap(({ reasons: all, place, fate }) =>
    all.map((reason) => element("p", "reason", fate === "ran" ? placeLink(place, goTo) : "", " ", reason)),
  );
  scroller.tabIndex = 0;
  into.replaceChildren(now, scroller, ...reasons);
  choose(chart.present);
  scroller.scrollLeft = left(chart.present - 3);
}
