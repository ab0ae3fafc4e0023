// The pane of views. Only the one in sight is drawn.
import { byId } from "./dom.ts";
import { Tabs } from "./tabs.ts";

const names = ["Registers", "Memory", "Stack", "Code", "Problems", "Tests"] as const;
export type ViewName = (typeof names)[number];

export interface View {
  draw?(): void;
  badge?(): number;
}

export class Inspector {
  shown: ViewName = "Registers";
  private readonly tabs = new Tabs(byId("views"), (name) => this.show(name as ViewName));

  constructor(private readonly views: Record<ViewName, View>) {}

  show(shown: ViewName = this.shown): void {
    this.shown = shown;
    for (const name of names) byId(name.toLowerCase()).hidden = name !== shown;
    this.tabs.show(names.map((name) => ({ name, badge: this.views[name].badge?.() })), shown);
    this.views[shown].draw?.();
  }
}
