// The dialog of a program's dialect and run options.
import { showDialog } from "../dialog.ts";
import { checkbox, element, field } from "../dom.ts";
import type { Assembled, CheckInfo, Dialect, RunOptions } from "../engine/protocol.ts";

export const dialectNames: Record<Dialect, string> = { spim: "SPIM", mars: "MARS", mips32: "MIPS32" };

const dialectReason = element("p", "muted");

export function showDialectReason({ dialect, dialectReason: reason }: Assembled): void {
  dialectReason.textContent = `The dialect is ${dialectNames[dialect]}, because ${reason}.`;
}

function wordsOf(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

/** `options` are changed in place. */
export function showOptions(options: RunOptions, checks: readonly CheckInfo[], changed: () => void): void {
  const set = (more: RunOptions): void => {
    Object.assign(options, more);
    changed();
  };
  const text = (label: string, placeholder: string, value: string, read: (typed: string) => RunOptions): HTMLElement => {
    const input = Object.assign(field(label, placeholder), { value });
    input.addEventListener("input", () => set(read(input.value.trim())));
    return element("label", "row", element("span", "", label), input);
  };
  const dialect = element("select", "", new Option("Automatic", ""), ...Object.entries(dialectNames).map(([id, name]) => new Option(name, id)));
  dialect.value = options.dialect ?? "";
  dialect.setAttribute("aria-label", "Dialect");
  dialect.addEventListener("change", () => set({ dialect: (dialect.value || undefined) as Dialect | undefined }));
  const enabled = (): string[] => options.checks ?? checks.filter(({ usual }) => usual).map(({ name }) => name);
  const check = ({ name, summary }: CheckInfo): HTMLElement =>
    checkbox(element("span", "", element("b", "", name), " ", element("span", "muted", summary)), enabled().includes(name), (on) =>
      set({ checks: [...enabled().filter((each) => each !== name), ...(on ? [name] : [])] }),
    );
  const typed = (options.arguments ?? []).map((word) => (/^\S+$/.test(word) ? word : `"${word}"`)).join(" ");
  showDialog(
    "Run options",
    element("label", "row", element("span", "", "Dialect"), dialect),
    dialectReason,
    text("Start at", "The usual place", options.entry ?? "", (entry) => ({ entry: entry || undefined })),
    text("Arguments", "None", typed, (line) => ({ arguments: wordsOf(line) })),
    checkbox("Delayed branches", options.delayedBranches === true, (delayedBranches) => set({ delayedBranches })),
    checkbox("Delayed loads", options.delayedLoads === true, (delayedLoads) => set({ delayedLoads })),
    element("h3", "", "Checks, under Debug"),
    ...checks.map(check),
  );
}
