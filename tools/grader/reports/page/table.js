// A table that sorts and filters all its rows, but draws only the first few. Its state is in the address.
import { changeQuery, currentAddress } from "./addresses.js";
import { h } from "./elements.js";

/**
 * @template Row
 * @typedef {{title: string, key: (row: Row) => string | number, show?: (row: Row) => import("./elements.js").Child,
 *   style?: string}} Column
 */

const collator = new Intl.Collator(undefined, { numeric: true });
const rowsAtOnce = 100;

/** Letters that Unicode does not split into a base and an accent. @type {Record<string, string>} */
const plainLetters = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };

const wordsOf = (/** @type {string} */ name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’‘ʼʻ`]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => plainLetters[letter] ?? letter)
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A wanted word may lie within a word, or run over several, as "deluca" does in "De Luca". */
const hasWord = (/** @type {string[]} */ words, /** @type {string} */ wanted) =>
  words.some((word, at) => word.includes(wanted) || words.slice(at).join("").startsWith(wanted));

/**
 * @template Row @param {Row[]} rows @param {Column<Row>[]} columns
 * @param {{hint: string, names: (row: Row) => string, onDraw?: (found: Row[]) => void}} options
 *   The filter looks only in `names`.
 */
export function table(rows, columns, { hint, names, onDraw }) {
  const filter = h("input", { type: "search", placeholder: hint, "aria-label": hint });
  const count = h("span", { class: "muted", role: "status" });
  const more = h("button", { class: "more" }, "Show more");
  const body = h("tbody");
  const entries = rows.map((row) => ({ row, words: wordsOf(names(row)) }));
  const limit = () => Number(currentAddress().query.get("rows")) || rowsAtOnce;

  const cell = (/** @type {Row} */ row, /** @type {Column<Row>} */ column) =>
    h("td", { class: column.style ?? "" }, column.show?.(row) ?? String(column.key(row)));
  const headers = columns.map((column) => {
    const button = h("button", {}, column.title);
    const header = h("th", { scope: "col", class: column.style ?? "" }, button);
    button.onclick = () =>
      draw({ sort: column.title, order: header.getAttribute("aria-sort") === "ascending" ? "descending" : "" });
    return header;
  });

  /** @param {Record<string, string>} [changes] */
  function draw(changes) {
    if (changes) changeQuery(changes);
    const { query } = currentAddress();
    const wanted = wordsOf(filter.value);
    const found = entries.filter(({ words }) => wanted.every((word) => hasWord(words, word))).map(({ row }) => row);
    const descending = query.get("order") === "descending";
    columns.forEach((column, at) => {
      headers[at]?.removeAttribute("aria-sort");
      if (column.title !== query.get("sort")) return;
      headers[at]?.setAttribute("aria-sort", descending ? "descending" : "ascending");
      found.sort((left, right) => {
        const [a, b] = [column.key(left), column.key(right)];
        return (descending ? -1 : 1) * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
      });
    });
    const drawn = found.slice(0, limit());
    body.replaceChildren(...drawn.map((row) => h("tr", {}, ...columns.map((column) => cell(row, column)))));
    count.textContent = `${drawn.length} of ${found.length} shown`;
    more.hidden = drawn.length === found.length;
    onDraw?.(found);
  }

  filter.value = currentAddress().query.get("find") ?? "";
  filter.oninput = () => draw({ find: filter.value });
  more.onclick = () => {
    const firstNew = limit();
    draw({ rows: String(firstNew * 2) });
    body.rows[firstNew]?.querySelector("a")?.focus();
  };
  draw();
  const grid = h("table", {}, h("thead", {}, h("tr", {}, headers)), body);
  return h("section", {}, h("div", { class: "row" }, filter, count), h("div", { class: "card scroll" }, grid), more);
}
