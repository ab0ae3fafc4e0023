// The Timing view: its parts, and the turning on and changing of the model.
import { button, byId, count, element } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { TimingSettings, TimingState } from "../engine/timing.ts";
import { messageOf } from "../notice.ts";
import { type GoTo, hint } from "../panels/parts.ts";
import { Tabs } from "../tabs.ts";
import type { Project } from "../work/project.ts";
import { showPipeline } from "./pipeline.ts";
import { settingsForm } from "./settings.ts";
import { cacheView, predictorView, totalsView } from "./tables.ts";

const parts = ["Pipeline", "Caches", "Predictor", "Totals", "Settings"];

export interface TimingListener {
  project(): Project;
  goTo: GoTo;
  /** After the project's settings have changed. */
  timingChanged(): void;
}

export class TimingView {
  private readonly list = element("div");
  private readonly tabs = new Tabs(this.list, (part) => this.choose(part));
  private readonly summary = element("p", "muted");
  private readonly problem = element("p", "error");
  private readonly body = element("div");
  private part = "Pipeline";
  private state: TimingState | undefined;
  private project: Project | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly listener: TimingListener,
  ) {
    this.list.setAttribute("role", "tablist");
    this.problem.setAttribute("role", "alert");
    byId("timing").append(element("div", "tools", this.list, this.problem), this.summary, this.body);
  }

  show(state: TimingState | undefined): void {
    const isSame = this.project === this.listener.project();
    // The form stays as it is, so that it keeps the focus and what is half typed.
    const stays = isSame && (state === this.state || (this.part === "Settings" && this.isOn()));
    [this.state, this.project] = [state, this.listener.project()];
    const figure = (name: string): number => state?.figures.find((each) => each.name === name)?.count ?? 0;
    const stalls = figure("data stalls") + figure("control stalls") + figure("memory stalls");
    this.summary.textContent = state ? `${count(figure("cycles"), "cycle")}, ${count(stalls, "stall")}, ${state.cpi} cycles per instruction` : "";
    if (!stays) this.draw();
  }

  private isOn(): boolean {
    return this.state !== undefined || this.listener.project().options.timing !== undefined;
  }

  private choose(part: string): void {
    this.part = part;
    this.draw();
  }

  private async change(settings: TimingSettings | undefined, reshapes: boolean): Promise<void> {
    try {
      await this.engine.request("checkTiming", settings ?? {});
    } catch (error) {
      this.problem.textContent = messageOf(error);
      return;
    }
    this.problem.textContent = "";
    this.listener.project().options.timing = settings;
    if (!settings) this.state = undefined;
    this.listener.timingChanged();
    if (reshapes) this.draw();
  }

  private draw(): void {
    const { state, body, part } = this;
    const { goTo } = this.listener;
    this.problem.textContent = "";
    this.list.hidden = !this.isOn();
    this.tabs.show(parts.map((name) => ({ name })), part);
    if (!this.isOn()) {
      const turnOn = button("primary", () => void this.change({}, true), "Time this program");
      body.replaceChildren(hint("See it go through a five-stage pipeline, with caches and a branch predictor. Runs are slower while this is on."), turnOn);
    } else if (part === "Settings") {
      const { options, assignmentTitle } = this.listener.project();
      body.replaceChildren(
        assignmentTitle === undefined ? "" : hint("What you change here goes on top of any model that the assignment has. Its tests always use its own."),
        settingsForm(options.timing ?? {}, (settings, reshapes) => void this.change(settings, reshapes)),
        button("", () => void this.change(undefined, true), "Stop timing"),
      );
    } else if (!state) {
      body.replaceChildren(hint("Press Debug and then Step, or run the program."));
    } else if (part === "Pipeline") {
      showPipeline(body, state.chart, goTo);
    } else if (part === "Caches") {
      const caches = [...(state.dcache ? cacheView("Data cache", state.dcache) : []), ...(state.icache ? cacheView("Instruction cache", state.icache) : [])];
      body.replaceChildren(...(caches.length > 0 ? caches : [hint("There is no cache yet."), button("", () => this.choose("Settings"), "Add one")]));
    } else {
      body.replaceChildren(...(part === "Totals" ? totalsView(state) : predictorView(state.predictor, goTo)));
    }
  }
}
