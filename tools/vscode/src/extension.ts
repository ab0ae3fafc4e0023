import * as vscode from "vscode";

import { registerDebugging } from "./debugging";
import { registerDisplay } from "./display";
import { LanguageServer } from "./language";
import { registerTesting } from "./testing";

const server = new LanguageServer();

export function activate(context: vscode.ExtensionContext): void {
  server.restart();
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("damips") && server.restart()),
    ...registerDebugging(server),
    registerDisplay(context.extensionUri),
    ...registerTesting(server),
  );
}

export function deactivate(): Promise<void> {
  return server.stop();
}
