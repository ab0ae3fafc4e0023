// The pane of views. Only the one in sight is drawn.
import { byId } from "./dom.ts";
import type { Engine } from "./engine/client.ts";
import type { CodeLine, Diagnostic, Place } from "./engine/protocol.ts";
import { Code } from "./panels/code.ts";
import { Detail } from "./panels/detail.ts";
import { Memory } from "./panels/memory.ts";
import type { Travel } from "./panels/parts.ts";
import { showProblems } from "./panels/problems.ts";
import { Registers } from "./panels/registers.ts";
import { Stack, unobservedHint } from "./panels/stack.ts";
import { type WatchListener, Watches } from "./panels/watches.ts";
import type { Run } from "./run.ts";
import { Tabs } from "./tabs.ts";
import { type TimingListener, TimingView } from "./timing/timing_view.ts";
import type { Source } from "./work/project.ts";

const names = ["Registers", "Memory", "Stack", "Watch", "Code", "Timing", "Problems", "Tests"] as const;
export type ViewName = (typeof names)[number];

export interface Inspected extends Travel, WatchListener, TimingListener {
  problems(): Diagnostic[];
  failedTests(): number;
  codeAround(): { lines: readonly CodeLine[]; source: Source; line: number; place: Place | null };
}

export class Inspector {
  shown: ViewName = "Registers";
  private readonly tabs = new Tabs(byId("views"), (name) => this.show(name as ViewName));
  private readonly registers: Registers;
  private readonly detail: Detail;
  private readonly views: Partial<Record<ViewName, () => void>>;

  constructor(
    engine: Engine,
    private readonly run: Run,
    private readonly subject: Inspected,
  ) {
    const watches = new Watches(engine, subject);
    this.detail = new Detail(engine, subject, (expression) => {
      watches.add(expression);
      this.show("Watch");
    });
    const select = (expression: string, title: string): void => this.detail.select(expression, title);
    const memory = new Memory(engine, select);
    const showMemory = (address: number): void => {
      memory.goTo(address);
      this.show("Memory");
    };
    const stack = new Stack(engine, { goTo: subject.goTo, select, showMemory });
    const code = new Code((direction) => run.move(direction, "instruction"));
    const timing = new TimingView(engine, subject);
    this.registers = new Registers(select);
    this.views = {
      Memory: () => memory.show(run.state),
      Stack: () => stack.show(run.state),
      Watch: () => watches.show(run.state),
      Code: () => {
        const { lines, source, line, place } = subject.codeAround();
        code.show(lines, source, line, place ? run.state?.pc : undefined);
      },
      Timing: () => timing.show(run.state?.timing ?? undefined),
      Problems: () => showProblems(subject.problems(), subject.goTo, run.current && run.state ? unobservedHint(run.state, "mistakes", engine) : ""),
    };
  }

  show(shown: ViewName = this.shown): void {
    if (shown !== this.shown) byId("detail").hidden = true;
    this.shown = shown;
    for (const name of names) byId(name.toLowerCase()).hidden = name !== shown;
    byId("workspace").classList.toggle("tall-inspector", shown === "Timing");
    const badges: Partial<Record<ViewName, number>> = { Problems: this.subject.problems().length, Tests: this.subject.failedTests() };
    this.tabs.show(names.map((name) => ({ name, badge: badges[name] })), shown);
    // Even out of sight, so that it marks what the last motion changed.
    this.registers.show(this.run.state);
    this.detail.show(this.run.state);
    byId("inspector").classList.toggle("moving", this.run.present === undefined);
    this.views[shown]?.();
  }
}
