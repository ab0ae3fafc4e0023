// Where a run stops, and what it keeps.
import assert from "node:assert/strict";
import { placeOf, waitForColour } from "./screen";
import { visit } from "./visit";

const withMacro = `.macro show (%n)
li $a0, %n
li $v0, 1
syscall
.end_macro
main: li $t0, 1
show (4)
show (5)
li $v0, 10
syscall
`;

const asking = "main: li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\nj main\n";

// After a number, the first cell is blue with the last key, and the second green with the buttons that are held.
const game = `# display: 2x1
main: li $v0, 5
syscall
lui $t0, 0xffff
loop: li $t1, -1
sw $t1, 0x3c($t0)
lw $t1, 0x24($t0)
lw $t2, 0x28($t0)
beq $t1, 1, key
beq $t1, 3, down
bne $t1, 4, show
addi $s0, $s0, -2
down: addi $s0, $s0, 1
sll $t2, $s0, 8
sw $t2, 0x10010004
j show
key: sw $t2, 0x10010000
show: sw $zero, 0x38($t0)
j loop
`;

export function stepping(): void {
  visit("a finding stops at its own line, and a step passes it", async (visitor) => {
    await visitor.begin("main: li $t0, 1\nadd $t1, $t0, $t5\nli $v0, 10\nsyscall\n");
    await visitor.press("Debug");
    await visitor.press("Continue");
    await visitor.shows("#status", "Paused at program.s:2: $t5");
    await visitor.shows(".current-line", "add $t1");
    await visitor.shows("#problems", "$t5");
    await visitor.press("Step");
    await visitor.shows(".current-line", "li $v0, 10");
  });

  visit("a step at a fault or at the end stays there, with its history", async (visitor, page) => {
    for (const [last, status] of [["lw $t1, ($t0)", "Stopped at program.s:3"], ["syscall", "Finished with status 0"]] as const) {
      await visitor.begin(`main: li $t0, 1\nli $v0, 10\n${last}\n`);
      await visitor.press("Run");
      await visitor.shows("#status", status);
      for (const key of ["F7", "F10"]) await page.keyboard.press(key);
      await page.keyboard.press("Shift+F7");
      await visitor.shows("#steps", last === "syscall" ? "Step 2 of 3" : "Step 1 of 2");
    }
  });

  visit("after a long run at full speed, one step is one step, and Stop keeps the line", async (visitor, page) => {
    const steps = async (): Promise<number> => Number(/[\d,]+/.exec(await visitor.text("#steps"))?.[0].replaceAll(",", ""));
    await visitor.begin("main: jal spin\nspin: addiu $t0, $t0, 1\nj spin\n");
    await visitor.press("Run");
    await visitor.sees("#steps", /\d{3},\d{3},\d{3}/);
    await visitor.press("Pause");
    await visitor.shows("#status", "Paused at program.s:");
    const paused = await steps();
    await visitor.press("Step");
    await visitor.shows("#steps", `Step ${(paused + 1).toLocaleString("en")}`);
    await page.getByLabel("Number format").selectOption("Decimal");
    await visitor.register("$t0", Math.floor((paused + 1) / 2));
    await visitor.tab("Stack");
    const [, unseen = ""] = /first ([\d,]+) steps/.exec(await page.locator("#stack .hint", { hasText: "full speed" }).innerText()) ?? [];
    assert.ok(paused - Number(unseen.replaceAll(",", "")) <= 8_000_000, "only the last steps are replayed");
    await visitor.press("Continue");
    await visitor.sees("#status", "Running");
    await visitor.press("Stop");
    await visitor.shows("#status", "Stopped at program.s:");
    await visitor.shows(".current-line", "spin");
  });

  visit("the calls of a long run can be found by replaying it", async (visitor) => {
    await visitor.begin("main: jal spin\nspin: addiu $t0, $t0, 1\nbne $t0, 1500000, spin\nlw $t0, ($zero)\n");
    await visitor.press("Run");
    await visitor.sees("#status", "Stopped at program.s:4");
    await visitor.tab("Stack");
    await visitor.shows(".frame", "Earlier calls");
    await visitor.press("Replay them with the checks");
    await visitor.shows(".frame", "main program.s:1");
    await visitor.shows("#status", "Stopped at program.s:4");
  });

  visit("going back from a fast run keeps its step numbers and its first output", async (visitor, page) => {
    const line = "0123456789".repeat(20);
    await visitor.begin(`.data\na: .asciiz "first\\n"\nb: .asciiz "${line}\\n"\n.text\nmain: la $a0, a\nli $v0, 4\nsyscall\nla $a0, b
li $t0, 100000\nagain: syscall\naddi $t0, $t0, -1\nbnez $t0, again\nli $v0, 10\nsyscall\n`);
    await visitor.press("Run");
    await visitor.sees("#status", "Finished");
    const total = (await visitor.text("#steps")).slice("Step ".length);
    assert.match(total, /^300,0\d\d$/);
    await visitor.toggleBreakpoint(9);
    await visitor.press("Rewind");
    await visitor.shows("#steps", `of ${total}`);
    await visitor.shows("#console-text", "first");
    assert.equal(await page.locator("#console-text .notice").count(), 0);
  });

  visit("a breakpoint follows its instruction through Enter, moving, joining, splitting and pasting", async (visitor, page) => {
    await visitor.begin("main: li $t0, 1\n  li $t1, 2\n  li $t2, 3\n  li $v0, 10\n  syscall\n");
    await visitor.toggleBreakpoint(2);
    const edits: [line: number, keys: string[], now: number][] = [
      [2, ["Home", "Enter"], 3],
      [3, ["Alt+ArrowDown"], 4],
      [5, ["Alt+ArrowUp", "Alt+ArrowDown", "ArrowUp", "ArrowUp", "Alt+ArrowDown"], 3],
      [2, ["End", "Delete"], 2],
      [1, ["End", "Delete", "Enter"], 2],
      [2, ["ControlOrMeta+x", "ArrowDown", "Home", "Home", "ControlOrMeta+v"], 3],
    ];
    for (const [line, keys, now] of edits) {
      await page.locator(".cm-line").nth(line - 1).click();
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.press("Control+Enter");
      await visitor.shows("#status", `Breakpoint at program.s:${now}`);
      await visitor.shows(".current-line", "li $t1, 2");
    }
  });

  visit("a breakpoint on a macro's use shows that line, Over passes it, and Step goes in", async (visitor) => {
    await visitor.begin(withMacro);
    await visitor.toggleBreakpoint(7);
    await visitor.press("Run");
    await visitor.shows("#status", "Breakpoint at program.s:7");
    await visitor.shows(".current-line", "show (4)");
    await visitor.press("Over");
    await visitor.shows(".current-line", "show (5)");
    await visitor.sees("#console-text", /^4$/);
    await visitor.press("Step");
    await visitor.shows("#status", "program.s:2, in the macro used at program.s:8");
    await visitor.press("Over");
    await visitor.shows(".current-line", "li $v0, 1");
  });

  visit("typing in the editor during a run keeps the focus and Pause, and half a line of input is dropped", async (visitor, page) => {
    await visitor.begin(asking);
    await page.getByLabel("Speed").selectOption("1");
    await visitor.press("Run");
    await visitor.type("7");
    await visitor.shows(".current-line", "move $a0");
    await page.locator(".cm-line").last().click();
    await page.keyboard.type("# one");
    await page.getByLabel("Speed").evaluate((speed: HTMLSelectElement) => {
      speed.value = "max";
      speed.dispatchEvent(new Event("change"));
    });
    await visitor.shows("#status", "Waiting for your input");
    await page.keyboard.type(" two");
    await visitor.shows(".cm-line", "# one two");
    await visitor.shows("#run", "Pause");
    await page.locator("#console-input").fill("99");
    await page.keyboard.press("F8");
    await visitor.shows("#status", "Edited");
    await page.keyboard.press("F8");
    await visitor.type("3");
    await visitor.sees("#console-text", /^3\s3$/);
  });

  visit("keys reach a game after its prompt and after a pause, and no mouse button sticks", async (visitor, page) => {
    await visitor.begin(game);
    await visitor.press("Run");
    await visitor.type("1");
    await page.locator("#canvas:focus").waitFor();
    await page.keyboard.press("a");
    await waitForColour(page, [0, 0], "a".charCodeAt(0));
    await visitor.press("Pause");
    await visitor.press("Continue");
    await page.keyboard.press("b");
    await waitForColour(page, [0, 0], "b".charCodeAt(0));
    await page.mouse.move(...(await placeOf(page, [0, 0])));
    for (const button of ["left", "right"] as const) await page.mouse.down({ button });
    await waitForColour(page, [1, 0], 2 << 8);
    for (const button of ["left", "right"] as const) await page.mouse.up({ button });
    await waitForColour(page, [1, 0], 0);
  });

  visit("the dialect is shown with its reason, and the run options change the run", async (visitor, page) => {
    await visitor.begin(".eqv N 1\nmain: lw $a0, ($a1)\nli $v0, 4\nsyscall\nli $a0, N\nj print\nli $a0, 2\nprint: li $v0, 1\nsyscall\nli $v0, 10\nsyscall\n");
    await visitor.shows("#dialect", "MARS (auto)");
    await page.locator("#dialect").click();
    await visitor.shows("#dialog", "`.eqv`");
    await page.getByLabel("Arguments").fill('"two words"');
    await page.getByLabel("Delayed branches").check();
    await visitor.press("Close");
    await page.reload();
    await visitor.press("Run");
    await visitor.shows("#console-text", "two words2");
    await visitor.choose("#program-menu", "Run options…");
    await page.getByLabel("Dialect", { exact: true }).selectOption("SPIM");
    await visitor.press("Close");
    await visitor.sees("#dialect", /^SPIM$/);
  });
}
