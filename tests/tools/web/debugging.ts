// Editing, stepping and looking inside, and programs that never end.
import assert from "node:assert/strict";
import { visit } from "./visit";

const doubling = `.data
total: .word 77
.text
main: li $a0, 21
jal double
sw $v0, total
li $v0, 10
syscall
double: addiu $sp, $sp, -4
sw $a0, 0($sp)
addu $v0, $a0, $a0
addiu $sp, $sp, 4
jr $ra
`;

const flood = `.data
text: .asciiz "<img src=x> flood\\n"
.text
main: la $a0, text
li $v0, 4
syscall
j main
`;

export function debugging(): void {
  visit("a session edits, breaks, steps back and reloads", async (visitor, page) => {
    await visitor.go();
    await page.getByRole("link", { name: "New program" }).click();
    await visitor.write(doubling.replace("addu", "adu"));
    await visitor.sees(".cm-lintRange-error", "adu");
    await visitor.write(doubling);
    await visitor.sees("#status", "Ready");

    await visitor.toggleBreakpoint(11);
    await visitor.press("Run");
    await visitor.sees("#status", "Breakpoint at program.s:11");
    await visitor.sees(".current-line", "addu $v0");
    await visitor.press("Step");
    await visitor.register("$v0", 42);
    assert.deepEqual(await page.locator(".register.changed b").allTextContents(), ["$v0"]);
    await visitor.tab("Stack");
    await visitor.sees(".frame", /double.*0\(\$sp\)0000001521/);

    await visitor.press("Out");
    await visitor.sees(".current-line", "sw $v0, total");
    await visitor.press("Step");
    await visitor.tab("Memory");
    await visitor.sees("#memory tr", /total0000002a42/);
    await visitor.press("Back");
    await visitor.sees("#memory tr", /total0000004d77/);
    await visitor.press("Machine code");
    await visitor.sees(".machine-code", "00841021");
    await visitor.tab("Code");
    await visitor.sees("#code tr", /03e00008jr/);

    await page.reload();
    await visitor.sees(".cm-content", "addu $v0, $a0, $a0");
    await visitor.press("Run");
    await visitor.sees("#status", "Breakpoint at program.s:11");
  });

  visit("the keyboard alone steps, and moves along the timeline", async (visitor, page) => {
    await visitor.go("#new");
    await visitor.write(doubling);
    for (const [key, line] of [["F7", 4], ["F7", 5], ["F10", 6], ["Shift+F8", 4]] as const) {
      await page.keyboard.press(key);
      await visitor.sees("#status", `program.s:${line}`);
    }
    await page.locator("#timeline").press("ArrowRight");
    await visitor.sees("#status", "program.s:5");
    await visitor.register("$a0", 21);
    await page.locator("#timeline").press("End");
    await visitor.register("$v0", 42);
  });

  visit("a breakpoint follows its line, and stops a program that is already running", async (visitor, page) => {
    await visitor.go("#bundled/recursion");
    await page.locator("#console-input.reading").waitFor();
    await visitor.toggleBreakpoint(15);
    await page.locator("#console-input").fill("5");
    await page.keyboard.press("Enter");
    await visitor.sees(".current-line", "jal factorial");
    await page.locator(".cm-content").press("ControlOrMeta+Home");
    await page.keyboard.press("Enter");
    await visitor.sees("#status", "Edited");
    await visitor.press("Run");
    await visitor.type("5");
    await visitor.sees("#status", "Breakpoint at recursion.s:16");
    await visitor.press("Continue");
    await visitor.sees("#console-text", "120");
  });

  visit("an instruction has help, and a finding leads to its line", async (visitor, page) => {
    await visitor.go("#new");
    await visitor.write("main: jal f\nli $v0, 10\nsyscall\nf: addiu $s0, $zero, 1\njr $ra\n");
    await page.locator(".cm-content").getByText("addiu").hover();
    await visitor.sees(".help", /addiu.*Add/is);
    await page.locator(".cm-content").getByText("10", { exact: true }).click();
    await page.keyboard.press("F1");
    await visitor.sees(".help", "System call 10, exit");
    await visitor.press("Debug");
    await visitor.sees("#status", "Paused");
    await visitor.press("Continue");
    await visitor.sees("#problems", "$s0");
    await visitor.press("program.s:4");
    await visitor.sees(".cm-focused .cm-activeLine", "f: addiu");
  });

  visit("the editor completes, mends, renames, formats and warns", async (visitor, page) => {
    await visitor.go("#new");
    await visitor.write("main: li $t0,$t1\nj done\nli $t2, 1\ndone: li $v0, 10\n");
    await page.keyboard.press("Control+End");
    await page.keyboard.type("sysc");
    await visitor.sees(".cm-tooltip-autocomplete [aria-selected]", "syscall");
    await page.keyboard.press("Tab");
    await page.locator('[data-call="exit"]').waitFor();
    // Each assembly closes the tooltip, and on a slow machine one may still be on its way.
    const fix = page.locator(".cm-diagnosticAction", { hasText: "Change `li` to `move`" });
    for (let tries = 0; tries < 20 && !(await visitor.text(".cm-content")).includes("move"); tries++) {
      await page.mouse.move(0, 0);
      await page.locator(".cm-lintRange-error").first().hover();
      await fix.click({ timeout: 2000 }).catch(() => undefined);
    }
    await visitor.sees(".cm-lintRange-warning", "li");
    await visitor.choose("#source .menu", "Go to a label…");
    await visitor.press("done line 4");
    await page.keyboard.press("Shift+F12");
    await visitor.shows("#dialog", "program.s:2 j done");
    await visitor.press("Close");
    await page.locator(".cm-line").nth(1).click();
    visitor.answerNextQuestion("finish");
    await page.keyboard.press("F2");
    await visitor.sees(".cm-content", "j finish");
    await visitor.press("Format");
    await visitor.sees(".cm-content", /main: {3}move {4}\$t0, \$t1.*finish: li {6}\$v0, 10 {8}syscall/s);
  });

  visit("an endless flood stays text, is bounded, and can be paused", async (visitor, page) => {
    await visitor.go("#new");
    await visitor.write(flood);
    await visitor.press("Run");
    await visitor.sees("#steps", /\d,\d{3},\d{3}/);
    await visitor.sees("#console-text", "<img src=x> flood");
    assert.equal(await page.locator("#console-text img").count(), 0);
    assert.ok((await visitor.text("#console-text")).length < 100_000);
    await visitor.press("Pause");
    await visitor.sees("#status", "Paused at program.s:");

    await visitor.write("main: addiu $t0, $zero, 1\nj main\n");
    await visitor.press("Run");
    await visitor.sees("#steps", /\d{3},\d{3},\d{3}/);
    await visitor.press("Pause");
    await visitor.sees("#status", "Paused at program.s:");
    await visitor.toggleBreakpoint(2);
    await visitor.press("Continue");
    await visitor.sees("#status", "Breakpoint at program.s:2");
  });
}
