// How the class did on each item, and who did not pass one.
import { address } from "./addresses.js";
import { submissionsTable } from "./class_view.js";
import { handedIn, outcomeOf, scheme, text } from "./data.js";
import { h, heading, itemTags, link, meter, note, number, percent } from "./elements.js";
import { table } from "./table.js";

const notPassing = (/** @type {number} */ item) => handedIn.filter((who) => !outcomeOf(who, item).passed);

/** @returns {import("./elements.js").View} */
export function testsView() {
  const rows = scheme.items.map((item, index) => {
    const failed = notPassing(index);
    /** @type {Map<string, number>} */
    const verdicts = new Map();
    for (const { verdict } of failed.map((who) => outcomeOf(who, index))) {
      verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
    }
    const causes = [...verdicts].sort((a, b) => b[1] - a[1]).map(([verdict, count]) => `${count} ${verdict}`);
    const passes = handedIn.length - failed.length;
    return { ...item, passes, rate: passes / handedIn.length || 0, causes: causes.slice(0, 3).join(", ") };
  });
  const list = table(
    rows,
    [
      {
        title: "Test",
        style: "name",
        key: (t) => t.name,
        show: (t) => h("span", {}, link(address("test", t.name), t.name), itemTags(t)),
      },
      {
        title: "Passed",
        key: (t) => t.rate,
        show: (t) => meter(t.rate, `${percent(t.rate)} (${t.passes} of ${handedIn.length})`),
      },
      { title: "Group", key: (t) => t.group },
      { title: "Points", style: "numeric", key: (t) => t.points, show: (t) => number(t.points) },
      { title: "Commonest failures", style: "prose", key: (t) => t.causes },
    ],
    { hint: "Filter by test or group", names: (t) => `${t.name} ${t.group}` },
  );
  return { title: "Pass rate by test", children: [heading("Pass rate by test"), list] };
}

/** @param {string[]} keys @returns {import("./elements.js").View | undefined} */
export function testView([name]) {
  const index = scheme.items.findIndex((item) => item.name === name);
  const item = scheme.items[index];
  if (!item) return undefined;
  const failed = notPassing(index);
  return {
    title: item.name,
    children: [
      heading(item.name, ...itemTags(item)),
      note(`${failed.length} of ${handedIn.length} did not pass.`),
      submissionsTable(failed, [
        { title: "Verdict", style: "brief", key: (who) => outcomeOf(who, index).verdict },
        {
          title: "What happened",
          style: "prose",
          key: (who) => text(outcomeOf(who, index).feedback.slice(0, 1)) || who.problem,
        },
      ]),
    ],
  };
}
