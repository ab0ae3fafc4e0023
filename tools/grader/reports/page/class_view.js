// The class's figures, each of which filters the list of submissions below them.
import { person, rememberList } from "./addresses.js";
import { handedIn, mean, nth, outcomes, scheme, submissions } from "./data.js";
import { h, heading, link, meter, note, number, tag } from "./elements.js";
import { table } from "./table.js";

/**
 * @typedef {import("./data.js").Submission} Submission
 * @typedef {{id: string, label: string, meaning: string, rows: Submission[], value?: string}} Figure
 *   Without a value, it shows the number of its rows.
 */

/** @param {Submission[]} rows @param {import("./table.js").Column<Submission>[]} columns */
export function submissionsTable(rows, columns) {
  const score = (/** @type {Submission} */ who) => meter(who.score / scheme.max_score, number(who.score));
  return table(
    rows,
    [
      { title: "Submission", key: (who) => who.name, show: person, style: "name" },
      { title: `Score of ${number(scheme.max_score)}`, key: (who) => who.score, show: score },
      ...columns,
    ],
    { hint: "Filter by name or id", names: (who) => `${who.name} ${who.id}`, onDraw: rememberList },
  );
}

/** @type {(id: string, label: string, meaning: string, keep: (who: Submission) => unknown, value?: string) => Figure} */
const figure = (id, label, meaning, keep, value) => ({ id, label, meaning, rows: handedIn.filter(keep), value });

/** @returns {Figure[]} */
function figures() {
  const scores = handedIn.map((who) => who.score).sort((a, b) => a - b);
  const size = scores.length;
  const exactMean = Number((scores.reduce((sum, score) => sum + score, 0) / size).toFixed(8));
  const median = size > 0 ? (nth(scores, (size - 1) >> 1) + nth(scores, size >> 1)) / 2 : 0;
  const lateKnown = handedIn.some((who) => who.lateness !== "not known");
  const whenAny = [
    figure("unmarked", "To mark by hand", "Waiting for a mark", (who) =>
      who.marks.some((at) => nth(outcomes, at).unmarked),
    ),
    figure("adjusted", "Adjusted", "With adjustments", (who) => who.adjustments.length > 0),
    { id: "absent", label: "Not handed in", meaning: "Not handed in", rows: submissions.filter((who) => who.absent) },
  ];
  return [
    figure("all", "Submissions", "Handed in", () => true),
    figure("mean", "Mean", "Below the mean", (who) => who.score < exactMean, mean || "–"),
    figure("median", "Median", "Below the median", (who) => who.score < median, size > 0 ? number(median) : "–"),
    figure("full", `${number(scheme.max_score)} or more`, "Full marks or more", (who) => who.score >= scheme.max_score),
    figure("problem", "Could not run", "Could not run", (who) => who.problem),
    figure("late", "Late", "Late", (who) => who.late, lateKnown ? undefined : "–"),
    ...whenAny.filter(({ rows }) => rows.length > 0),
  ];
}

/** Tenths of the maximum, and a last one for full marks or more. */
function tenths() {
  const edge = (/** @type {number} */ bin) => Number(number((scheme.max_score * bin) / 10));
  return Array.from({ length: 11 }, (_, bin) =>
    figure(
      `tenth-${bin}`,
      `${edge(bin)}+`,
      bin < 10 ? `From ${edge(bin)} to under ${edge(bin + 1)}` : "Full marks or more",
      ({ score }) => (bin === 0 || score >= edge(bin)) && (bin === 10 || score < edge(bin + 1)),
    ),
  );
}

/** @param {string[]} _keys @param {URLSearchParams} query @returns {import("./elements.js").View} */
export function classView(_keys, query) {
  const [cards, bins] = [figures(), tenths()];
  const chosen = [...cards, ...bins].find(({ id }) => id === query.get("show"));
  const filterBy = (/** @type {Figure} */ each) => ({
    href: `#class?show=${each.id}`,
    title: `List: ${each.meaning.toLowerCase()}`,
    "aria-current": String(each === chosen),
  });
  const card = (/** @type {Figure} */ each) =>
    h(
      "a",
      { class: "card", ...filterBy(each) },
      h("span", { class: "muted" }, each.label),
      " ",
      h("strong", {}, each.value ?? String(each.rows.length)),
    );
  const tallest = Math.max(1, ...bins.map(({ rows }) => rows.length));
  const bar = (/** @type {Figure} */ each) =>
    h(
      "a",
      filterBy(each),
      h("span", {}, String(each.rows.length)),
      h("span", { class: "bar", style: `height:${(each.rows.length / tallest) * 6}rem` }),
      h("span", { class: "muted" }, each.label),
    );
  const remarks = (/** @type {Submission} */ who) =>
    [who.problem, ...who.notes, ...who.adjustments.map(([reason]) => reason)].filter(Boolean).join("; ");
  const list = submissionsTable(chosen?.rows ?? submissions, [
    { title: "Passed", style: "numeric", key: (who) => who.marks.filter((at) => nth(outcomes, at).passed).length },
    {
      title: "Late",
      style: "brief",
      key: (who) => (who.late ? "late" : who.lateness),
      show: (who) => (who.late ? tag(who.lateness, "warn") : who.lateness),
    },
    { title: "Remarks", style: "prose", key: remarks },
  ]);
  const listHeading = h(
    "h2",
    {},
    chosen ? [`${chosen.meaning}: ${chosen.rows.length} · `, link("#class", "Show everyone")] : "Submissions",
  );
  return {
    title: "Class overview",
    children: [
      heading("Class overview"),
      h("div", { class: "figures" }, cards.map(card)),
      handedIn.length < submissions.length ? note("The figures leave out those who handed in nothing.") : "",
      h("h2", {}, "Scores"),
      h("div", { class: "card histogram", role: "group", "aria-label": "Submissions by score" }, bins.map(bar)),
      listHeading,
      list,
    ],
    arrive: () => chosen && listHeading.scrollIntoView(),
  };
}
