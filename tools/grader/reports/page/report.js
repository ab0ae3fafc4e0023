// Draws the view that the address names. Data reaches the page only as text nodes, never as markup.
/* global document, location, window */

/**
 * @typedef {number[]} Pieces Indexes into the texts.
 * @typedef {{name: string, group: string, points: number, bonus: boolean, hidden: boolean}} Item
 * @typedef {[passed: boolean, score: number, verdict: number, feedback: Pieces, command: Pieces]} Outcome
 * @typedef {{name: string, id: string, score: number, late: boolean, lateness: string, notes: string[],
 *   problem: string, messages: Pieces, marks: number[]}} Submission Its marks are indexes into the outcomes.
 * @typedef {[from: number, to: number]} Lines
 * @typedef {{who: [number, number], similarity: number, sources: Pieces[], passages: Lines[][]}} Pair
 * @typedef {{scheme: {title: string, max_score: number, items: Item[]}, submissions: Submission[], pairs: Pair[],
 *   outcomes: Outcome[], texts: string[]}} Data
 * @typedef {Node | string} Child
 */
/**
 * @template Row
 * @typedef {{title: string, key: (row: Row) => string | number, show?: (row: Row) => Child, numeric?: boolean}} Column
 */

/** @type {Data} */
const { scheme, submissions, pairs, outcomes, texts } = JSON.parse(document.getElementById("data")?.textContent ?? "");
const everyone = submissions.map((submission, index) => ({ ...submission, index }));
const collator = new Intl.Collator(undefined, { numeric: true });
const rowsAtOnce = 100;

/** @template T @param {T[]} list @param {number} index @returns {T} */
function nth(list, index) {
  const element = list[index];
  if (element === undefined) throw new RangeError("the report's data is damaged");
  return element;
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Record<string, string>,
 *   ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
const h = (tag, attributes = {}, ...children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
};

const number = (/** @type {number} */ value) => String(Math.round(value * 100) / 100);
const percent = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;
const text = (/** @type {Pieces} */ pieces, separator = "\n") => pieces.map((at) => nth(texts, at)).join(separator);
const link = (/** @type {string} */ route, /** @type {Child} */ label) => h("a", { href: `#${route}` }, label);
const person = (/** @type {number} */ index) => link(`submission/${index}`, h("bdi", {}, nth(submissions, index).name));
const tag = (/** @type {string} */ label, kind = "") => h("span", { class: `tag ${kind}` }, label);
const note = (/** @type {Child[]} */ ...children) => h("p", { class: "muted" }, ...children);
const heading = (/** @type {Child[]} */ ...children) => h("h1", { tabindex: "-1" }, ...children);
const outcomeOf = (/** @type {Submission} */ who, /** @type {number} */ item) => nth(outcomes, nth(who.marks, item));
const itemTags = (/** @type {Item} */ item) => [item.bonus ? tag("bonus") : "", item.hidden ? tag("hidden") : ""];

/** @param {number} share @param {string} label */
function meter(share, label) {
  const bar = h("span", { class: "track" }, h("span", { style: `width:${percent(Math.min(share, 1) || 0)}` }));
  return h("span", { class: "meter" }, bar, h("span", {}, label));
}

/**
 * A table that sorts and filters all its rows, but draws only the first few.
 * @template Row @param {Row[]} rows @param {Column<Row>[]} columns
 */
function table(rows, columns) {
  const filter = h("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the table" });
  const count = h("span", { class: "muted", role: "status" });
  const more = h("button", { class: "more" }, "Show more");
  const body = h("tbody");
  const fold = (/** @type {string} */ words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  /** @type {{row: Row, words?: string}[]} */
  const entries = rows.map((row) => ({ row }));
  let limit = rowsAtOnce;

  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      {},
      ...columns.map((c) => h("td", { class: c.numeric ? "numeric" : "" }, c.show?.(row) ?? `${c.key(row)}`)),
    );
  const draw = () => {
    const wanted = fold(filter.value).split(" ").filter(Boolean);
    const found = entries.filter((entry) =>
      wanted.every((word) => (entry.words ??= fold(columns.map((c) => c.key(entry.row)).join(" "))).includes(word)),
    );
    body.replaceChildren(...found.slice(0, limit).map((entry) => line(entry.row)));
    count.textContent = `${Math.min(limit, found.length)} of ${found.length} shown`;
    more.hidden = found.length <= limit;
  };
  const headers = columns.map((column) => {
    const button = h("button", {}, column.title);
    const header = h("th", { scope: "col", class: column.numeric ? "numeric" : "" }, button);
    button.onclick = () => {
      const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const other of headers) other.removeAttribute("aria-sort");
      header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      entries.sort((left, right) => {
        const [a, b] = [column.key(left.row), column.key(right.row)];
        return sign * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
      });
      draw();
    };
    return header;
  });
  filter.oninput = draw;
  more.onclick = () => {
    const firstNew = limit;
    limit *= 2;
    draw();
    body.rows[firstNew]?.querySelector("a")?.focus();
  };
  draw();
  const grid = h("table", {}, h("thead", {}, h("tr", {}, ...headers)), body);
  return h("section", {}, h("div", { class: "row" }, filter, count), h("div", { class: "card scroll" }, grid), more);
}

