// A cache as sets and ways, the predictor's table, and the totals.
import { type Child, element, hex } from "../dom.ts";
import type { CacheView, PredictorView, TimingState } from "../engine/timing.ts";
import { type GoTo, hint, placeLink, row, table } from "../panels/parts.ts";

function splitAddress(address: number, { indexBits, offsetBits }: CacheView): HTMLElement {
  const bits = address.toString(2).padStart(32, "0");
  const tagBits = 32 - indexBits - offsetBits;
  const parts = { tag: bits.slice(0, tagBits), index: bits.slice(tagBits, 32 - offsetBits), offset: bits.slice(32 - offsetBits) };
  const field = ([name, digits]: [string, string]): Child =>
    digits && element("div", name, element("code", "", digits), element("span", "", name));
  return element("div", "address", ...Object.entries(parts).map(field));
}

export function cacheView(name: string, cache: CacheView): Child[] {
  const { description, address, missed, lastAccess, isWhole, firstSet, firstWay, sets } = cache;
  const outcome = missed ? "missed" : "hit";
  const line = (held: CacheView["sets"][number][number]): HTMLElement => {
    if (!held) return element("span", "muted", "empty");
    const made = element("span", held.isLast ? outcome : "", `0x${held.tag.toString(16)}${held.dirty ? " dirty" : ""}`);
    made.title = `The block at 0x${hex(held.address)}`;
    return made;
  };
  const ways = (sets[0] ?? []).map((_, way) => `Way ${firstWay + way}`);
  return [
    element("h3", "", `${name} `, element("span", "muted", description)),
    address === null ? "" : splitAddress(address, cache),
    element("p", address === null ? "muted" : `last-access ${outcome}`, lastAccess),
    element("div", "sets", table(["Set", ...ways], sets.map((lines, set) => row("", String(firstSet + set), ...lines.map(line))))),
    isWhole ? "" : hint("Only the part round the last access is shown."),
  ];
}

export function predictorView({ description, entries }: PredictorView, goTo: GoTo): Child[] {
  const rows = entries.map(({ index, state, right, wrong, isLast, branch }) =>
    row(isLast ? "changed" : "", String(index), state, String(right), String(wrong), placeLink(branch, goTo)),
  );
  return [element("h3", "", "Predictor ", element("span", "muted", description)), table(["Entry", "Predicts", "Right", "Wrong", "Branch"], rows)];
}

export function totalsView({ figures, cpi }: TimingState): Child[] {
  const rows = figures.map(({ name, count, isDetail }) => row("", `${isDetail ? "  " : ""}${name}`, count.toLocaleString("en")));
  return [element("table", "", row("", "cycles per instruction", cpi), ...rows)];
}
