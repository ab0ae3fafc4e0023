// An assignment's visible tests, in the Testing view.

import * as path from "node:path";
import * as vscode from "vscode";

import { attempt, type Attempt, type TestResult } from "./damips";
import type { LanguageServer } from "./language";
import { damips, settings } from "./settings";

const assignmentFiles = "**/assignment.toml";
const workFolder = (): string => vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? ".";

function messageOf(result: TestResult): vscode.TestMessage {
  const debugging = result.debug_command && `To open this moment in the debugger:\n  ${result.debug_command}`;
  const message = new vscode.TestMessage([result.verdict, result.feedback, debugging].filter(Boolean).join("\n"));
  if (result.place) {
    const file = vscode.Uri.file(path.resolve(workFolder(), result.place.file));
    message.location = new vscode.Location(file, new vscode.Position(result.place.line - 1, 0));
  }
  return message;
}

class Assignments {
  readonly controller = vscode.tests.createTestController("damips", "damips");
  #source: vscode.TextDocument | undefined;

  constructor(private readonly server: LanguageServer) {
    this.controller.refreshHandler = () => this.discover();
    this.controller.createRunProfile("Run", vscode.TestRunProfileKind.Run, (asked, token) => this.#run(asked, token));
  }

  noteEditor(editor: vscode.TextEditor | undefined): void {
    if (editor?.document.languageId === "mips" && !editor.document.isUntitled) this.#source = editor.document;
  }

  async discover(): Promise<void> {
    const chosen = settings().get("assignment", "");
    const found = chosen ? [] : await vscode.workspace.findFiles(assignmentFiles, undefined, 50);
    const locations = chosen ? [chosen] : found.map((file) => path.dirname(file.fsPath));
    this.controller.items.replace(await Promise.all(locations.map((location) => this.#list(location))));
  }

  async #list(location: string): Promise<vscode.TestItem> {
    const root = this.controller.createTestItem(location, path.basename(location));
    try {
      const { title, tests } = await attempt(damips(), ["--list", location], workFolder());
      root.label = title || root.label;
      tests.forEach(({ name, points, bonus, manual }, index) => {
        const item = this.controller.createTestItem(name, name);
        item.description = `${points} ${bonus ? "bonus " : ""}point${points === 1 ? "" : "s"}`;
        item.sortText = String(index).padStart(6, "0");
        if (!manual) root.children.add(item);
      });
    } catch (error) {
      root.error = (error as Error).message;
    }
    return root;
  }

  // An assignment is marked as a whole, since a rule may depend on any test. Only what was asked for is shown.
  async #run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const run = this.controller.createTestRun(request);
    const cancelling = new AbortController();
    token.onCancellationRequested(() => cancelling.abort());
    const isNamed = (item: vscode.TestItem, list: readonly vscode.TestItem[] = []): boolean =>
      list.some((each) => each === item || each === item.parent);
    for (const [location, root] of this.controller.items) {
      const items = [...root.children]
        .map(([, item]) => item)
        .filter((item) => (!request.include || isNamed(item, request.include)) && !isNamed(item, request.exclude));
      if (items.length === 0) continue;
      items.forEach((item) => run.started(item));
      try {
        const files = (this.#source ? await this.server.programOf(this.#source) : [workFolder()]).map(
          (file) => `.${path.sep}${path.relative(workFolder(), file)}`,
        );
        this.#show(run, items, files, await attempt(damips(), [...files, location], workFolder(), cancelling.signal));
      } catch (error) {
        if (token.isCancellationRequested) break;
        items.forEach((item) => run.errored(item, new vscode.TestMessage((error as Error).message)));
      }
    }
    run.end();
  }

  #show(run: vscode.TestRun, items: vscode.TestItem[], files: string[], marked: Attempt): void {
    const score = `${marked.score} / ${marked.max_score} for ${files.map((file) => path.basename(file)).join(", ")}`;
    run.appendOutput(`${JSON.stringify(`${score}. ${marked.problem}`).slice(1, -1)}\r\n`);
    for (const item of items) {
      const result = marked.tests.find((each) => each.name === item.id)?.result;
      if (!result) run.skipped(item);
      else if (result.passed) run.passed(item);
      else run.failed(item, messageOf({ ...result, feedback: result.feedback || (marked.problem ?? "") }));
      if (item.parent) item.parent.description = score;
    }
  }
}

export function registerTesting(server: LanguageServer): vscode.Disposable[] {
  const assignments = new Assignments(server);
  const discover = (): void => void assignments.discover();
  const watcher = vscode.workspace.createFileSystemWatcher(assignmentFiles);
  assignments.noteEditor(vscode.window.activeTextEditor);
  discover();
  return [
    assignments.controller,
    watcher,
    watcher.onDidCreate(discover),
    watcher.onDidChange(discover),
    watcher.onDidDelete(discover),
    vscode.window.onDidChangeActiveTextEditor((editor) => assignments.noteEditor(editor)),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("damips") && discover()),
  ];
}