// Tenths of the maximum, and a last bar for full marks or more.
function histogram() {
  const counts = Array(11).fill(0);
  for (const { score } of submissions) {
    counts[score >= scheme.max_score ? 10 : Math.max(0, Math.floor((score * 10) / scheme.max_score))]++;
  }
  const tallest = Math.max(1, ...counts);
  const edge = (/** @type {number} */ bin) => number((scheme.max_score * bin) / 10);
  const bars = counts.map((count, bin) =>
    h(
      "li",
      { title: bin < 10 ? `From ${edge(bin)} to under ${edge(bin + 1)}` : "Full marks or more" },
      h("span", {}, String(count)),
      h("span", { class: "bar", style: `height:${(count / tallest) * 8}rem` }),
      h("span", { class: "muted" }, `${edge(bin)}+`),
    ),
  );
  return h("ol", { class: "card histogram", "aria-label": "Submissions by score" }, ...bars);
}

function figures() {
  const scores = submissions.map((who) => who.score).sort((a, b) => a - b);
  const size = scores.length;
  const median = size > 0 ? (nth(scores, (size - 1) >> 1) + nth(scores, size >> 1)) / 2 : NaN;
  const shown = {
    Submissions: size,
    Mean: scores.reduce((sum, score) => sum + score, 0) / size,
    Median: median,
    [`${number(scheme.max_score)} or more`]: scores.filter((score) => score >= scheme.max_score).length,
    "Could not run": submissions.filter((who) => who.problem).length,
    Late: submissions.some((who) => who.lateness !== "not known") ? submissions.filter((who) => who.late).length : NaN,
  };
  const cards = Object.entries(shown).map(([name, value]) =>
    h("div", { class: "card" }, h("dt", { class: "muted" }, name), h("dd", {}, isNaN(value) ? "–" : number(value))),
  );
  return h("dl", { class: "figures" }, ...cards);
}

/** @param {Submission} who */
const remarks = (who) => [who.problem, ...who.notes].filter(Boolean).join("; ");
/** @type {Column<(typeof everyone)[number]>[]} */
const nameAndScore = [
  { title: "Submission", key: (who) => who.name, show: (who) => person(who.index) },
  {
    title: `Score of ${number(scheme.max_score)}`,
    key: (who) => who.score,
    show: (who) => meter(who.score / scheme.max_score, number(who.score)),
  },
];

function overview() {
  return [
    heading("Class overview"),
    figures(),
    h("h2", {}, "Scores"),
    histogram(),
    h("h2", {}, "Submissions"),
    table(everyone, [
      ...nameAndScore,
      { title: "Passed", numeric: true, key: (who) => who.marks.filter((at) => nth(outcomes, at)[0]).length },
      {
        title: "Late",
        key: (who) => (who.late ? "late" : who.lateness),
        show: (who) => (who.late ? tag(who.lateness, "warn") : who.lateness),
      },
      { title: "Remarks", key: remarks },
    ]),
  ];
}

