// Registers, memory and the stack: reading them, changing them, and asking where a value came from.
import assert from "node:assert/strict";
import { visit } from "./visit";

const summing = `.data
total: .word 0
items: .word 5, 7, 9
.text
main: li $t0, 0
loop: lw $t1, items($t0)
lw $t2, total
add $t2, $t2, $t1
sw $t2, total
addi $t0, $t0, 4
blt $t0, 12, loop
move $a0, $t2
li $v0, 1
syscall
li $a0, '!'
li $v0, 11
syscall
li $v0, 10
syscall
`;

export function inspecting(): void {
  visit("a double is shown whole, as a single or an integer on request, with the flags, and in Memory", async (visitor, page) => {
    await visitor.begin(".data\npi: .double 3.141592653589793\nhalf: .float 0.1\n.text\nmain: l.d $f2, pi\nl.s $f4, half\nc.eq.d $f2, $f2\njr $ra\n");
    await visitor.press("Run");
    await page.getByLabel("Which registers").selectOption("Floating point");
    await visitor.shows('[data-name="$f2"]', "3.141592653589793");
    await visitor.sees('[data-name="$f4"] .value', /^0\.1$/);
    await visitor.shows(".flags", "0: true");
    await page.getByLabel("Floating-point format").selectOption("Single");
    await visitor.shows('[data-name="$f3"]', "2.142699");
    await page.getByLabel("Floating-point format").selectOption("Integer");
    await visitor.shows('[data-name="$f3"]', String(0x400921fb));
    await visitor.tab("Memory");
    await page.getByLabel("Show words as").selectOption("Doubles");
    await visitor.shows("#memory tr", "3.141592653589793");
    await page.getByLabel("Show words as").selectOption("Singles");
    await visitor.shows("#memory tr", "3dcccccd0.1");
  });

  visit("a pointer keeps its offset, and Memory takes a stack slot and its own addresses", async (visitor, page) => {
    await visitor.begin(".data\nstudent_scores_array: .word 11, 22\n.text\nmain: la $t0, student_scores_array+4\naddi $sp, $sp, -8\nsw $t0, 4($sp)\nli $v0, 10\nsyscall\n");
    await visitor.press("Run");
    await visitor.shows('[data-name="$t0"]', "+4");
    await page.locator('[data-name="$t0"]').click();
    await visitor.shows("#detail", "student_scores_array+4");
    await visitor.tab("Memory");
    const where = page.getByLabel("Show memory at");
    for (const [typed, row] of [["4($sp)", /^7fff.{4}10010004/], ["10010004", /^100100040000001622/]] as const) {
      await where.fill(typed);
      await where.press("Enter");
      await visitor.sees("#memory tr:nth-child(2)", row);
    }
    await visitor.shows("#memory tr", "00000016");
  });

  visit("a large frame and a deep stack are whole, or say how much more there is", async (visitor, page) => {
    await visitor.begin("main: addi $sp, $sp, -1000\nli $a0, 199\njal down\ndown: addi $a0, $a0, -1\nbeqz $a0, last\njal down\nlast: addi $sp, $sp, -408\nlw $t0, ($zero)\n");
    await visitor.press("Run");
    await visitor.sees("#status", "Stopped at program.s:8");
    await visitor.tab("Stack");
    await page.getByText("404($sp)").scrollIntoViewIfNeeded();
    await visitor.shows(".frame", "404($sp)");
    await visitor.press("100 more frames");
    await page.locator(".frame").nth(199).waitFor();
    await visitor.press("122 more words");
    await visitor.shows("#memory tr", "7fffe");
  });

  visit("a register and a word are changed, and the program goes on from them", async (visitor, page) => {
    await visitor.begin(summing);
    await visitor.press("Run");
    await visitor.shows("#console-text", "21!");
    await visitor.toggleBreakpoint(7);
    await visitor.press("Rewind");
    await visitor.sees("#status", "Breakpoint at program.s:7");
    await visitor.toggleBreakpoint(7);
    const set = async (value: string): Promise<void> => {
      await page.getByLabel("New value").fill(value);
      await visitor.press("Set");
    };
    await page.locator('[data-name="$t1"]').click();
    await set("nine");
    await visitor.shows("#detail", "there is no label `nine`");
    await set("100");
    await visitor.register("$t1", 100);
    await visitor.tab("Memory");
    await page.locator("#memory tr", { hasText: "total" }).click();
    await set("0x10 + 4");
    await visitor.shows("#memory tr", "0000001420");
    await visitor.press("Continue");
    await visitor.sees("#console-text", /^120!$/);
  });

  visit("a click tells who wrote a value, and who printed a character", async (visitor, page) => {
    await visitor.begin(summing);
    await visitor.press("Run");
    await visitor.shows("#console-text", "21!");
    const box = await page.locator("#console-text .output").boundingBox();
    for (const [part, line] of [[0.63, 14], [0.7, 17]] as const) {
      await page.mouse.click((box?.x ?? 0) + (box?.width ?? 0) * part, (box?.y ?? 0) + 6, { delay: 10 });
      await visitor.shows("#console-remark", `Printed by program.s:${line}`);
      await page.waitForTimeout(600);
    }
    await page.locator('[data-name="$t5"]').click();
    await visitor.shows("#detail", "No instruction");
    await visitor.tab("Memory");
    await page.locator("#memory tr", { hasText: "total" }).click();
    await visitor.shows("#detail", "Written by program.s:9");
    await page.locator("#detail").getByText("Go back to it").click();
    await visitor.shows(".current-line", "sw $t2, total");
    await visitor.shows("#detail", "total = 12");
  });

  visit("a watch shows its value and stops at a change, and a breakpoint has a condition", async (visitor, page) => {
    await visitor.begin(summing);
    visitor.answerNextQuestion("$t1 == 7");
    await page.locator(".cm-lineNumbers").getByText("8", { exact: true }).click({ button: "right" });
    await visitor.shows(".breakpoints", "◆");
    await visitor.tab("Watch");
    await page.getByLabel("Expression to watch").fill("total");
    await visitor.press("Add");
    await visitor.press("Run");
    await visitor.shows("#status", "Breakpoint at program.s:8");
    await visitor.shows(".watched", "5 = 0x00000005");
    await page.getByLabel("Stop on change").check();
    await visitor.press("Continue");
    await visitor.shows("#status", "total changes from 5 to 12");
    await page.getByLabel("Condition at program.s:8").fill("$t1 = 9");
    await page.keyboard.press("Enter");
    await visitor.shows("#watch", "compare with `==`");
    await page.reload();
    await visitor.tab("Watch");
    assert.equal(await page.getByLabel("Condition at program.s:8").inputValue(), "$t1 = 9");
    assert.ok(await page.getByLabel("Stop on change").isChecked());
  });
}
