// Lists of places to go to: a label's uses, and the labels of a file.
import { closeDialog, showDialog } from "../dialog.ts";
import { button, element } from "../dom.ts";
import type { Place } from "../engine/protocol.ts";
import type { Location, OutlineEntry } from "../engine/writing.ts";
import { type GoTo, hint } from "../panels/parts.ts";
import type { Source } from "../work/project.ts";

const mostListed = 2000;

export function placeOf({ file, range: { start } }: Location): Place {
  return { file, line: start.line + 1, column: start.character + 1, length: 1 };
}

function item(location: Location, goTo: GoTo, label: string, detail: string, className = ""): HTMLElement {
  const go = (): void => (closeDialog(), goTo(placeOf(location)));
  return button(`quiet place ${className}`, go, element("b", "", label), " ", detail);
}

export function showUses(uses: readonly Location[], sources: readonly Source[], goTo: GoTo): void {
  const lines = new Map(sources.map(({ name, text }) => [name, text.split("\n")]));
  const items = uses.slice(0, mostListed).map((use) => {
    const { line } = use.range.start;
    return item(use, goTo, `${use.file}:${line + 1}`, lines.get(use.file)?.[line]?.trim() ?? "");
  });
  showDialog("Uses", ...(items.length > 0 ? items : [hint("Put the cursor on a label, a macro or a constant first.")]));
}

export function showLabels(outline: readonly OutlineEntry[], goTo: GoTo): void {
  const entry = (each: OutlineEntry, className = ""): HTMLElement => item(each, goTo, each.name, `line ${each.range.start.line + 1}`, className);
  const items = outline.flatMap((each) => [entry(each), ...each.children.map((child) => entry(child, "inner"))]);
  showDialog("Labels", ...(items.length > 0 ? items.slice(0, mostListed) : [hint("This file has no labels.")]));
}
