// Two students' sources side by side, with each counted instruction level with its partner.
import { person, submissionWith } from "./addresses.js";
import { nth, pairs, submissions } from "./data.js";
import { h, heading, note, percent } from "./elements.js";
import { caution } from "./pairs_view.js";
import { lineElements, sourcesOf } from "./sources.js";

/** @typedef {import("./data.js").LinePair} LinePair @typedef {Awaited<ReturnType<typeof sideOf>>} Side */

const marginAbovePassage = 48;

/** Passages count lines through all of a student's files. @param {import("./data.js").Submission} who */
async function sideOf(who) {
  const files = await sourcesOf(who);
  const pane = h("div", { class: "card listing pane", tabindex: "0", role: "region", "aria-label": who.name });
  const lines = files.flatMap((file) => {
    const elements = lineElements(file);
    pane.append(h("p", {}, file.name));
    for (const element of elements) pane.append(element);
    return elements.map((element, at) => ({ element, file: file.name, number: at + 1 }));
  });
  const title = h("h2", {}, person(who), " ", h("span", { class: "muted" }, files.map(({ name }) => name).join(", ")));
  return { title, pane, line: (/** @type {number} */ number) => nth(lines, number - 1), size: lines.length };
}

/**
 * Where two instructions follow one another on both sides, the side with fewer lines between them gets a gap.
 * @param {Side[]} sides @param {LinePair[]} matched In the order of the first side.
 */
function addGaps(sides, matched) {
  const inSecond = [...matched].sort((a, b) => a[1] - b[1]);
  const before = new Map(inSecond.map((lines, at) => [lines, inSecond[at - 1]]));
  const topOf = (/** @type {LinePair} */ lines, /** @type {number} */ side) =>
    nth(sides, side).line(nth(lines, side)).element.offsetTop;
  const gaps = matched.flatMap((lines, at) => {
    const previous = matched[at - 1];
    if (!previous || before.get(lines) !== previous) return [];
    const lead = topOf(lines, 0) - topOf(previous, 0) - (topOf(lines, 1) - topOf(previous, 1));
    const side = lead > 0 ? 1 : 0;
    return lead === 0 ? [] : [{ element: nth(sides, side).line(lines[side]).element, size: Math.abs(lead) }];
  });
  for (const { element, size } of gaps) element.style.marginTop = `${size}px`;
}

/** Scrolling one pane brings the other to the partner of its topmost match. @param {Side[]} sides @param {LinePair[]} matched */
function scrollTogether(sides, matched) {
  /** Where the script last put each pane, since that too is reported as a scroll. @type {Map<Side, number>} */
  const placed = new Map();
  const place = (/** @type {Side} */ side, /** @type {number} */ top) => {
    side.pane.scrollTop = top;
    placed.set(side, side.pane.scrollTop);
  };
  sides.forEach((side, at) => {
    const other = nth(sides, 1 - at);
    const inOrder = [...matched].sort((a, b) => nth(a, at) - nth(b, at));
    const topOf = (/** @type {LinePair} */ lines) => side.line(nth(lines, at)).element.offsetTop;
    side.pane.onscroll = () => {
      const top = side.pane.scrollTop;
      if (placed.get(side) === top) return;
      placed.delete(side);
      const anchor = inOrder.find((lines) => topOf(lines) >= top) ?? inOrder.at(-1);
      if (anchor) place(other, top + other.line(nth(anchor, 1 - at)).element.offsetTop - topOf(anchor));
    };
  });
  return (/** @type {LinePair} */ lines) =>
    sides.forEach((side, at) => place(side, side.line(nth(lines, at)).element.offsetTop - marginAbovePassage));
}

/** @param {string[]} keys @returns {Promise<import("./elements.js").View | undefined>} */
export async function comparisonView(keys) {
  const wanted = keys.map(submissionWith);
  const pair = pairs.find(({ who }) => who.every((at) => wanted.includes(nth(submissions, at))));
  if (!pair) return undefined;
  const sides = await Promise.all(pair.who.map((at) => sideOf(nth(submissions, at))));
  const matched = pair.passages.flat();
  const goTo = scrollTogether(sides, matched);
  const buttons = pair.passages.map((passage, index) => {
    const ranges = sides.map((side, at) => {
      const lines = passage.map((each) => side.line(nth(each, at)));
      for (const { element } of lines) element.className = `shared shade${index % 3}`;
      nth(lines, 0).element.setAttribute("data-passage", String(index + 1));
      return `${nth(lines, 0).file} ${nth(lines, 0).number}–${nth(lines, lines.length - 1).number}`;
    });
    const button = h("button", { class: `shade${index % 3}` }, `${index + 1}: ${ranges.join(" and ")}`);
    button.onclick = () => goTo(nth(passage, 0));
    return button;
  });
  const shaded = sides.map((side, at) => `${new Set(matched.map((lines) => lines[at])).size} of ${side.size}`);
  const title = `${percent(pair.similarity)} of their own code is shared`;
  const panes = h("div", { class: "sides" }, ...sides.map((side) => side.title), ...sides.map((side) => side.pane));
  return {
    title,
    children: [
      heading(title),
      caution(),
      note(`Shaded: ${shaded.join(" and ")} lines. Given code, and code that most of the class has, is not counted.`),
      h("div", { class: "passages" }, buttons),
      panes,
    ],
    arrive() {
      addGaps(sides, matched);
      if (matched[0]) goTo(matched[0]);
    },
  };
}
