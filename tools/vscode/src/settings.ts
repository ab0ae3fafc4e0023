// The user's settings, and what to say when damips.path is wrong.

import * as vscode from "vscode";

import { run } from "./damips";

export const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration("damips");
export const damips = (): string => settings().get<string>("path") || "damips";
export const dialect = (): string => settings().get("dialect", "auto");

async function complain(error: unknown): Promise<void> {
  const choice = await vscode.window.showErrorMessage((error as Error).message, "Open Settings");
  if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", "damips.path");
}

/** Tells the user if it is not. */
export async function isInstalled(): Promise<boolean> {
  try {
    await run(damips(), ["--version"]);
    return true;
  } catch (error) {
    void complain(error);
    return false;
  }
}
