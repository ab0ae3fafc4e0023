// How the editor's parts put a question to the engine, and turn its positions into CodeMirror's.
import type { ChangeSpec, EditorState, Text } from "@codemirror/state";
import type { Edit, Position, Range, Writing } from "../engine/writing.ts";

export type Ask = <Name extends keyof Writing>(
  name: Name,
  state: EditorState,
  offset: number,
  ...rest: Parameters<Writing[Name]>
) => Promise<ReturnType<Writing[Name]>>;

export function positionOf(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function offsetsOf(text: Text, { start, end }: Range): { from: number; to: number } {
  const offset = ({ line, character }: Position): number => {
    const whole = text.line(Math.min(line + 1, text.lines));
    return Math.min(whole.from + character, whole.to);
  };
  return { from: offset(start), to: offset(end) };
}

export function changesOf(text: Text, edits: readonly Edit[]): ChangeSpec {
  return edits.map((edit) => ({ ...offsetsOf(text, edit.range), insert: edit.text }));
}
