// The bitmap display, as a panel beside the source. It opens at a run's first frame.

import * as vscode from "vscode";

function pageOf(webview: vscode.Webview, root: vscode.Uri): string {
  const file = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(root, name)).toString();
  const policy = `default-src 'none'; img-src data:; script-src ${webview.cspSource}; style-src ${webview.cspSource}`;
  return `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${file("out/display.css")}">
    <img alt="The program's bitmap display" draggable="false">
    <script src="${file("out/display.js")}"></script>`;
}

export function registerDisplay(root: vscode.Uri): vscode.Disposable {
  let panel: vscode.WebviewPanel | undefined;
  let session: vscode.DebugSession | undefined;
  let picture = "";

  const open = (): vscode.WebviewPanel => {
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: !session?.configuration.noDebug };
    const opened = vscode.window.createWebviewPanel("damips.display", "Bitmap display", place, { enableScripts: true });
    opened.webview.html = pageOf(opened.webview, root);
    opened.onDidDispose(() => (panel = undefined));
    opened.webview.onDidReceiveMessage((input: { kind: string }) => {
      if (input.kind === "ready") void opened.webview.postMessage(picture);
      else if (session === vscode.debug.activeDebugSession) void session?.customRequest("damips/displayInput", input);
    });
    return opened;
  };

  // A panel that the user has closed stays closed until the next run.
  return vscode.debug.onDidReceiveDebugSessionCustomEvent((event) => {
    if (event.event !== "damips/frame") return;
    picture = (event.body as { png: string }).png;
    if (event.session !== session) {
      session = event.session;
      panel ??= open();
    }
    void panel?.webview.postMessage(picture);
  });
}
