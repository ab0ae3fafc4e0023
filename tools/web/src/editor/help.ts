// Help on hover, or with F1 at the cursor. Its words come from the engine's tables.
import type { EditorState, Extension } from "@codemirror/state";
import { activateHover, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { element } from "../dom.ts";
import type { Language, Term } from "../engine/protocol.ts";

function helpAt(state: EditorState, position: number, language: Language): Tooltip | null {
  const line = state.doc.lineAt(position);
  const column = position - line.from;
  const words = line.text.matchAll(/#.*|"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'|[\w.$]+:?/g);
  const word = [...words].find((found) => found.index <= column && column <= found.index + found[0].length);
  if (!word) return null;
  const name = word[0].toLowerCase();
  const terms: Term[] = [...language.mnemonics, ...language.directives, ...language.registers];
  const isCallNumber = /\$v0\s*,\s*$/.test(line.text.slice(0, word.index));
  const term = isCallNumber
    ? language.systemCalls.find(({ number }) => number === Number(name))
    : terms.find((known) => known.name === name);
  if (!term) return null;
  const title = isCallNumber ? `System call ${name}: ${term.name}` : term.name;
  const dom = element("div", "help", element("strong", "", title), element("pre", "", term.help));
  const pos = line.from + word.index;
  return { pos, end: pos + name.length, create: () => ({ dom }) };
}

export function help(language: () => Promise<Language>): Extension {
  return [
    hoverTooltip(async ({ state }, position) => helpAt(state, position, await language()), { hideOnChange: true }),
    keymap.of([
      {
        key: "F1",
        run: (view) => {
          activateHover(view, view.state.selection.main.head, 1);
          return true;
        },
      },
    ]),
  ];
}
