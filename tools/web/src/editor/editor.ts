// The editor. Each source keeps a state of its own, so its undo history and cursor outlast a change of file.
import { defaultKeymap, history, historyKeymap, indentLess, insertTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { setDiagnostics, type Diagnostic as Squiggle } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, type ViewUpdate } from "@codemirror/view";
import { byId, hex } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { CodeLine, Diagnostic, Place, Project } from "../engine/protocol.ts";
import type { Edit } from "../engine/writing.ts";
import { attempt } from "../notice.ts";
import type { Source } from "../work/project.ts";
import { type Ask, changesOf, positionOf } from "./asking.ts";
import { help, showCallHints } from "./help.ts";
import { highlighting } from "./highlighting.ts";
import { breakpoints, machineCode, marks, setBreakpoints, setCurrentLine, TextMarker, toggleBreakpoint } from "./marks.ts";

export interface EditorListener {
  edited(): void;
  breakpointsChanged(): void;
  cursorMoved(): void;
  program(): Project;
  sources(): readonly Source[];
  goTo(place: Place): void;
}

function rangeOf(text: Text, { line, column, length }: Place): { from: number; to: number } {
  const whole = text.line(Math.min(Math.max(line, 1), text.lines));
  const from = Math.min(whole.from + Math.max(column - 1, 0), whole.to);
  return { from, to: length > 0 ? Math.min(from + length, whole.to) : whole.to };
}

function codeMarker({ code }: CodeLine): TextMarker {
  const words = code.slice(0, 2).map(({ word }) => hex(word));
  const text = `${hex(code[0]?.address ?? 0)}: ${words.join(" ")}${code.length > 2 ? "…" : ""}`;
  return new TextMarker(text, code.map((instruction) => instruction.text).join("\n"));
}

export class Editor {
  private readonly view = new EditorView({ parent: byId("editor") });
  private readonly states = new WeakMap<Source, EditorState>();
  private readonly extensions: Extension;
  private readonly ask: Ask;
  private source: Source | undefined;

  constructor(
    private readonly listener: EditorListener,
    engine: Engine,
  ) {
    const request = engine.request.bind(engine) as (name: string, ...args: unknown[]) => Promise<never>;
    this.ask = (name, { doc }, offset, ...rest) =>
      request(name, listener.program(), { file: this.source?.name ?? "", ...positionOf(doc, offset) }, ...rest);
    const starts = (task: () => Promise<void>) => (): boolean => (attempt(task()), true);
    this.extensions = [
      marks,
      highlighting,
      help(this.ask),
      history(),
      highlightActiveLine(),
      highlightSpecialChars(),
      EditorState.tabSize.of(8),
      indentUnit.of("\t"),
      EditorView.contentAttributes.of({ "aria-label": "Source code. To leave, press Escape and then Tab." }),
      EditorView.updateListener.of((update) => this.follow(update)),
      keymap.of([
        { key: "F9", run: (view) => toggleBreakpoint(view, view.state.selection.main.head) },
        { key: "Shift-Alt-f", run: starts(() => this.format()) },
        { key: "F2", run: starts(() => this.rename()) },
        { key: "Mod-b", run: starts(() => this.goToDefinition()), preventDefault: true },
        { key: "Tab", run: insertTab, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
    ];
  }

  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** From now on, edits are written into `source`. */
  show(source: Source): void {
    if (source === this.source) return;
    if (this.source) this.states.set(this.source, this.view.state);
    this.source = source;
    const state = this.stateOf(source);
    this.view.setState(state.update({ effects: setBreakpoints(state.doc, source.breakpoints) }).state);
    this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }) });
  }

  /** Takes what concerns any file, and draws what concerns this one. */
  annotate(diagnostics: readonly Diagnostic[], code: readonly CodeLine[], current: Place | null): void {
    const { state } = this.view;
    const name = this.source?.name;
    const squiggles = diagnostics.flatMap(({ place, severity, message, help, fix }): Squiggle[] => {
      // A fix is for the text that was assembled, and the next assembly brings a new one.
      const apply = (): void => void (this.view.state.doc === state.doc && this.apply(fix?.edits ?? []));
      const actions = fix ? [{ name: fix.title, apply }] : [];
      if (!place || place.file !== name) return [];
      return [{ ...rangeOf(state.doc, place), severity, message: `${message}\n${help}`.trim(), actions }];
    });
    const markers = code.filter(({ file }) => file === name).map((line) => [line.line, codeMarker(line)] as const);
    const line = current && current.file === name ? current.line : undefined;
    this.view.dispatch(setDiagnostics(state, squiggles), {
      effects: [machineCode.set(state.doc, markers), setCurrentLine(state.doc, line)],
    });
  }

  reveal(place: Place, focus: boolean): void {
    const { from } = rangeOf(this.view.state.doc, place);
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 80 }) });
    if (!focus) return;
    this.view.dispatch({ selection: { anchor: from } });
    this.view.focus();
  }

  showCallHints(): Promise<void> {
    return showCallHints(this.view, this.ask);
  }

  async format(): Promise<void> {
    const { state } = this.view;
    const edits = await this.ask("format", state, 0);
    if (this.view.state.doc === state.doc) this.apply(edits);
  }

  private async rename(): Promise<void> {
    const { state } = this.view;
    const name = prompt("The new name")?.trim();
    const edits = name ? await this.ask("rename", state, state.selection.main.head, name) : [];
    if (this.view.state.doc === state.doc) this.apply(edits);
  }

  private async goToDefinition(): Promise<void> {
    const { state } = this.view;
    const [found] = await this.ask("definitions", state, state.selection.main.head);
    const start = found?.range.start;
    if (start) this.listener.goTo({ file: found.file, line: start.line + 1, column: start.character + 1, length: 1 });
  }

  private stateOf(source: Source): EditorState {
    return this.states.get(source) ?? EditorState.create({ doc: source.text, extensions: this.extensions });
  }

  private apply(edits: readonly Edit[]): void {
    for (const source of this.listener.sources()) {
      const own = edits.filter(({ file }) => file === source.name);
      if (source === this.source) {
        this.view.dispatch({ changes: changesOf(this.view.state.doc, own) });
      } else if (own.length > 0) {
        const before = this.stateOf(source);
        const { state } = before.update({ changes: changesOf(before.doc, own) });
        this.states.set(source, state);
        source.text = state.doc.toString();
        this.listener.edited();
      }
    }
  }

  private follow({ state, docChanged, selectionSet }: ViewUpdate): void {
    if (!this.source) return;
    const lines = breakpoints.lines(state);
    const moved = lines.join() !== this.source.breakpoints.join();
    this.source.breakpoints = lines;
    if (docChanged) this.source.text = state.doc.toString();
    // CodeMirror takes no new transaction until it has finished this one.
    queueMicrotask(() => {
      if (docChanged) this.listener.edited();
      if (moved) this.listener.breakpointsChanged();
      if (selectionSet) this.listener.cursorMoved();
    });
  }
}
