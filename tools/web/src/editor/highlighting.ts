// Colours a line by the shape of its words alone, so it needs no list of instructions.
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";

interface LineState {
  inOperands: boolean;
}

function token(stream: StringStream, state: LineState): string | null {
  if (stream.sol() || stream.peek() === ";") state.inOperands = false;
  if (stream.eatSpace()) return null;
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^("(\\.|[^"\\])*"?|'(\\.|[^'\\])*')/)) return "string";
  if (!state.inOperands && stream.match(/^[\w.$]+\s*:/)) return "labelName";
  if (stream.match(/^[$%]\w+/)) return "variableName";
  if (stream.match(/^\d[\w.]*/)) return "number";
  if (!stream.match(/^[\w.]+/)) stream.next();
  else if (!state.inOperands) {
    state.inOperands = true;
    return stream.current().startsWith(".") ? "meta" : "keyword";
  }
  return null;
}

export const highlighting = [
  StreamLanguage.define<LineState>({
    startState: () => ({ inOperands: false }),
    token,
    languageData: { commentTokens: { line: "#" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--muted)" },
      { tag: tags.string, color: "var(--string)" },
      { tag: tags.labelName, fontWeight: "700" },
      { tag: tags.variableName, color: "var(--register)" },
      { tag: tags.number, color: "var(--number)" },
      { tag: tags.meta, color: "var(--directive)" },
      { tag: tags.keyword, color: "var(--keyword)" },
    ]),
  ),
];
