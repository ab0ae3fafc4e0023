// An address is #VIEW/KEY/KEY?QUERY. Keys are names and ids, so that it opens the same thing after a regrade.
/* global history, location, URLSearchParams */
import { nth, submissions } from "./data.js";
import { h, link } from "./elements.js";

/** @typedef {import("./data.js").Submission} Submission */

// The number in "Anna Rossi (2)" depends on who else handed in, and the site's id does not.
const keyWithId = (/** @type {Submission} */ who) => (who.id ? `${who.plainName || who.name}~${who.id}` : who.name);
/** @type {Map<string, Submission>} */
const byKey = new Map();
/** @type {Map<Submission, string>} */
const keys = new Map();
for (const who of submissions) {
  const key = byKey.has(keyWithId(who)) ? who.name : keyWithId(who);
  byKey.set(key, who);
  keys.set(who, key);
}

export const keyOf = (/** @type {Submission} */ who) => keys.get(who) ?? who.name;
export const submissionWith = (/** @type {string} */ key) => byKey.get(key);
export const address = (/** @type {string[]} */ ...parts) => `#${parts.map(encodeURIComponent).join("/")}`;
export const person = (/** @type {Submission} */ who) =>
  link(address("submission", keyOf(who)), h("bdi", {}, who.name));
export const pairAddress = (/** @type {import("./data.js").Pair} */ pair) =>
  address("pair", ...pair.who.map((at) => keyOf(nth(submissions, at))));

export function currentAddress() {
  const [path = "", query = ""] = location.hash.slice(1).split("?");
  /** @param {string} part */
  const decoded = (part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      return part;
    }
  };
  return { path, parts: path.split("/").map(decoded), query: new URLSearchParams(query) };
}

/** Changes the address in place, so that Back and a reload find it. @param {Record<string, string>} changes */
export function changeQuery(changes) {
  const { path, query } = currentAddress();
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history.replaceState(history.state, "", `#${path || "class"}${String(query) && "?"}${query}`);
}

/**
 * What the browser's history keeps for this visit.
 * @typedef {{address: string, keys: string[]}} Listed A list of submissions, as it was filtered and sorted.
 * @typedef {{scroll?: number, unfolded?: boolean[], link?: string, listed?: Listed}} Visit
 */
export const thisVisit = () => /** @type {Visit} */ (history.state ?? {});
export const remember = (/** @type {Visit} */ changes) => history.replaceState({ ...thisVisit(), ...changes }, "");

/** The list that Previous and Next follow. @type {{listed?: Listed}} */
export const latest = {};

export function rememberList(/** @type {Submission[]} */ rows) {
  latest.listed = { address: location.hash || "#class", keys: rows.map(keyOf) };
}
