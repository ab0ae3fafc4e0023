// F5 and the Run button, which both start `damips dap`.

import * as path from "node:path";
import * as vscode from "vscode";

import type { LanguageServer } from "./language";
import { damips, dialect, isInstalled } from "./settings";

async function configurationFor(server: LanguageServer): Promise<vscode.DebugConfiguration | undefined> {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "mips" || document.isUntitled) {
    void vscode.window.showErrorMessage("Open and save a MIPS file, then start again.");
    return undefined;
  }
  const program = await server.programOf(document);
  const main = program[0] ?? document.fileName;
  return {
    type: "damips",
    request: "launch",
    name: path.basename(main),
    program,
    cwd: path.dirname(main),
    internalConsoleOptions: "openOnSessionStart",
  };
}

export function registerDebugging(server: LanguageServer): vscode.Disposable[] {
  const command = (name: string, fields: object, noDebug: boolean): vscode.Disposable =>
    vscode.commands.registerCommand(name, async () => {
      const configuration = await configurationFor(server);
      if (configuration) await vscode.debug.startDebugging(undefined, { ...configuration, ...fields }, { noDebug });
    });
  return [
    command("damips.run", {}, true),
    command("damips.runWithDisplay", { display: true }, true),
    command("damips.debug", { stopOnEntry: true }, false),
    vscode.debug.registerDebugConfigurationProvider("damips", {
      // With no launch.json, the configuration is empty. Returning nothing cancels the launch.
      async resolveDebugConfiguration(folder, given) {
        if (!(await isInstalled())) return undefined;
        const found = given.request ? {} : await configurationFor(server);
        return found && { dialect: dialect(), display: "auto", cwd: folder?.uri.fsPath, ...given, ...found };
      },
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory("damips", {
      createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(damips(), ["dap"]),
    }),
  ];
}
