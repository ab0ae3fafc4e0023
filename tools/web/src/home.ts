// The opening page's lists: the user's own work, and the examples.
import { button, byId, count, element } from "./dom.ts";
import type { BundledProgram } from "./engine/protocol.ts";
import { attempt } from "./notice.ts";
import { askToKeepWork } from "./work/persistence.ts";
import { deleteProject, type Listed, savedProjects } from "./work/storage.ts";

function card(className: string, href: string, title: string, summary: string): HTMLElement {
  const link = element("a", className, element("strong", "", title), summary);
  link.href = href;
  return element("li", "", link);
}

function workCard({ id, name: title, sources, savedAt }: Listed): HTMLElement {
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const item = card("card", `#work/${id}`, title, `${count(sources.filter(({ given }) => !given).length, "file")}, ${when}`);
  const remove = (): void => {
    if (!confirm(`Delete ${title} from this browser? This cannot be undone.`)) return;
    attempt(deleteProject(id).then(showWork));
  };
  item.appendChild(button("quiet", remove, "Delete")).setAttribute("aria-label", `Delete ${title}`);
  return item;
}

function exampleCard({ id, title, summary }: BundledProgram): HTMLElement {
  // A summary opens with its topic, which the title has already given.
  return card("card", `#bundled/${id}`, title, summary.replace(/^[^:]*: (.)/, (_, first: string) => first.toUpperCase()));
}

export async function showWork(): Promise<void> {
  const blank = card("card new", "#new", "New program", "Or drop your files, a zip or an assignment here.");
  const projects = await savedProjects();
  byId("saved").replaceChildren(blank, ...projects.map(workCard));
  if (projects.length > 0) await askToKeepWork();
}

export function showExamples(programs: readonly BundledProgram[]): void {
  const examples = programs.filter(({ kind }) => kind === "example");
  byId("examples").replaceChildren(...examples.map(exampleCard));
}
