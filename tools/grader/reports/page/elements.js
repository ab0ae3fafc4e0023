// The small parts of every view. Data reaches the page only as text nodes, never as markup.
/* global document */

/**
 * @typedef {Node | string} Child
 * @typedef {{title: string, children: Child[], arrive?: (query: URLSearchParams) => void}} View
 *   `arrive` runs once it is on the page, and again if only the query of the address changes.
 */

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Record<string, string>,
 *   ...children: (Child | Child[])[]) => HTMLElementTagNameMap[Tag]} */
export const h = (tag, attributes = {}, ...children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) element.append(child);
  return element;
};

/** With the four decimals of grades.csv. */
export const number = (/** @type {number} */ value) => String(Number(value.toFixed(4)));

/** Only all is 100%, and only none is 0%. */
export const percent = (/** @type {number} */ share) =>
  `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : Math.round(share * 100)}%`;

export const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
export const link = (/** @type {string} */ href, /** @type {Child} */ label) => h("a", { href }, label);
export const tag = (/** @type {string} */ label, kind = "") => h("span", { class: `tag ${kind}` }, label);
export const note = (/** @type {Child[]} */ ...children) => h("p", { class: "muted" }, children);
export const heading = (/** @type {Child[]} */ ...children) => h("h1", { tabindex: "-1" }, children);
export const itemTags = (/** @type {import("./data.js").Item} */ item) => [
  item.bonus ? tag("bonus") : "",
  item.hidden ? tag("hidden") : "",
];

/** @param {number} share @param {string} label */
export function meter(share, label) {
  const width = percent(Math.max(0, Math.min(share, 1)) || 0);
  return h("span", { class: "meter" }, h("span", { class: "track" }, h("span", { style: `width:${width}` })), label);
}
