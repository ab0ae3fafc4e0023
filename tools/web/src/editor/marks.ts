// What the debugger draws in the editor: breakpoints, the current line and machine code. All follow their lines
// through edits.
import { RangeSet, StateEffect, StateField, type EditorState, type RangeValue, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, lineNumbers } from "@codemirror/view";
import { element } from "../dom.ts";

export class TextMarker extends GutterMarker {
  constructor(
    private readonly text: string,
    private readonly title: string,
  ) {
    super();
  }

  override toDOM(): Node {
    return Object.assign(element("span", "", this.text), { title: this.title });
  }
}

/** Values that sit on lines, and are replaced all at once. */
class LineMarks<Value extends RangeValue> {
  private readonly replace = StateEffect.define<RangeSet<Value>>();

  readonly field = StateField.define<RangeSet<Value>>({
    create: () => RangeSet.of<Value>([]),
    update: (marks, { effects, changes }) =>
      effects.reduce((kept, effect) => (effect.is(this.replace) ? effect.value : kept), marks.map(changes)),
  });

  set(text: Text, values: readonly (readonly [line: number, value: Value])[]): StateEffect<unknown> {
    const present = values.filter(([line]) => line >= 1 && line <= text.lines);
    return this.replace.of(RangeSet.of(present.map(([line, value]) => value.range(text.line(line).from)), true));
  }

  lines(state: EditorState): number[] {
    const lines = new Set<number>();
    state.field(this.field).between(0, state.doc.length, (from) => void lines.add(state.doc.lineAt(from).number));
    return [...lines];
  }
}

export const breakpoints = new LineMarks<GutterMarker>();
export const machineCode = new LineMarks<GutterMarker>();
const currentLine = new LineMarks<Decoration>();

const dot = new TextMarker("●", "Breakpoint");
const highlight = Decoration.line({ class: "current-line" });

export function setBreakpoints(text: Text, lines: readonly number[]): StateEffect<unknown> {
  return breakpoints.set(text, lines.map((line) => [line, dot]));
}

export function setCurrentLine(text: Text, line: number | undefined): StateEffect<unknown> {
  return currentLine.set(text, line === undefined ? [] : [[line, highlight]]);
}

export function toggleBreakpoint(view: EditorView, position: number): boolean {
  const { doc } = view.state;
  const lines = new Set(breakpoints.lines(view.state));
  const line = doc.lineAt(position).number;
  if (!lines.delete(line)) lines.add(line);
  view.dispatch({ effects: setBreakpoints(doc, [...lines]) });
  return true;
}

const domEventHandlers = { mousedown: (view: EditorView, { from }: { from: number }) => toggleBreakpoint(view, from) };

// Made afresh from line numbers, because a gutter draws only markers that are at the very start of a line.
function breakpointMarkers({ state }: EditorView): RangeSet<GutterMarker> {
  return RangeSet.of(breakpoints.lines(state).map((line) => dot.range(state.doc.line(line).from)), true);
}

export const marks = [
  breakpoints.field,
  machineCode.field,
  currentLine.field,
  EditorView.decorations.from(currentLine.field),
  gutter({ class: "breakpoints", markers: breakpointMarkers, renderEmptyElements: true, domEventHandlers }),
  lineNumbers({ domEventHandlers }),
  gutter({ class: "machine-code", markers: (view) => view.state.field(machineCode.field) }),
];
