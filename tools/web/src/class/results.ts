// A graded class: its files to download, and each student's mark and feedback.
import { showDialog } from "../dialog.ts";
import { button, element, field } from "../dom.ts";
import type { GradedClass } from "../engine/grading.ts";
import { row, table } from "../panels/parts.ts";
import { saveAs } from "../work/files.ts";

const mostRows = 1000;

function fileItem({ name, summary, bytes }: GradedClass["files"][number]): HTMLElement {
  const title = bytes ? button("link", () => saveAs(name, bytes), name) : element("b", "", name);
  return element("li", "", title, element("span", "muted", ` ${summary}`));
}

function marks({ rows, maximum }: GradedClass): HTMLElement {
  const search = field("Find a student", "Find a student");
  const body = element("div");
  const draw = (): void => {
    const found = rows.filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()));
    const lines = found.slice(0, mostRows).map(({ name, score, problem, feedback }) =>
      row("", button("link", () => showDialog(name, element("pre", "", feedback)), name), score, element("span", "muted", problem)),
    );
    const more = found.length > mostRows ? element("p", "hint", `${found.length - mostRows} more`) : "";
    body.replaceChildren(table(["Submission", `Of ${maximum}`, ""], lines), more);
  };
  search.addEventListener("input", draw);
  draw();
  return element("div", "marks", search, body);
}

export function resultsView(graded: GradedClass): HTMLElement[] {
  return [
    element("h2", "", "Results"),
    element("pre", "", graded.summary),
    element("p", "", button("primary", () => saveAs("results.zip", graded.zip), "Download all results"), " They are not kept in this browser."),
    element("ul", "", ...graded.files.map(fileItem)),
    element("h2", "", "Marks"),
    marks(graded),
  ];
}