function testsView() {
  const rows = scheme.items.map((item, index) => {
    /** @type {Map<number, number>} */
    const failures = new Map();
    let passes = 0;
    for (const who of submissions) {
      const [passed, , verdict] = outcomeOf(who, index);
      if (passed) passes++;
      else failures.set(verdict, (failures.get(verdict) ?? 0) + 1);
    }
    const causes = [...failures]
      .sort((a, b) => b[1] - a[1])
      .map(([verdict, count]) => `${count} ${nth(texts, verdict)}`);
    return { ...item, index, rate: passes / submissions.length || 0, causes: causes.slice(0, 3).join(", ") };
  });
  return [
    heading("Pass rate by test"),
    table(rows, [
      {
        title: "Test",
        key: (t) => t.name,
        show: (t) => h("span", {}, link(`test/${t.index}`, t.name), ...itemTags(t)),
      },
      { title: "Group", key: (t) => t.group },
      { title: "Points", numeric: true, key: (t) => t.points },
      { title: "Passed", key: (t) => t.rate, show: (t) => meter(t.rate, percent(t.rate)) },
      { title: "Commonest failures", key: (t) => t.causes },
    ]),
  ];
}

/** @param {number} index */
function testView(index) {
  const item = nth(scheme.items, index);
  const failed = everyone.filter((who) => !outcomeOf(who, index)[0]);
  return [
    heading(item.name, ...itemTags(item)),
    note(`${failed.length} of ${submissions.length} did not pass.`),
    table(failed, [
      ...nameAndScore,
      { title: "Verdict", key: (who) => nth(texts, outcomeOf(who, index)[2]) },
      { title: "What happened", key: (who) => text(outcomeOf(who, index)[3].slice(0, 1)) },
    ]),
  ];
}

/** @param {Item} item @param {Outcome} outcome @param {boolean} open */
function itemResult(item, [passed, score, verdict, feedback, command], open) {
  const line = [
    h("span", { class: "grow" }, item.name, ...itemTags(item)),
    tag(nth(texts, verdict), passed ? "good" : item.bonus ? "warn" : "bad"),
    h("span", { class: "numeric points" }, `${number(score)} / ${number(item.points)}`),
  ];
  if (feedback.length + command.length === 0) return h("div", { class: "result" }, ...line);
  const details = h("details", open ? { open: "" } : {}, h("summary", { class: "result" }, ...line));
  if (feedback.length > 0) details.append(h("pre", {}, text(feedback)));
  if (command.length > 0) details.append(h("pre", { class: "command" }, text(command, " ")));
  return details;
}

/** @param {number} index */
function submissionView(index) {
  const who = nth(submissions, index);
  const firstFailure = who.problem ? -1 : who.marks.findIndex((at) => !nth(outcomes, at)[0]);
  const groups = [...new Set(scheme.items.map((item) => item.group))].flatMap((group) => [
    h("h2", {}, group || "Tests"),
    h(
      "div",
      { class: "card results" },
      ...scheme.items.map((item, i) =>
        item.group === group ? itemResult(item, outcomeOf(who, i), i === firstFailure) : "",
      ),
    ),
  ]);
  const alike = pairs.flatMap((pair, at) => {
    const other = nth(submissions, pair.who[0] === index ? pair.who[1] : pair.who[0]).name;
    return pair.who.includes(index)
      ? [note(link(`pair/${at}`, `${percent(pair.similarity)} shared with ${other}`))]
      : [];
  });
  return [
    h(
      "div",
      { class: "row" },
      heading(h("bdi", {}, who.name), who.late ? tag(who.lateness, "warn") : ""),
      h("span", { class: "grow" }),
      index > 0 ? link(`submission/${index - 1}`, "← Previous") : "",
      index + 1 < submissions.length ? link(`submission/${index + 1}`, "Next →") : "",
    ),
    h("p", { class: "total" }, `${number(who.score)} / ${number(scheme.max_score)}`),
    note([who.id && `Id ${who.id}`, ...who.notes].filter(Boolean).join(" · ")),
    ...alike,
    who.problem ? h("p", { class: "problem bad" }, who.problem) : "",
    who.messages.length > 0 ? h("pre", { class: "card" }, text(who.messages)) : "",
    ...groups,
  ];
}

