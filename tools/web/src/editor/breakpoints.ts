// Breakpoints in the editor. Each holds on to its instruction's text, and not to a line, so it follows that through
// splitting, joining, moving, cutting and pasting.
import { type Line, RangeSet, StateEffect, StateField, type EditorState, type Text, type Transaction } from "@codemirror/state";
import { type EditorView, type GutterMarker, gutter, lineNumbers } from "@codemirror/view";
import type { Breakpoint } from "../work/project.ts";
import { TextMarker } from "./marks.ts";

interface Anchor {
  from: number;
  to: number;
  /** The instruction, by which it is known when it comes back. */
  code: string;
  condition?: string;
  /** Its line has been deleted. */
  lost?: boolean;
}

const beforeCode = /^\s*([\w.$]+\s*:\s*(?=[^\s#]))?/;

function anchorOn({ from, text }: Line, condition?: string): Anchor {
  const start = beforeCode.exec(text)?.[0].length ?? 0;
  const code = text.slice(start).trimEnd();
  return { from: from + start, to: from + start + code.length, code, condition };
}

/** The nearest of the lines that have just been put in, which has the same instruction. */
function findAgain(anchor: Anchor, { changes, newDoc }: Transaction): Anchor | undefined {
  const found: Anchor[] = [];
  changes.iterChangedRanges((_from, _to, from, to) => {
    for (let line = newDoc.lineAt(from).number; line <= newDoc.lineAt(to).number; line++) {
      const candidate = anchorOn(newDoc.line(line), anchor.condition);
      if (candidate.code === anchor.code && candidate.from >= from && candidate.from < to) found.push(candidate);
    }
  });
  return found.sort((a, b) => Math.abs(a.from - anchor.from) - Math.abs(b.from - anchor.from))[0];
}

function takesItsLine({ from }: Anchor, { changes, startState }: Transaction): boolean {
  const line = startState.doc.lineAt(from);
  let taken = false;
  changes.iterChangedRanges((start, end) => (taken ||= start <= from && end >= from && (start < line.from || end > line.to) && start < end));
  return taken;
}

function follow(anchor: Anchor, transaction: Transaction): Anchor {
  const { changes, newDoc } = transaction;
  const [from, to] = [changes.mapPos(anchor.from, 1), changes.mapPos(anchor.to, -1)];
  const onLine = anchorOn(newDoc.lineAt(from), anchor.condition);
  if (from < to) return onLine.from === from ? onLine : { ...anchor, from, to };
  const typed = transaction.isUserEvent("input.complete") || (anchor.lost && transaction.isUserEvent("input.type"));
  const again = anchor.code && !typed ? findAgain(anchor, transaction) : undefined;
  if (again) return again;
  const lost = anchor.lost === true || takesItsLine(anchor, transaction);
  return lost || !onLine.code ? { ...anchor, from, to: from, lost } : onLine;
}

const replace = StateEffect.define<Anchor[]>();

const anchors = StateField.define<Anchor[]>({
  create: () => [],
  update: (all, transaction) =>
    transaction.effects.find((effect) => effect.is(replace))?.value ??
    (transaction.docChanged ? all.map((anchor) => follow(anchor, transaction)) : all),
});

export function breakpointsIn(state: EditorState): Breakpoint[] {
  const byLine = new Map<number, Breakpoint>();
  for (const { from, condition, lost } of state.field(anchors)) {
    const line = state.doc.lineAt(from).number;
    if (!lost) byLine.set(line, condition ? { line, condition } : { line });
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}

export function setBreakpoints(text: Text, breakpoints: readonly Breakpoint[]): StateEffect<unknown> {
  const present = breakpoints.filter(({ line }) => line >= 1 && line <= text.lines);
  return replace.of(present.map(({ line, condition }) => anchorOn(text.line(line), condition)));
}

function change(view: EditorView, position: number, changed: (old?: Breakpoint) => Omit<Breakpoint, "line"> | undefined): boolean {
  const { doc } = view.state;
  const line = doc.lineAt(position).number;
  const all = breakpointsIn(view.state);
  const fresh = changed(all.find((each) => each.line === line));
  view.dispatch({ effects: setBreakpoints(doc, [...all.filter((each) => each.line !== line), ...(fresh ? [{ ...fresh, line }] : [])]) });
  return true;
}

export function toggleBreakpoint(view: EditorView, position: number): boolean {
  return change(view, position, (old) => (old ? undefined : {}));
}

export function askCondition(view: EditorView, position: number): boolean {
  return change(view, position, (old) => {
    const condition = prompt("Stop at this line only when this is true, such as $t0 == 5:", old?.condition ?? "");
    return condition === null ? old : { condition: condition.trim() || undefined };
  });
}

function markers({ state }: EditorView): RangeSet<GutterMarker> {
  const marker = (condition?: string): TextMarker => (condition ? new TextMarker("◆", `Stops when ${condition}`) : new TextMarker("●", "Breakpoint"));
  return RangeSet.of(breakpointsIn(state).map(({ line, condition }) => marker(condition).range(state.doc.line(line).from)));
}

const domEventHandlers = {
  mousedown: (view: EditorView, { from }: { from: number }, event: Event) => (event as MouseEvent).button === 0 && toggleBreakpoint(view, from),
  contextmenu: (view: EditorView, { from }: { from: number }) => askCondition(view, from),
};

export const breakpoints = [
  anchors,
  gutter({ class: "breakpoints", markers, renderEmptyElements: true, domEventHandlers }),
  lineNumbers({ domEventHandlers }),
];
