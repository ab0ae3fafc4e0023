// Pieces that several of the inspector's views are made of.
import { button, element, type Child } from "../dom.ts";
import type { Place } from "../engine/protocol.ts";

export type GoTo = (place: Place) => void;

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
