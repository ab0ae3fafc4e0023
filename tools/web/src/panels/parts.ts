// Pieces that several of the inspector's views are made of.
import { button, element, type Child } from "../dom.ts";
import type { Place, Provenance } from "../engine/protocol.ts";

export type GoTo = (place: Place) => void;

/** Opens the details of a register or a word of memory, which is named by an expression. */
export type Select = (expression: string, title: string) => void;

export const needsRun = "Press Debug, or pause a running program, to look inside it.";

export function hint(text: string): HTMLElement {
  return element("p", "hint", text);
}

export function placeLink(place: Place | null, goTo: GoTo): Child {
  return place ? button("link", () => goTo(place), `${place.file}:${place.line}`) : "";
}

export function row(className: string, ...cells: Child[]): HTMLElement {
  return element("tr", className, ...cells.map((cell) => element("td", "", cell)));
}

export function table(headings: readonly string[], rows: readonly HTMLElement[]): HTMLElement {
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  return element("table", "", head, ...rows);
}

/** Makes a cell or a row into a button, for the keyboard too. */
export function selectable(item: HTMLElement, select: () => void): HTMLElement {
  item.tabIndex = 0;
  item.classList.add("selectable");
  item.addEventListener("click", select);
  item.addEventListener("keydown", (event) => event.key === "Enter" && select());
  return item;
}

export interface Travel {
  goTo: GoTo;
  goToStep(step: number): void;
}

/** Such as "Written by sum.s:12 at step 40, in the call from sum.s:5." */
export function provenanceText(verb: string, { step, place, macroUse, caller }: Provenance, firstStep: number, travel: Travel): Child[] {
  const link = (at: Place): Child => placeLink(at, travel.goTo);
  return [
    `${verb} by `,
    place ? link(place) : "code that has no source",
    ` at step ${(step - firstStep + 1).toLocaleString("en")}`,
    ...(macroUse ? [", in the macro used at ", link(macroUse)] : caller ? [", in the call from ", link(caller)] : []),
    ". ",
    button("link", () => travel.goToStep(step), "Go back to it"),
  ];
}
