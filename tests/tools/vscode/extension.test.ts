// The packed extension, used as a student would use it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { type Editor, withEditor } from "./editor";

const quit = "        li      $v0, 10\n        syscall\n";
const print = (call: number): string => `        li      $v0, ${call}\n        syscall\n`;

const files = {
  "main.s": `main:   li      $a0, 21\n        jal     twice\n        move    $a0, $v0\n${print(1)}${quit}`,
  "twice.s": ".globl twice\ntwice:  addu    $v0, $a0, $a0\n        jr      $ra\n",
  "draft.s": "main: li $t0,1\n",
  "flood.s": `.data\nline: .asciiz "again\\n"\n.text\nmain: la $a0, line\n${print(4)}b main\n`,
  "draws.s": `# display: 64x32, cell 8x8, base 0x10008000
    main: li $t0, 0xff8000\nsw $t0, 40($gp)\nwait: lw $t0, 0xffff0000\nbeqz $t0, wait
    lw $a0, 0xffff0004\n${print(1)}${quit}`,
  "lab/assignment.toml": ["format = 1", 'title = "Doubling"']
    .concat(["right", "wrong"].map((name) => `[[test]]\nname = "${name}"\npoints = 1\ntranscripts = ["${name}.transcript"]`))
    .join("\n"),
  "lab/right.transcript": "%% damips transcript 1\n42{{no newline}}\n",
  "lab/wrong.transcript": "%% damips transcript 1\n43{{no newline}}\n",
};

const inConsole = (editor: Editor, text: string | RegExp): Promise<unknown> => editor.see(".repl .value", text);
const ended = (editor: Editor): Promise<void> => editor.page.locator(".debug-toolbar").waitFor({ state: "hidden" });

async function writing(editor: Editor): Promise<void> {
  const { keyboard } = editor.page;
  await editor.open("draft.s", 2);
  await keyboard.type("mvoe $t1, $t0");
  await editor.page.locator(".squiggly-error").first().waitFor();
  await keyboard.press("Escape");
  await keyboard.press("Home");
  await editor.command("Quick Fix...");
  await editor.see(".action-widget", "Change `mvoe` to `move`");
  await keyboard.press("Enter");
  await editor.page.locator(".squiggly-error").waitFor({ state: "detached" });
  await editor.command("Format Document");
  await editor.see(".view-line", /main:\s{3}li\s{6}\$t0,\s1/);
  await keyboard.press("Control+End");
  await keyboard.type("\nsysc");
  await editor.see(".suggest-widget", "syscall");
  await editor.picture("writing");
  await keyboard.press("Escape");
}

async function navigating(editor: Editor): Promise<void> {
  await editor.open("main.s", 1, 10);
  await editor.see(".view-line", "print_int");
  await editor.command("Show or Focus Hover");
  await editor.see(".monaco-hover", "34040015");
  await editor.picture("hover");
  await editor.open("main.s", 2, 19);
  await editor.page.keyboard.press("F12");
  await editor.see(".tab.active", "twice.s");
}

async function debugging(editor: Editor): Promise<void> {
  await editor.open("twice.s", 3);
  await editor.page.keyboard.press("F9");
  await editor.page.keyboard.press("F5");
  await editor.see(".debug-call-stack", "main.s");
  await editor.command("Focus on Debug Console View");
  for (const [typed, answer] of [
    ["who $a0", /last written in main/],
    ["set $v0 = 77", /\$v0 = 77/],
    ["x/1d $sp", /0x7fff\w+:/],
  ] as const) {
    await editor.page.keyboard.insertText(typed);
    await editor.page.keyboard.press("Enter");
    await inConsole(editor, answer);
  }
  await editor.picture("debugging");
  await editor.page.keyboard.press("F5");
  await inConsole(editor, /^77/);
  await ended(editor);
}

async function running(editor: Editor): Promise<void> {
  await editor.open("main.s");
  await editor.page.locator(".editor-actions .codicon-play").click();
  await inConsole(editor, /^42/);
  await ended(editor);
}

async function testing(editor: Editor): Promise<void> {
  await editor.open("main.s");
  await editor.command("Test: Run All Tests");
  await editor.command("Focus on Test Explorer View");
  await editor.see(".test-explorer", "1 / 2 for main.s, twice.s");
  await editor.picture("testing");
}

async function pausingAFlood(editor: Editor): Promise<void> {
  await editor.open("flood.s");
  await editor.page.keyboard.press("F5");
  await inConsole(editor, "again");
  await editor.page.waitForTimeout(5000);
  const began = performance.now();
  await editor.page.locator(".debug-toolbar .codicon-debug-pause").click();
  await editor.page.locator(".debug-top-stack-frame-line").first().waitFor();
  console.log(`Paused in ${Math.round(performance.now() - began)} ms`);
  await editor.page.locator(".debug-toolbar .codicon-debug-stop").first().click();
  await ended(editor);
}

async function drawing(editor: Editor): Promise<void> {
  await editor.open("draws.s");
  await editor.page.keyboard.press("F5");
  const image = editor.page.frameLocator("iframe.webview").frameLocator("#active-frame").locator("img[src]");
  await image.click();
  assert.equal(await image.evaluate((shown: HTMLImageElement) => shown.naturalWidth), 64);
  await editor.picture("display");
  await editor.page.keyboard.press("q");
  await inConsole(editor, /^113/);
}

void test("the extension in VS Code", { timeout: 900_000 }, (context) =>
  withEditor(files, async (editor) => {
    for (const part of [navigating, debugging, running, testing, pausingAFlood, drawing, writing]) {
      await context.test(part.name, async (own) => {
        own.after(() => editor.picture(`after-${part.name}`));
        await part(editor);
      });
    }
  }),
);
