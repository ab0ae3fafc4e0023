// What VS Code needs to show errors on save, and to start `damips dap` on F5.

import * as path from "node:path";
import * as vscode from "vscode";

import { findProblems, type Problem, type Remark, run } from "./damips";

const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration("damips");
const damips = (): string => settings().get<string>("path") || "damips";
const dialect = (): string => settings().get("dialect", "auto");

async function complain(error: unknown): Promise<void> {
  const choice = await vscode.window.showErrorMessage((error as Error).message, "Open Settings");
  if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", "damips.path");
}

// VS Code widens an empty range to the word that it touches.
function rangeOf({ line, column }: Remark): vscode.Range {
  return new vscode.Range(line - 1, column - 1, line - 1, column - 1);
}

/** A problem in an included file is shown at the top of `file`, with a link to its place. */
function diagnosticOf(problem: Problem, file: string): vscode.Diagnostic {
  const own = problem.file === file;
  const diagnostic = new vscode.Diagnostic(
    own ? rangeOf(problem) : new vscode.Range(0, 0, 0, 0),
    problem.message,
    problem.severity === "error" ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning,
  );
  diagnostic.source = "damips";
  diagnostic.relatedInformation = [...(own ? [] : [problem]), ...problem.notes].map((note) => ({
    location: new vscode.Location(vscode.Uri.file(note.file), rangeOf(note)),
    message: note.message,
  }));
  return diagnostic;
}

function showErrorsOnSave(): vscode.Disposable[] {
  const shown = vscode.languages.createDiagnosticCollection("damips");
  let complainedOf = "";
  const check = async (document: vscode.TextDocument): Promise<void> => {
    if (document.languageId !== "mips" || document.uri.scheme !== "file") return;
    if (!settings().get("errorsOnSave", true)) return shown.delete(document.uri);
    const { version, fileName } = document;
    try {
      const problems = await findProblems(damips(), fileName, dialect());
      if (document.version !== version || document.isClosed) return;
      shown.set(
        document.uri,
        problems.map((problem) => diagnosticOf(problem, fileName)),
      );
    } catch (error) {
      if (complainedOf !== damips()) void complain(error);
      complainedOf = damips();
    }
  };
  vscode.workspace.textDocuments.forEach((document) => void check(document));
  return [
    shown,
    vscode.workspace.onDidOpenTextDocument(check),
    vscode.workspace.onDidSaveTextDocument(check),
    vscode.workspace.onDidCloseTextDocument((document) => shown.delete(document.uri)),
  ];
}

/** With no launch.json, the configuration is empty. Returning nothing cancels the launch. */
async function resolveDebugConfiguration(
  folder: vscode.WorkspaceFolder | undefined,
  given: vscode.DebugConfiguration,
): Promise<vscode.DebugConfiguration | undefined> {
  try {
    await run(damips(), ["--version"]);
  } catch (error) {
    void complain(error);
    return undefined;
  }
  if (given.request) return { dialect: dialect(), cwd: folder?.uri.fsPath, ...given };
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "mips" || document.isUntitled) {
    void vscode.window.showErrorMessage("Open and save a MIPS file, then start debugging again.");
    return undefined;
  }
  return {
    ...given,
    type: "damips",
    request: "launch",
    name: path.basename(document.fileName),
    program: document.fileName,
    cwd: path.dirname(document.fileName),
    dialect: dialect(),
    internalConsoleOptions: "openOnSessionStart",
  };
}

export function activate(context: Pick<vscode.ExtensionContext, "subscriptions">): void {
  context.subscriptions.push(
    ...showErrorsOnSave(),
    vscode.debug.registerDebugConfigurationProvider("damips", { resolveDebugConfiguration }),
    vscode.debug.registerDebugAdapterDescriptorFactory("damips", {
      createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(damips(), ["dap"]),
    }),
  );
}
