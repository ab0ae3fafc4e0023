// The opening page's lists: the user's own work, and the examples.
import { button, byId, count, element } from "./dom.ts";
import type { BundledProgram } from "./engine/protocol.ts";
import type { Project } from "./work/project.ts";
import { deleteProject, savedProjects } from "./work/storage.ts";

function card(className: string, href: string, title: string, summary: string): HTMLElement {
  const link = element("a", className, element("strong", "", title), summary);
  link.href = href;
  return element("li", "", link);
}

function workCard({ id, sources, savedAt }: Project): HTMLElement {
  const title = sources[0]?.name ?? "";
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const item = card("card", `#work/${id}`, title, `${count(sources.length, "file")}, ${when}`);
  const remove = (): void => {
    if (!confirm(`Delete ${title} from this browser? This cannot be undone.`)) return;
    deleteProject(id);
    showWork();
  };
  item.appendChild(button("quiet", remove, "Delete")).setAttribute("aria-label", `Delete ${title}`);
  return item;
}

function exampleCard({ id, title, summary }: BundledProgram): HTMLElement {
  // A summary opens with its topic, which the title has already given.
  return card("card", `#bundled/${id}`, title, summary.replace(/^[^:]*: (.)/, (_, first: string) => first.toUpperCase()));
}

export function showWork(): void {
  const blank = card("card new", "#new", "New program", "Or drop your own files here.");
  byId("saved").replaceChildren(blank, ...savedProjects().map(workCard));
}

export function showExamples(programs: readonly BundledProgram[]): void {
  const examples = programs.filter(({ kind }) => kind === "example");
  byId("examples").replaceChildren(...examples.map(exampleCard));
}
