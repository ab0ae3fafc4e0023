// A real VS Code, as code-server on this computer's loopback address, with our extension, in Chromium.

import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium, type Locator, type Page } from "playwright-core";

const { DAMIPS = "damips", CODE_SERVER = "code-server", VSIX = "", CHROMIUM, SCREENSHOTS } = process.env;

const settings = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
};

export class Editor {
  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  async see(selector: string, text: string | RegExp): Promise<Locator> {
    const found = this.page.locator(selector, { hasText: text }).first();
    await found.waitFor();
    return found;
  }

  /** Types in the quick-open box, and takes the row that has this text. */
  async #pick(typed: string, row: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(typed);
    await (await this.see(".quick-input-list .monaco-list-row", row)).click();
  }

  command(name: string): Promise<void> {
    return this.#pick(`>${name}`, name);
  }

  async open(name: string, line = 1, column = 1): Promise<void> {
    await this.#pick(`${name}:${line}:${column}`, name);
    await this.see(".tab.active", name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async picture(name: string): Promise<void> {
    if (SCREENSHOTS) await this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
  }
}

export async function withEditor(files: Record<string, string>, body: (editor: Editor) => Promise<void>): Promise<void> {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "damips-vscode-")));
  const folder = path.join(home, "my work");
  const all = {
    ...files,
    "../data/User/settings.json": JSON.stringify(settings),
    "../data/Machine/settings.json": JSON.stringify({ "damips.path": DAMIPS }),
  };
  for (const [name, text] of Object.entries(all)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  const places = [`--user-data-dir=${home}/data`, `--extensions-dir=${home}/extensions`, `--config=${home}/config.yaml`];
  const env = { ...process.env, HOME: home, EXTENSIONS_GALLERY: "{}" };
  execFileSync(CODE_SERVER, [...places, "--install-extension", VSIX], { env });
  const quiet = ["telemetry", "update-check", "workspace-trust", "proxy"].map((name) => `--disable-${name}`);
  const server = spawn(CODE_SERVER, [...places, ...quiet, "--auth=none", "--bind-addr=127.0.0.1:0"], { env, detached: true });
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    let log = "";
    server.stdout.on("data", (text: Buffer) => (log += text.toString()));
    server.stderr.resume();
    const address = (): string | undefined => /http:\/\/127\.0\.0\.1:\d+/.exec(log)?.[0];
    while (!address() && server.exitCode === null) await sleep(100);
    const editor = new Editor(await browser.newPage({ viewport: { width: 1280, height: 800 } }), folder);
    editor.page.setDefaultTimeout(20_000);
    await editor.page.goto(`${address()}/?folder=${encodeURIComponent(folder)}`);
    await editor.see(".explorer-item", ".s");
    await body(editor);
  } finally {
    await browser.close();
    if (server.pid) process.kill(-server.pid, "SIGKILL");
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
