// One submission. The screen shows the teacher everything; paper gets only what the student may see.
import { address, keyOf, latest, pairAddress, remember, submissionWith, thisVisit } from "./addresses.js";
import { nth, outcomeOf, outcomes, pairs, scheme, shown, submissions, text } from "./data.js";
import { counted, h, heading, itemTags, link, note, number, percent, tag } from "./elements.js";
import { lineElements, sourcesOf, withCitations } from "./sources.js";

/**
 * @typedef {import("./data.js").Submission} Submission
 * @typedef {import("./elements.js").Child} Child
 * @typedef {{item: import("./data.js").Item, outcome: import("./data.js").Outcome, steps?: number | null,
 *   sameAs?: string}} Result
 */

/** @param {Result} result */
function resultLine({ item, outcome, steps, sameAs }) {
  return [
    h("span", { class: "grow" }, item.name, itemTags(item)),
    typeof steps === "number" ? h("span", { class: "muted" }, counted(steps, "step")) : "",
    outcome.verdict && tag(outcome.verdict + (sameAs ? `, the same as in ${sameAs}` : ""), outcome.tone),
    h("span", { class: "numeric points" }, `${number(outcome.score)} / ${number(item.points)}`),
  ];
}

/** @param {Result} result @param {(feedback: string) => Child[]} withLinks */
function explanation({ outcome: { comment, feedback, command, pictures }, sameAs }, withLinks) {
  const figures = pictures.map(([alt, source]) =>
    h("figure", {}, h("img", { alt, src: text([source]) }), h("figcaption", {}, alt)),
  );
  return [
    comment.length > 0 ? h("p", { class: "comment lines" }, text(comment)) : "",
    feedback.length > 0 && !sameAs ? h("pre", {}, withLinks(text(feedback))) : "",
    command.length > 0 && !sameAs ? h("pre", { class: "command" }, text(command, " ")) : "",
    figures.length > 0 ? h("div", { class: "pictures" }, figures) : "",
  ].filter(Boolean);
}

/** @param {Result[]} results @param {(result: Result) => Child} draw */
function byGroup(results, draw) {
  return [...new Set(results.map(({ item }) => item.group))].flatMap((group) => [
    h("h2", {}, group || "Tests"),
    h("div", { class: "card results" }, results.filter(({ item }) => item.group === group).map(draw)),
  ]);
}

/** @param {Submission} who @param {(feedback: string) => Child[]} withLinks */
function resultsForTeacher(who, withLinks) {
  const results = scheme.items.map((item, at) => ({ item, outcome: outcomeOf(who, at), steps: who.steps[at] }));
  const firstFailure = results.find(({ outcome }) => !outcome.passed && outcome.feedback.length > 0);
  return byGroup(results, (result) => {
    const more = explanation(result, withLinks);
    if (more.length === 0) return h("div", { class: "result" }, resultLine(result));
    const open = result === firstFailure || result.outcome.comment.length > 0;
    return h("details", open ? { open: "" } : {}, h("summary", { class: "result" }, resultLine(result)), more);
  });
}

/** @param {Submission} who */
function resultsForStudent(who) {
  const results = who.shown.map((at) => {
    const [name, group, points, bonus, sameAs, outcome] = nth(shown, at);
    return { item: { name, group, points, bonus }, outcome: nth(outcomes, outcome), sameAs };
  });
  const plain = (/** @type {string} */ feedback) => [feedback];
  return byGroup(results, (result) =>
    h("div", {}, h("div", { class: "result" }, resultLine(result)), explanation(result, plain)),
  );
}

/** @param {Submission} who */
function adjustments(who) {
  const rows = who.adjustments.map(([reason, points]) =>
    h("div", { class: "result" }, h("span", { class: "grow lines" }, reason), h("span", { class: "numeric" }, points)),
  );
  return rows.length > 0 ? [h("h2", {}, "Adjustments"), h("div", { class: "card results" }, rows)] : [];
}

/** Previous and Next go through the list that the teacher came from. @param {string} key */
function neighbours(key) {
  const listed = [thisVisit().listed, latest.listed].find((each) => each?.keys.includes(key)) ?? {
    address: "#class",
    keys: submissions.map(keyOf),
  };
  latest.listed = listed;
  remember({ listed });
  const place = listed.keys.indexOf(key);
  const step = (/** @type {string | undefined} */ to, /** @type {string} */ label) =>
    to === undefined ? "" : link(address("submission", to), label);
  return h(
    "div",
    { class: "row screen" },
    h("span", { class: "grow" }, link(listed.address, `${place + 1} of ${listed.keys.length} in the list`)),
    step(listed.keys[place - 1], "← Previous"),
    step(listed.keys[place + 1], "Next →"),
  );
}

/** @param {Submission} who */
function similarWork(who) {
  const links = pairs.flatMap((pair) => {
    const [first, second] = pair.who.map((at) => nth(submissions, at));
    const other = first === who ? second : second === who ? first : undefined;
    return other ? [link(pairAddress(pair), `${percent(pair.similarity)} shared with ${other.name}`)] : [];
  });
  return h("p", { class: "links" }, links);
}

/** @param {string[]} keys @returns {Promise<import("./elements.js").View | undefined>} */
export async function submissionView([key = ""]) {
  const who = submissionWith(key);
  if (!who) return undefined;
  const navigation = neighbours(key);
  const files = await sourcesOf(who);
  const lines = files.map(lineElements);
  const lineAddress = (/** @type {number} */ file, /** @type {number} */ line) =>
    `${address("submission", key)}?file=${encodeURIComponent(nth(files, file).name)}&line=${line}`;
  const withLinks = (/** @type {string} */ feedback) =>
    withCitations(feedback, files).map((part) => {
      if (typeof part === "string") return part;
      nth(nth(lines, part.file), part.line - 1).classList.add("cited");
      return link(lineAddress(part.file, part.line), part.label);
    });
  const fileLinks = files.map(({ name }, at) => link(lineAddress(at, 1), name));
  return {
    title: who.name,
    children: [
      navigation,
      h("p", { class: "muted paper" }, scheme.title),
      heading(h("bdi", {}, who.name), who.late ? tag(who.lateness, "warn") : ""),
      h("p", { class: "total" }, `${number(who.score)} / ${number(scheme.max_score)}`),
      h(
        "div",
        { class: "screen" },
        note([who.id && `Id ${who.id}`, ...who.notes].filter(Boolean).join(" · ")),
        files.length > 0 ? h("p", { class: "links muted" }, "Source:", fileLinks) : "",
        similarWork(who),
      ),
      who.problem ? h("p", { class: "problem bad" }, who.problem) : "",
      who.messages.length > 0 ? h("pre", { class: "card" }, withLinks(text(who.messages))) : "",
      ...adjustments(who),
      h("div", { class: "screen" }, resultsForTeacher(who, withLinks)),
      h("div", { class: "paper" }, resultsForStudent(who)),
      ...files.flatMap(({ name }, at) => [h("h2", {}, name), h("div", { class: "card listing" }, nth(lines, at))]),
    ],
    arrive(query) {
      for (const line of lines.flat()) line.removeAttribute("aria-current");
      const wanted = lines[files.findIndex(({ name }) => name === query.get("file"))]?.[Number(query.get("line")) - 1];
      wanted?.setAttribute("aria-current", "true");
      wanted?.scrollIntoView({ block: "center" });
    },
  };
}
