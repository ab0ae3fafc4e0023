// The data that report_html.cpp writes.
/* global document */

/**
 * @typedef {number[]} Pieces Indexes into the texts.
 * @typedef {{name: string, group: string, points: number, bonus: boolean, hidden?: boolean}} Item
 * @typedef {[passed: boolean, score: number, verdict: number, tone: string, unmarked: boolean, feedback: Pieces,
 *   command: Pieces, comment: Pieces, pictures: [caption: string, address: number][]]} StoredOutcome
 * @typedef {[name: string, group: string, points: number, bonus: boolean, sameAs: string, outcome: number]} Shown
 *   An item as its student may see it.
 * @typedef {{name: string, plainName: string, id: string, score: number, late: boolean, lateness: string,
 *   absent: boolean, notes: string[], problem: string, messages: Pieces, marks: number[], steps: (number | null)[],
 *   shown: number[], adjustments: [reason: string, points: string][], sources: string}} Submission
 *   Its marks are indexes into the outcomes.
 * @typedef {[first: number, second: number]} LinePair
 * @typedef {{who: [number, number], similarity: number, ring: number, passages: LinePair[][]}} Pair
 * @typedef {{scheme: {title: string, max_score: number, items: Item[]}, mean: string, submissions: Submission[],
 *   pairs: Pair[], leftOut: {pairs: number, highest: number, within_rings: number, all_below: number},
 *   outcomes: StoredOutcome[], shown: Shown[], texts: string[]}} Data
 * @typedef {(typeof outcomes)[number]} Outcome
 */

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const { scheme, mean, submissions, pairs, leftOut, shown } = data;

/** @template T @param {readonly T[]} list @param {number} index @returns {T} */
export function nth(list, index) {
  const element = list[index];
  if (element === undefined) throw new RangeError("the report's data is damaged");
  return element;
}

export const text = (/** @type {Pieces} */ pieces, separator = "\n") =>
  pieces.map((at) => nth(data.texts, at)).join(separator);

export const outcomes = data.outcomes.map(
  ([passed, score, verdict, tone, unmarked, feedback, command, comment, pictures]) => ({
    passed,
    score,
    verdict: text([verdict]),
    tone,
    unmarked,
    feedback,
    command,
    comment,
    pictures,
  }),
);

export const outcomeOf = (/** @type {Submission} */ who, /** @type {number} */ item) =>
  nth(outcomes, nth(who.marks, item));

/** Those whom the summary of `grade` counts. The others are only rows of the worksheet. */
export const handedIn = submissions.filter((who) => !who.absent);
