// The form that chooses the model. It writes each setting as the command line's option would have it.
import { checkbox, element, field } from "../dom.ts";
import type { TimingSettings } from "../engine/timing.ts";

type Name = keyof TimingSettings;
type Choices = Record<string, string>;

const usualCache = "size=128,block=16,ways=2";

function itemsOf(list: unknown): Map<string, string> {
  const items = (typeof list === "string" ? list : "").split(",").filter(Boolean);
  return new Map(items.map((item) => [item.includes("=") ? item.replace(/=.*/, "") : "", item.replace(/.*=/, "")]));
}

function listOf(items: Map<string, string>): string {
  return [...items].map(([key, value]) => (key ? `${key}=${value}` : value)).join(",");
}

/** `changed` gets all the settings, which may be impossible as yet, and whether the form must be made again. */
export function settingsForm(initial: TimingSettings, changed: (settings: TimingSettings, reshapes: boolean) => void): HTMLElement {
  const settings = { ...initial };
  const replace = (name: Name, value: string, reshapes: boolean): void => changed({ ...Object.assign(settings, { [name]: value }) }, reshapes);
  /** With an empty key, it is the setting's first word. */
  const control = (label: string, name: Name, key: string, usual: string, choices?: Choices): HTMLElement => {
    const made = choices ? element("select", "", ...Object.entries(choices).map(([id, text]) => new Option(text, id))) : field(label);
    made.value = itemsOf(settings[name]).get(key) ?? usual;
    made.setAttribute("aria-label", name.endsWith("cache") ? `${label} of the ${name}` : label);
    made.addEventListener("change", () => {
      const isKind = name === "predictor" && key === "";
      replace(name, listOf(itemsOf(isKind ? "" : settings[name]).set(key, made.value.trim() || usual)), isKind);
    });
    return element("label", "", label, made);
  };
  const group = (title: HTMLElement | string, ...controls: HTMLElement[]): HTMLElement =>
    element("fieldset", "", element("legend", "", title), ...controls);
  const cache = (title: string, name: Name): HTMLElement => {
    const exists = (settings[name] ?? "off") !== "off";
    const controls = [
      control("Bytes", name, "size", "128"),
      control("Block", name, "block", "16"),
      control("Ways", name, "ways", "1"),
      control("Replace", name, "replace", "lru", { lru: "LRU", fifo: "FIFO", random: "Random" }),
      control("Write", name, "write", "back", { back: "Back", through: "Through" }),
      control("Allocate", name, "allocate", "yes", { yes: "On a write", no: "Not on a write" }),
    ];
    const toggle = checkbox(title, exists, (on) => replace(name, on ? usualCache : "off", true));
    return group(toggle, ...controls.slice(0, !exists ? 0 : name === "dcache" ? 6 : 4));
  };
  const kind = itemsOf(settings.predictor).get("") ?? "";
  const weak: Choices = kind === "2-bit" ? { "weakly-not-taken": "Weakly not taken", "weakly-taken": "Weakly taken" } : {};
  const counters = [
    control("Entries", "predictor", "size", "16"),
    control("First state", "predictor", "start", "not-taken", { "not-taken": "Not taken", ...weak, taken: "Taken" }),
  ];
  return element(
    "div",
    "timing-settings",
    group(
      "Pipeline",
      control("Forwarding", "forwarding", "", "on", { on: "On", off: "Off" }),
      control("Branches decided in", "branch-stage", "", "id", { id: "ID", ex: "EX", mem: "MEM" }),
      control("Miss penalty", "miss-penalty", "", "0"),
      ...Object.entries({ mul: "Multiply", div: "Divide", float: "Floating point" }).map(([key, name]) => control(`${name} cycles`, "latency", key, "1")),
    ),
    cache("Data cache", "dcache"),
    cache("Instruction cache", "icache"),
    group(
      "Predictor",
      control("Predict", "predictor", "", "not-taken", { "not-taken": "Not taken", taken: "Taken", "1-bit": "1-bit counters", "2-bit": "2-bit counters" }),
      ...(kind.endsWith("bit") ? counters : []),
    ),
  );
}
