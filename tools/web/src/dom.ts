// Builds elements. Strings only ever become text nodes, so nothing that a user or a guest wrote can become markup.

export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function button(className: string, action: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.querySelector<Kind>(`#${id}`);
  if (!found) throw new Error(`the page has no element '${id}'`);
  return found;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

export function choice(label: string, options: readonly string[], changed: () => void): HTMLSelectElement {
  const made = element("select", "", ...options.map((option) => element("option", "", option)));
  made.setAttribute("aria-label", label);
  made.addEventListener("change", changed);
  return made;
}

export function field(label: string, placeholder = ""): HTMLInputElement {
  const made = Object.assign(element("input"), { placeholder, spellcheck: false, autocapitalize: "off" });
  made.setAttribute("aria-label", label);
  return made;
}

export function checkbox(label: Child, checked: boolean, changed: (checked: boolean) => void): HTMLElement {
  const box = Object.assign(element("input"), { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return element("label", "check", box, label);
}

export function onEnter(input: HTMLInputElement, action: () => void): void {
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && action());
}

export function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
