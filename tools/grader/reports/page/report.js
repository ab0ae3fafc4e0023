// Draws the view that the address names, and returns to the place where it was left.
/* global clearTimeout, document, history, location, setTimeout, window */
import { currentAddress, latest, remember, thisVisit } from "./addresses.js";
import { classView } from "./class_view.js";
import { comparisonView } from "./comparison_view.js";
import { scheme } from "./data.js";
import { h, heading, link, note } from "./elements.js";
import { pairsView } from "./pairs_view.js";
import { submissionView } from "./submission_view.js";
import { testView, testsView } from "./tests_view.js";

/** @typedef {import("./elements.js").View} View */

/**
 * @type {{name: string, tab: string,
 *   draw: (keys: string[], query: URLSearchParams) => View | undefined | Promise<View | undefined>}[]}
 */
const views = [
  { name: "class", tab: "Class", draw: classView },
  { name: "tests", tab: "Tests", draw: testsView },
  { name: "pairs", tab: "Similar pairs", draw: pairsView },
  { name: "submission", tab: "Class", draw: submissionView },
  { name: "test", tab: "Tests", draw: testView },
  { name: "pair", tab: "Similar pairs", draw: comparisonView },
];
const tabs = views.slice(0, 3).map((view) => link(`#${view.name}`, view.tab));
const main = h("main");
/** @type {{path: string, view: View} | undefined} */
let onPage;

/** @returns {View} */
const notFound = () => ({
  title: "Not in this report",
  children: [heading("Not in this report"), note("The address may be from before the class was graded again.")],
});

async function showView() {
  const { hash } = location;
  const { path, parts, query } = currentAddress();
  const [name, ...keys] = parts;
  const kind = views.find((each) => each.name === (name || "class"));
  if (name !== "submission") latest.listed = undefined;
  // A jump to a line keeps what is unfolded.
  if (name !== "submission" || onPage?.path !== path) {
    const view = (await kind?.draw(keys, query)) ?? notFound();
    if (hash !== location.hash) return;
    onPage = { path, view };
    for (const tab of tabs) tab.setAttribute("aria-current", String(tab.textContent === kind?.tab));
    document.title = `${view.title} · ${scheme.title}`;
    main.replaceChildren(...view.children);
    main.querySelector("h1")?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }
  onPage.view.arrive?.(query);
  const { scroll, link: followed, unfolded } = thisVisit();
  if (unfolded) main.querySelectorAll("details").forEach((each, at) => (each.open = unfolded[at] ?? false));
  if (followed) [...main.querySelectorAll("a")].find((each) => each.hash === followed)?.focus({ preventScroll: true });
  if (scroll !== undefined) window.scrollTo(0, scroll);
}

const rememberPlace = () =>
  remember({ scroll: window.scrollY, unfolded: [...main.querySelectorAll("details")].map((each) => each.open) });

// Browsers limit how often the history may be written, so scrolling is noted once it pauses.
let scrollTimer = 0;
window.addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(rememberPlace, 200);
});
document.addEventListener("click", (event) => {
  const followed = /** @type {Element} */ (event.target).closest("a");
  if (!followed) return;
  if (followed.hash === location.hash) {
    event.preventDefault();
    if (main.contains(followed)) onPage?.view.arrive?.(currentAddress().query);
  }
  rememberPlace();
  remember({ link: followed.hash });
});
window.addEventListener("hashchange", () => {
  clearTimeout(scrollTimer);
  void showView();
});
history.scrollRestoration = "manual";
document.body.append(h("header", { class: "screen" }, h("strong", {}, scheme.title), h("nav", {}, tabs)), main);
void showView();
