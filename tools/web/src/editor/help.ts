// Help on hover or with F1, completion, and the name beside a system call's number. The words come from the engine.
import { autocompletion, type Completion, completionKeymap, snippet } from "@codemirror/autocomplete";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { activateHover, Decoration, type DecorationSet, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { element } from "../dom.ts";
import type { Completion as Item } from "../engine/writing.ts";
import { type Ask, offsetsOf } from "./asking.ts";

function hover(ask: Ask): Extension {
  return hoverTooltip(
    async ({ state }, offset) => {
      const found = await ask("hover", state, offset);
      if (!found) return null;
      const dom = element("div", "help", ...found.paragraphs.map(({ text, isCode }) => element(isCode ? "pre" : "p", "", text)));
      const { from, to } = offsetsOf(state.doc, found.range);
      return { pos: from, end: to, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
}

function optionOf({ label, detail, summary, snippet: fields, filter }: Item): Completion {
  const apply = fields ? snippet(fields.replaceAll("\\$", "$")) : label;
  return { label: filter || label, displayLabel: label, detail, info: summary || undefined, apply };
}

// Enter always ends the line, since a whole instruction such as `syscall` is also the start of others.
function completion(ask: Ask): Extension {
  const keys = completionKeymap.map((binding) => (binding.key === "Enter" ? { ...binding, key: "Tab" } : binding));
  return [
    Prec.highest(keymap.of(keys)),
    autocompletion({
      icons: false,
      defaultKeymap: false,
      interactionDelay: 0,
      override: [
        async (context) => {
          if (!context.explicit && !context.matchBefore(/[\w.$]/)) return null;
          const { range, items } = await ask("complete", context.state, context.pos);
          // While the word only grows the list stays ready, so that a quick Tab is not lost.
          return { from: offsetsOf(context.state.doc, range).from, options: items.map(optionOf), validFor: /^[\w.$]*$/ };
        },
      ],
    }),
  ];
}

const setCallHints = StateEffect.define<DecorationSet>();

const callHints = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (hints, { changes, effects }) => effects.find((each) => each.is(setCallHints))?.value ?? hints.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export async function showCallHints(view: EditorView, ask: Ask): Promise<void> {
  const { doc } = view.state;
  const hints = await ask("callHints", view.state, 0);
  if (view.state.doc !== doc) return;
  const marks = hints.flatMap(({ range, name }) => {
    const { from, to } = offsetsOf(doc, range);
    const isSaid = /#.*/.exec(doc.lineAt(from).text)?.[0].includes(name) === true;
    return from < to && !isSaid ? Decoration.mark({ attributes: { "data-call": name } }).range(from, to) : [];
  });
  view.dispatch({ effects: setCallHints.of(Decoration.set(marks, true)) });
}

/** For a data file. An answer that was on its way for the last file looks for the state of completion in this one. */
export const noHelp: Extension = autocompletion({ override: [], defaultKeymap: false });

export function help(ask: Ask): Extension {
  const atCursor = (view: EditorView): boolean => {
    activateHover(view, view.state.selection.main.head, 1);
    return true;
  };
  return [hover(ask), completion(ask), callHints, keymap.of([{ key: "F1", run: atCursor }])];
}
