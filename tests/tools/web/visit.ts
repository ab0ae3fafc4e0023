// Serves the built site on the loopback interface, and gives each test a fresh visitor. A test also fails if the page
// throws, breaks its Content-Security-Policy, or asks any other host for anything.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

export const site = "build/web/site";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const server = createServer((request, response) => {
  const name = basename(request.url ?? "") || "index.html";
  readFile(join(site, name)).then(
    (body) => response.writeHead(200, { "Content-Type": types[extname(name)] ?? "text/plain" }).end(body),
    () => response.writeHead(404).end(),
  );
});
let browser: Browser;
let origin: string;

export class Visitor {
  constructor(readonly page: Page) {}

  async go(fragment = ""): Promise<void> {
    await this.page.goto(`${origin}/${fragment}`);
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).first().click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  /** Waits until the element holds that text. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    try {
      await this.page.locator(selector, { hasText: text }).first().waitFor();
    } catch {
      const found = (await this.page.locator(selector).allTextContents()).join("\n").slice(-2000);
      assert.fail(`${selector} does not show ${String(text)}, but: ${found}`);
    }
  }

  async text(selector: string): Promise<string> {
    return (await this.page.locator(selector).textContent()) ?? "";
  }

  async register(name: string, value: number): Promise<void> {
    await this.sees(`.register[data-name="${name}"] span`, new RegExp(`^${value}$`));
  }

  async write(source: string): Promise<void> {
    await this.page.locator(".cm-content").click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
  }

  async toggleBreakpoint(line: number): Promise<void> {
    await this.page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).last().click();
  }

  async type(line: string): Promise<void> {
    await this.page.locator("#console-input.reading:focus").waitFor();
    await this.page.keyboard.type(`${line}\n`);
  }

  async drop(files: Record<string, string | Buffer>): Promise<void> {
    const list = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, list);
  }
}

/** Call this within a suite, before its visits. */
export function useBrowser(): void {
  before(async () => {
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  });
  after(async () => {
    server.close();
    await browser.close();
  });
}

const laptop: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const phone: BrowserContextOptions = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export function visit(title: string, body: (visitor: Visitor, page: Page) => Promise<void>, device = laptop): void {
  void test(title, async () => {
    const context = await browser.newContext(device);
    const trouble: string[] = [];
    context.on("weberror", (error) => trouble.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    context.on("request", (request) => !request.url().startsWith(`${origin}/`) && trouble.push(request.url()));
    try {
      const page = await context.newPage();
      await body(new Visitor(page), page);
      assert.deepEqual(trouble, []);
    } finally {
      await context.close();
    }
  });
}
