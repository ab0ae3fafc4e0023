// Gives each test a fresh visitor in Chromium. A test also fails if the page
// throws, breaks its Content-Security-Policy, or asks any other host for anything.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { origin, overrides, startServer, stopServer } from "./server";
import { isInSight } from "./sight";

const patience = Number(process.env.PATIENCE ?? 30_000); // Milliseconds.
let browser: Browser;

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

  /** Waits until that text can be read in the element: on the screen, whole, and not covered. */
  async shows(selector: string, text: string): Promise<void> {
    await this.sees(selector, text);
    await this.until(() => this.page.evaluate(isInSight, { selector, text }), `${text} is out of sight in ${selector}`);
  }

  /** Playwright's own way to wait needs `eval`, which the page forbids. */
  async until(holds: () => Promise<unknown>, failure: string): Promise<void> {
    for (const end = Date.now() + patience; !(await holds()); await this.page.waitForTimeout(50)) assert.ok(Date.now() < end, failure);
  }

  async choose(menu: "#program-menu" | "#source .menu", name: string): Promise<void> {
    await this.page.locator(`${menu} summary`).click();
    await this.press(name);
  }

  answerNextQuestion(answer: string): void {
    this.page.once("dialog", (dialog) => void dialog.accept(answer));
  }

  async download(start: () => Promise<unknown>): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return readFileSync(await download.path());
  }

  async begin(source: string): Promise<void> {
    await this.go("#new");
    await this.write(source);
  }

  async secondTab(): Promise<Visitor> {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new Visitor(page);
  }

  async text(selector: string): Promise<string> {
    return (await this.page.locator(selector).textContent()) ?? "";
  }

  async register(name: string, value: number): Promise<void> {
    await this.sees(`.register[data-name="${name}"] .value`, new RegExp(`^${value}$`));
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
    const list = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content).toString("base64") }));
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of dropped) dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, list);
  }
}

/** Call this within a suite, before its visits. */
export function useBrowser(): void {
  before(async () => {
    await startServer();
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  });
  after(async () => {
    stopServer();
    await browser.close();
  });
}

export const laptop: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const phone: BrowserContextOptions = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export function visit(title: string, body: (visitor: Visitor, page: Page) => Promise<void>, device = laptop): void {
  void test(title, async () => {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(patience);
    const trouble: string[] = [];
    context.on("weberror", (error) => trouble.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load resource") && trouble.push(message.text()));
    context.on("request", (request) => !request.url().replace(/^blob:/, "").startsWith(`${origin}/`) && trouble.push(request.url()));
    try {
      const page = await context.newPage();
      await body(new Visitor(page), page);
      assert.deepEqual(trouble, []);
    } finally {
      overrides.clear();
      await context.close();
    }
  });
}
