// The main paths in Firefox. Playwright drives only its own build of that, so these use Puppeteer.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { assignment, type Files, zipOf } from "./command";
import { origin, overrides, startServer, stopServer } from "./server";
import { isInSight } from "./sight";

const lab = assignment("starter");
let browser: Browser;
let page: Page;
const errors: unknown[] = [];

async function shows(selector: string, text: string): Promise<void> {
  await page.waitForFunction(isInSight, { timeout: 120_000, polling: 50 }, { selector, text }).catch(async () => {
    assert.fail(`${selector} does not show ${text}, but: ${await page.$eval(selector, (found) => found.textContent)}`);
  });
}

async function press(name: string): Promise<void> {
  await page.locator(`::-p-xpath(//button[normalize-space()="${name}"][not(ancestor-or-self::*[@hidden])])`).click();
}

async function drop(files: Files): Promise<void> {
  const list = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, list);
}

function visit(title: string, fragment: string, body: () => Promise<void>): void {
  void test(title, async () => {
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${origin}/${fragment}`);
    try {
      await body();
    } finally {
      await page.close();
    }
    assert.deepEqual(errors.splice(0), []);
  });
}

void describe("the page in Firefox", () => {
  before(async () => {
    await startServer();
    browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  });
  after(async () => {
    stopServer();
    await browser.close();
  });

  visit("a program is edited, run, questioned, stepped back, saved and shared", "#bundled/recursion", async () => {
    await page.waitForSelector("#console-input.reading");
    await page.type("#console-input", "5\n");
    await shows("#console-text", "120");
    await shows("#status", "Finished");
    await page.click("#console-text .output:last-child", { offset: { x: 3, y: 6 } });
    await shows("#console-remark", "Printed by recursion.s:");
    await press("Back");
    await shows(".current-line", "syscall");
    await page.click(".cm-line");
    await page.keyboard.type(" Mine.");
    await shows("#status", "Edited");
    await page.reload();
    await page.click("#program-menu summary");
    await press("Share as a link…");
    await page.waitForSelector("#dialog input");
    await page.goto(await page.$eval("#dialog input", ({ value }) => value));
    await page.reload();
    await shows(".cm-content", "# ");
    assert.match((await page.$eval(".cm-content", (content) => content.textContent)) ?? "", / Mine\./);
  });

  visit("Dama is played by mouse", "#bundled/dama", async () => {
    await shows("#dama-message", "White to move");
    for (const square of ["B3", "A4"]) await page.click(`#dama-board [aria-label^="${square}"]`);
    await shows("#dama-message", "Black to move");
  });

  visit("Checkers draws", "#bundled/checkers", async () => {
    await page.waitForFunction(() => {
      const canvas = document.querySelector<HTMLCanvasElement>("#magnified");
      const pixels = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
      return new Set(new Uint32Array(pixels?.buffer ?? new ArrayBuffer(0))).size > 4;
    }, { timeout: 120_000, polling: 200 });
  });

  visit("an assignment tests a program", "#new", async () => {
    await shows("#status", "Ready");
    await drop({ "lab.zip": zipOf(lab) });
    await shows("#files", "solution.s");
    await press("Run the tests");
    await shows("#tests", "tests passed");
  });

  visit("a class is graded", "#grade", async () => {
    await drop({ "lab.zip": zipOf(lab), "class.zip": zipOf({ "ann/gcd.s": lab["solution.s"] ?? "", "bob/gcd.s": "main: jr $ra\n" }) });
    await shows("#chosen-class", "class.zip");
    await press("Grade");
    await shows("#class-results", "Graded 2 submissions");
  });

  visit("it works offline", "#bundled/hello", async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, { polling: 100 });
    for (const name of ["index.html", "main.js", "worker.js", "engine.wasm"]) overrides.set(name, null);
    await page.reload();
    await shows("#console-text", "Hello, world!");
  });
});
