// The editor. Each source keeps a state of its own, so its undo history and cursor outlast a change of file.
import { defaultKeymap, history, historyKeymap, indentLess, insertTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { setDiagnostics, type Diagnostic as Squiggle } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension, type Text, Transaction, type TransactionSpec } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { byId, count, hex, onClick } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { CodeLine, Diagnostic, Place, Project } from "../engine/protocol.ts";
import type { TimingState } from "../engine/timing.ts";
import type { Edit } from "../engine/writing.ts";
import { attempt } from "../notice.ts";
import { type Breakpoint, isBinary, isNamedAsSource, type Source } from "../work/project.ts";
import { type Ask, changesOf, positionOf } from "./asking.ts";
import { askCondition, breakpoints, breakpointsIn, setBreakpoints, toggleBreakpoint } from "./breakpoints.ts";
import { help, noHelp, showCallHints } from "./help.ts";
import { highlighting } from "./highlighting.ts";
import { costs, machineCode, marks, setCurrentLine, TextMarker } from "./marks.ts";
import { placeOf, showLabels, showUses } from "./navigation.ts";

export interface EditorListener {
  edited(): void;
  stopsChanged(): void;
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

/** Marks a change that is already in the source. */
const adopted = Annotation.define<true>();

/** As one replacement, with the same start and end left alone. */
function changeTo(before: string, after: string): TransactionSpec["changes"] {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

export class Editor {
  private readonly view = new EditorView({ parent: byId("editor") });
  private readonly states = new WeakMap<Source, EditorState>();
  private readonly extensions: Extension;
  private readonly ask: Ask;
  private source: Source | undefined;
  private readonly goTo = (place: Place): void => this.listener.goTo(place);

  constructor(
    private readonly listener: EditorListener,
    engine: Engine,
  ) {
    const request = engine.request.bind(engine) as (name: string, ...args: unknown[]) => Promise<never>;
    this.ask = (name, { doc }, offset, ...rest) =>
      request(name, listener.program(), { file: this.source?.name ?? "", ...positionOf(doc, offset) }, ...rest);
    const cursor = (): number => this.view.state.selection.main.head;
    const commands: [id: string, key: string, act: () => unknown][] = [
      ["format", "Shift-Alt-f", () => this.format()],
      ["rename-label", "F2", () => this.rename()],
      ["go-to-definition", "Mod-b", () => this.goToDefinition()],
      ["find-uses", "Shift-F12", async () => showUses(await this.ask("references", this.view.state, cursor()), listener.sources(), this.goTo)],
      ["list-labels", "Mod-Shift-l", async () => showLabels(await this.ask("outline", this.view.state, 0), this.goTo)],
      ["set-condition", "Shift-F9", () => askCondition(this.view, cursor())],
    ];
    const start = (act: () => unknown): boolean => (attempt(Promise.resolve(act())), true);
    for (const [id, , act] of commands) onClick(id, () => start(act));
    this.extensions = [
      breakpoints,
      marks,
      history(),
      highlightActiveLine(),
      highlightSpecialChars(),
      EditorState.tabSize.of(8),
      indentUnit.of("\t"),
      EditorView.contentAttributes.of({ "aria-label": "Source code. To leave, press Escape and then Tab." }),
      EditorView.updateListener.of((update) => this.follow(update)),
      keymap.of([
        { key: "F9", run: (view) => toggleBreakpoint(view, view.state.selection.main.head) },
        ...commands.map(([, key, act]) => ({ key, run: () => start(act), preventDefault: true })),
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
    this.view.setState(state);
    this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }) });
  }

  /** Gives a source another text and breakpoints, from outside the editor. Its cursor and undo history stay. */
  adopt(source: Source, text: string, wanted: Breakpoint[]): void {
    const before = source === this.source ? this.view.state : this.stateOf(source);
    const changes = before.changes(changeTo(source.text, text));
    const annotations = [adopted.of(true), Transaction.addToHistory.of(false)];
    const transaction = before.update({ changes, effects: setBreakpoints(changes.apply(before.doc), wanted), annotations });
    Object.assign(source, { text, breakpoints: wanted });
    if (source === this.source) this.view.dispatch(transaction);
    else this.states.set(source, transaction.state);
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

  showCosts(lines: TimingState["lines"]): void {
    const markers = lines.flatMap(({ place, summary }) =>
      place && place.file === this.source?.name ? [[place.line, new TextMarker(summary, summary)] as const] : [],
    );
    this.view.dispatch({ effects: costs.set(this.view.state.doc, markers) });
  }

  reveal(place: Place, focus: boolean): void {
    const { from } = rangeOf(this.view.state.doc, place);
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 80 }) });
    if (!focus) return;
    this.view.dispatch({ selection: { anchor: from } });
    // On a phone the focus would bring up the keyboard, over the message.
    if (!matchMedia("(pointer: coarse)").matches) this.view.focus();
  }

  async showCallHints(): Promise<void> {
    if (this.source && !this.isData(this.source)) await showCallHints(this.view, this.ask);
  }

  private async format(): Promise<void> {
    const { state } = this.view;
    const edits = await this.ask("format", state, 0);
    if (this.view.state.doc === state.doc && this.source && !this.isData(this.source)) this.apply(edits);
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
    if (found) this.goTo(placeOf(found));
  }

  private isData({ name }: Source): boolean {
    return !isNamedAsSource(name) && !/\.h$/.test(name) && this.listener.sources().some((each) => isNamedAsSource(each.name));
  }

  private stateOf(source: Source): EditorState {
    const kept = this.states.get(source);
    if (kept) return kept;
    const binary = isBinary(source);
    const extensions = [
      this.extensions,
      this.isData(source) ? noHelp : [highlighting, help(this.ask)],
      EditorState.readOnly.of(binary || source.given === true),
      binary ? placeholder(`This file has ${count(source.bytes?.length ?? 0, "byte")}, and is not text. Your program can open it by name.`) : [],
    ];
    const state = EditorState.create({ doc: source.text, extensions });
    return state.update({ effects: setBreakpoints(state.doc, source.breakpoints) }).state;
  }

  private apply(edits: readonly Edit[]): void {
    for (const source of this.listener.sources().filter(({ given }) => !given)) {
      const own = edits.filter(({ file }) => file === source.name);
      if (source === this.source) {
        this.view.dispatch({ changes: changesOf(this.view.state.doc, own) });
      } else if (own.length > 0) {
        const before = this.stateOf(source);
        const { state } = before.update({ changes: changesOf(before.doc, own) });
        this.states.set(source, state);
        Object.assign(source, { text: state.doc.toString(), bytes: undefined, breakpoints: breakpointsIn(state) });
        this.listener.edited();
      }
    }
  }

  private follow({ state, docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (!this.source || transactions.some((each) => each.annotation(adopted))) return;
    const now = breakpointsIn(state);
    const moved = JSON.stringify(now) !== JSON.stringify(this.source.breakpoints);
    this.source.breakpoints = now;
    if (docChanged) Object.assign(this.source, { text: state.doc.toString(), bytes: undefined });
    // CodeMirror takes no new transaction until it has finished this one.
    queueMicrotask(() => {
      if (docChanged) this.listener.edited();
      if (moved) this.listener.stopsChanged();
      if (selectionSet) this.listener.cursorMoved();
    });
  }
}
