// A row of tabs, which is one stop for Tab and is crossed with the arrow keys.
import { button, element } from "./dom.ts";

export interface Tab {
  name: string;
  badge?: number;
  note?: string;
}

export class Tabs {
  private shown = "";

  constructor(
    private readonly list: HTMLElement,
    private readonly chosen: (name: string) => void,
  ) {
    list.addEventListener("keydown", (event) => {
      const tab = event.target as HTMLElement;
      const neighbours: Record<string, Element | null> = {
        ArrowLeft: tab.previousElementSibling ?? list.lastElementChild,
        ArrowRight: tab.nextElementSibling ?? list.firstElementChild,
      };
      const next = neighbours[event.key];
      if (!(next instanceof HTMLElement)) return;
      event.preventDefault();
      next.click();
    });
  }

  show(tabs: readonly Tab[], selected: string): void {
    const wanted = JSON.stringify([tabs, selected]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(...tabs.map((tab) => this.draw(tab, tab.name === selected)));
    const current = this.list.querySelector<HTMLElement>("[aria-selected=true]");
    if (!current) return;
    if (hadFocus) current.focus();
    const offset = current.getBoundingClientRect().left - this.list.getBoundingClientRect().left;
    this.list.scrollLeft += offset - (this.list.clientWidth - current.offsetWidth) / 2;
  }

  private draw({ name, badge, note }: Tab, selected: boolean): HTMLElement {
    const tab = button("", () => this.chosen(name), name);
    if (badge) tab.append(element("span", "badge", String(badge)));
    if (note) tab.append(element("span", "note", note));
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", String(selected));
    tab.tabIndex = selected ? 0 : -1;
    return tab;
  }
}