const caution = () =>
  note("Shared code is evidence, not a verdict. Short tasks and common examples also lead to it: read both programs.");

function pairsView() {
  const rows = pairs.map((pair, index) => ({ ...pair, index }));
  return [
    heading("Similar pairs"),
    caution(),
    table(rows, [
      {
        title: "Pair",
        key: (pair) => pair.index,
        show: (pair) => link(`pair/${pair.index}`, `Compare ${pair.index + 1}`),
      },
      { title: "First", key: (pair) => nth(submissions, pair.who[0]).name },
      { title: "Second", key: (pair) => nth(submissions, pair.who[1]).name },
      {
        title: "Shared",
        key: (pair) => pair.similarity,
        show: (pair) => meter(pair.similarity, percent(pair.similarity)),
      },
      { title: "Passages", numeric: true, key: (pair) => pair.passages.length },
    ]),
  ];
}

/** @param {Pair} pair @param {number} side */
function listing(pair, side) {
  const pane = h("div", { class: "card listing", tabindex: "0", role: "region", "aria-label": `Source ${side + 1}` });
  const lines = nth(pair.sources, side).map((at, i) => h("div", { "data-line": String(i + 1) }, nth(texts, at)));
  pair.passages.forEach((passage, at) => {
    const [from, to] = nth(passage, side);
    for (const line of lines.slice(from - 1, to)) line.className = `shared shade${at % 3}`;
    lines[from - 1]?.setAttribute("data-passage", String(at + 1));
  });
  for (const line of lines) pane.append(line);
  return { pane, lines };
}

/** @param {number} index */
function pairView(index) {
  const pair = nth(pairs, index);
  const sides = [listing(pair, 0), listing(pair, 1)];
  const buttons = pair.passages.map((passage, at) => {
    const button = h(
      "button",
      { class: `shade${at % 3}` },
      `${at + 1}: ${passage.map((l) => l.join("–")).join(" and ")}`,
    );
    button.onclick = () =>
      sides.forEach(({ pane, lines }, side) =>
        pane.scrollTo(0, (lines[nth(passage, side)[0] - 1]?.offsetTop ?? 0) - 24),
      );
    return button;
  });
  return [
    heading(`${percent(pair.similarity)} of their code is shared`),
    caution(),
    h("div", { class: "passages" }, h("span", { class: "muted" }, "Go to lines"), ...buttons),
    h(
      "div",
      { class: "sides" },
      ...sides.map(({ pane }, i) => h("div", {}, h("h2", {}, person(nth(pair.who, i))), pane)),
    ),
  ];
}

/** A view is listed under a tab, and has `size` pages. */
const views = [
  { name: "class", tab: "Class", size: 1, draw: overview },
  { name: "tests", tab: "Tests", size: 1, draw: testsView },
  { name: "pairs", tab: "Similar pairs", size: 1, draw: pairsView },
  { name: "submission", tab: "Class", size: submissions.length, draw: submissionView },
  { name: "test", tab: "Tests", size: scheme.items.length, draw: testView },
  { name: "pair", tab: "Similar pairs", size: pairs.length, draw: pairView },
];
const tabs = views.slice(0, 3).map((view) => link(view.name, view.tab));
const main = h("main");
/** The tabs' own views are kept, so that going back finds a table's order and filter. @type {Map<string, Child[]>} */
const kept = new Map();

function showView() {
  const [name, page = ""] = location.hash.slice(1).split("/");
  const index = Math.abs(parseInt(page) || 0);
  const view = views.find((candidate) => candidate.name === name && index < candidate.size) ?? nth(views, 0);
  const children = kept.get(view.name) ?? view.draw(index);
  if (view.size === 1) kept.set(view.name, children);
  for (const tab of tabs) tab.setAttribute("aria-current", String(tab.textContent === view.tab));
  main.replaceChildren(...children);
  document.title = `${main.querySelector("h1")?.textContent} · ${scheme.title}`;
}

document.body.append(h("header", {}, h("strong", {}, scheme.title), h("nav", {}, ...tabs)), main);
window.addEventListener("hashchange", () => {
  showView();
  main.querySelector("h1")?.focus();
});
showView();
