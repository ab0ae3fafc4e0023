// The rings and pairs that share code, and what is left out.
import { pairAddress, person } from "./addresses.js";
import { leftOut, nth, pairs, submissions } from "./data.js";
import { counted, h, heading, link, meter, note, percent } from "./elements.js";
import { table } from "./table.js";

/** @typedef {{pairs: import("./data.js").Pair[], members: import("./data.js").Submission[]}} Group */

export const caution = () =>
  note("Shared code is evidence, not a verdict. Short tasks and common examples also lead to it: read both programs.");

/** Each ring, and each pair outside one, with the closest first. @returns {Group[]} */
function groups() {
  /** @type {Map<unknown, import("./data.js").Pair[]>} */
  const found = new Map();
  for (const pair of pairs) found.set(pair.ring || pair, [...(found.get(pair.ring || pair) ?? []), pair]);
  return [...found.values()].map((own) => ({
    pairs: own,
    members: [...new Set(own.flatMap((pair) => pair.who))].sort((a, b) => a - b).map((at) => nth(submissions, at)),
  }));
}

function whatIsLeftOut() {
  const more = `Left out: ${counted(leftOut.pairs, "more pair")}, of ${percent(leftOut.highest)} or less.`;
  return [
    leftOut.pairs > 0 ? `${more} Grade with a larger --pairs to see them.` : "Every ring and pair found is listed.",
    leftOut.within_rings > 0 ? `Large rings leave out ${counted(leftOut.within_rings, "pair")}, but no member.` : "",
    `Pairs under ${percent(leftOut.all_below)} are never listed.`,
  ].join(" ");
}

/** @param {Group} group */
function comparisons(group) {
  if (group.members.length === 2) return link(pairAddress(nth(group.pairs, 0)), "Compare");
  const rows = group.pairs.map((pair) => {
    const names = pair.who.map((at) => nth(submissions, at).name).join(" and ");
    return h("div", {}, link(pairAddress(pair), `${percent(pair.similarity)}: ${names}`));
  });
  return h("details", {}, h("summary", {}, counted(rows.length, "pair")), rows);
}

/** @returns {import("./elements.js").View} */
export function pairsView() {
  const highest = (/** @type {Group} */ group) => nth(group.pairs, 0).similarity;
  /** @param {Group} group */
  const range = (group) =>
    [...new Set([nth(group.pairs, group.pairs.length - 1).similarity, highest(group)].map(percent))].join("–");
  const list = table(
    groups(),
    [
      {
        title: "Who",
        style: "name",
        key: ({ members }) => members.length,
        show: ({ members }) =>
          h(
            "span",
            { class: "links" },
            members.length > 2 ? h("strong", {}, `Ring of ${members.length}`) : "",
            members.map(person),
          ),
      },
      { title: "Shared", key: highest, show: (group) => meter(highest(group), range(group)) },
      { title: "Side by side", key: (group) => group.pairs.length, show: comparisons },
    ],
    { hint: "Filter by name or id", names: ({ members }) => members.map((who) => `${who.name} ${who.id}`).join(" ") },
  );
  return { title: "Similar pairs", children: [heading("Similar pairs"), caution(), note(whatIsLeftOut()), list] };
}
