// What the debugger draws in the editor: the current line, machine code and costs. All follow their lines through edits.
import { RangeSet, StateEffect, StateField, type RangeValue, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { element } from "../dom.ts";

export class TextMarker extends GutterMarker {
  constructor(
    private readonly text: string,
    private readonly title: string,
  ) {
    super();
  }

  override eq(other: TextMarker): boolean {
    return this.text === other.text && this.title === other.title;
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
}

export const machineCode = new LineMarks<GutterMarker>();
export const costs = new LineMarks<GutterMarker>();
const currentLine = new LineMarks<Decoration>();

const highlight = Decoration.line({ class: "current-line" });

export function setCurrentLine(text: Text, line: number | undefined): StateEffect<unknown> {
  return currentLine.set(text, line === undefined ? [] : [[line, highlight]]);
}

export const marks = [
  machineCode.field,
  costs.field,
  currentLine.field,
  EditorView.decorations.from(currentLine.field),
  gutter({ class: "costs", markers: (view) => view.state.field(costs.field) }),
  gutter({ class: "machine-code", markers: (view) => view.state.field(machineCode.field) }),
];
