// `damips lsp`, through Microsoft's client.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { damips, dialect, isInstalled, settings } from "./settings";

export class LanguageServer {
  #client: Promise<LanguageClient | undefined> = Promise.resolve(undefined);
  readonly #savedFiles = vscode.workspace.createFileSystemWatcher("**/*.{s,S,asm,ASM,mips,inc}");

  /** Also when a setting has changed. */
  restart(): void {
    this.#client = this.stop().then(() => this.#start());
  }

  async stop(): Promise<void> {
    await (await this.#client)?.dispose().catch(() => undefined);
  }

  /** The files to run when the user runs this one, with the one that has `main` first. */
  async programOf(document: vscode.TextDocument): Promise<string[]> {
    const client = await this.#client;
    if (!client?.isRunning()) return [document.fileName];
    return client.sendRequest<string[]>("damips/program", { textDocument: { uri: document.uri.toString() } });
  }

  async #start(): Promise<LanguageClient | undefined> {
    if (!(await isInstalled())) return undefined;
    const client = new LanguageClient(
      "damips",
      "damips",
      { command: damips(), args: ["lsp"] },
      {
        documentSelector: ["file", "untitled"].map((scheme) => ({ language: "mips", scheme })),
        initializationOptions: { dialect: dialect() },
        synchronize: { fileEvents: this.#savedFiles },
        middleware: {
          handleDiagnostics: (uri, found, next) => next(uri, settings().get("errorsOnSave", true) ? found : []),
        },
      },
    );
    // The client itself tells the user why it could not start.
    return client.start().then(
      () => client,
      () => undefined,
    );
  }
}
