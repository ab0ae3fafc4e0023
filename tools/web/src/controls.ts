// The buttons that run and step, their keys, the status line and the timeline.
import { button, byId, count, element, svg } from "./dom.ts";
import type { Diagnostic, Place, Progress, State } from "./engine/protocol.ts";
import type { Run } from "./run.ts";

interface Control {
  id: string;
  name: string;
  help: string;
  key: string;
  icon: string;
  act(run: Run): void;
  usable?(run: Run): boolean;
}

const play = "M3 1.5v11l9-5.5z";
const pause = "M4 2v10M10 2v10";

function canGoBack({ current, progress, state }: Run): boolean {
  return current && (progress !== undefined || state?.step !== state?.firstStep);
}

function canStep(run: Run): boolean {
  return !(run.current && run.ended);
}

const controls: Control[] = [
  { id: "run", name: "Run", help: "Run, pause or continue", key: "F8", icon: play, act: (run) => run.runOrPause() },
  {
    id: "debug", name: "Debug", help: "Start again with the checks on, and stop at the first line", key: "Ctrl+Shift+Enter",
    icon: "M4 6a3 3 0 0 1 6 0v3a3 3 0 0 1-6 0zM1 7.5h3M10 7.5h3M2 2l2.5 2M12 2 9.5 4M2 13l2.5-2M12 13l-2.5-2",
    act: (run) => run.debug(),
  },
  {
    id: "stop", name: "Stop", help: "End the run, and stay at its line", key: "Shift+F4", icon: "M3 3h8v8H3z",
    act: (run) => run.stop(), usable: (run) => run.alive,
  },
  {
    id: "step", name: "Step", help: "Run one line, going into a call", key: "F7", icon: "M7 1v8M4 6l3 3 3-3M4 13h6",
    act: (run) => run.move("forward", "line"), usable: canStep,
  },
  {
    id: "over", name: "Over", help: "Run one line, with the whole of a call", key: "F10",
    icon: "M1 8a6 6 0 0 1 11.5-1M13 3v4.5H8.5M5 12h4", act: (run) => run.move("forward", "over"), usable: canStep,
  },
  {
    id: "out", name: "Out", help: "Run until this function returns", key: "F4", icon: "M7 9V1M4 4l3-3 3 3M4 13h6",
    act: (run) => run.move("forward", "out"), usable: (run) => run.canGoOn,
  },
  {
    id: "back", name: "Back", help: "Undo one line", key: "Shift+F7", icon: "M13 7H1M5 3 1 7l4 4",
    act: (run) => run.move("backward", "line"), usable: canGoBack,
  },
  {
    id: "rewind", name: "Rewind", help: "Run backwards to a breakpoint, or to the start", key: "Shift+F8",
    icon: "M6 3 2 7l4 4M12 3 8 7l4 4", act: (run) => run.move("backward", "continue"), usable: canGoBack,
  },
];

function icon(outline: string): SVGElement {
  return svg("svg", { viewBox: "0 0 14 14", "aria-hidden": "true" }, svg("path", { d: outline }));
}

const activities: Record<Progress["activity"], string> = {
  running: "Running…",
  waiting: "Running…",
  replaying: "Replaying…",
  input: "Waiting for your input",
};

function at(place: Place | null | undefined): string {
  return place ? ` at ${place.file}:${place.line}` : "";
}

function restingStatus({ reason, remark, place, macroUse, exitStatus, fault, findings }: State, halted: boolean): string {
  const where = `${at(place)}${macroUse ? `, in the macro used${at(macroUse)}` : ""}`;
  if (reason === "exited") return `Finished with status ${exitStatus ?? 0}`;
  if (reason === "fault") return `Stopped${where}: ${fault?.message ?? ""}`;
  if (halted) return `Stopped${where}`;
  if (reason === "finding") return `Paused${where}: ${findings.at(-1)?.message ?? ""}`;
  if (reason === "watch") return `Paused${where}: ${remark}`;
  if (reason === "breakpoint") return `Breakpoint${where}`;
  return reason === "start" ? `Back at the start${place ? `, ${place.file}:${place.line}` : ""}` : `Paused${where}`;
}

function status(run: Run, errors: readonly Diagnostic[]): string {
  const [first] = errors;
  if (run.progress) return `${activities[run.progress.activity]}${run.stale ? " (the version before your edit)" : ""}`;
  if (first) return `${count(errors.length, "error")}${errors.length > 1 ? ", the first" : ""}${at(first.place)}: ${first.message}`;
  if (run.exists && run.stale) return "Edited. Run starts the new version.";
  return run.state ? restingStatus(run.state, run.halted) : "Ready";
}

export class Controls {
  private readonly timeline = byId<HTMLInputElement>("timeline");
  private dragging = false;

  constructor(
    private readonly run: Run,
    shortcuts: Map<string, () => void>,
  ) {
    for (const control of controls) {
      const act = (): void => {
        if (control.usable?.(run) ?? true) control.act(run);
      };
      const made = button(control.id === "run" ? "primary" : "", act, icon(control.icon), element("span", "", control.name));
      byId("controls").append(Object.assign(made, { id: control.id, title: `${control.help} (${control.key})` }));
      shortcuts.set(control.key, act);
    }
    shortcuts.set("Ctrl+Enter", () => run.start());
    this.timeline.addEventListener("input", () => run.goTo(this.timeline.valueAsNumber));
    this.timeline.addEventListener("pointerdown", () => (this.dragging = true));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.dragging = false));
  }

  draw(errors: readonly Diagnostic[]): void {
    const { run } = this;
    // A disabled button would drop the keyboard's focus.
    for (const control of controls) byId(control.id).setAttribute("aria-disabled", String(control.usable?.(run) === false));
    const name = run.progress ? "Pause" : run.canGoOn ? "Continue" : "Run";
    if (byId("run").textContent !== name) byId("run").replaceChildren(icon(name === "Pause" ? pause : play), element("span", "", name));
    const line = byId("status");
    const text = status(run, errors);
    if (line.textContent !== text) line.textContent = line.title = text;
    line.classList.toggle("error", (errors.length > 0 && !run.progress) || (run.current && run.ended && run.state?.reason === "fault"));
    this.drawTimeline();
  }

  private drawTimeline(): void {
    const { state, progress, current, exists } = this.run;
    const first = progress?.firstStep ?? state?.firstStep ?? 0;
    const step = Math.max(progress?.step ?? state?.step ?? 0, first);
    const furthest = Math.max(state?.furthestStep ?? 0, step);
    const number = (steps: number): string => (steps - first).toLocaleString("en");
    byId("steps").textContent = exists ? `Step ${number(step)}${step < furthest ? ` of ${number(furthest)}` : ""}` : "";
    this.timeline.disabled = !current;
    if (!this.dragging) Object.assign(this.timeline, { min: first, max: furthest, value: step });
  }
}
