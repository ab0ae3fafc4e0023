// The pipeline, caches and predictor as a program is stepped.
import assert from "node:assert/strict";
import { laptop, phone, visit } from "./visit";

export const conflicting = `.eqv ROUNDS 3
.data
a: .word 1
.space 60
b: .word 2
.text
main: lui $s0, 0x1001
li $s1, ROUNDS
loop: lw $t0, 0($s0)
addu $t1, $t0, $t0
lw $t2, 64($s0)
addiu $s1, $s1, -1
bnez $s1, loop
li $v0, 10
syscall
`;

export function timing(): void {
  for (const [size, device] of [["laptop", laptop], ["phone", phone]] as const) {
    visit(`on a ${size}, the chart follows the steps both ways, and settings change with no edit`, async (visitor, page) => {
      const step = async (name: string, reached: number): Promise<void> => {
        await visitor.press(name);
        await visitor.sees("#steps", new RegExp(`^Step ${reached}\\b`));
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      };
      await visitor.begin(conflicting);
      await step("Debug", 0);
      await visitor.tab("Timing");
      await visitor.press("Time this program");
      for (let reached = 1; reached <= 4; reached++) await step("Step", reached);
      await visitor.shows(".reason", "`addu` waits 1 cycle for $t0: `lw` has it only at the end of MEM.");
      await visitor.shows(".stages .EX", "bubble");
      await visitor.shows(".stages .MEM", "lw $t0");
      assert.ok(await page.locator(".chart .forward").last().isVisible());
      await visitor.sees(".costs", "1 stall");
      await step("Back", 3);
      assert.equal(await page.locator(".reason, .cell.stall").count(), 0);

      await visitor.tab("Settings");
      await page.getByLabel("Data cache").check();
      const set = async (label: string, value: string): Promise<void> => {
        await page.getByLabel(label).fill(value);
        await page.keyboard.press("Enter");
      };
      await set("Ways of the dcache", "1");
      await set("Bytes of the dcache", "60");
      await visitor.shows("#timing .error", "change size from 60 to 32 or 64");
      await set("Bytes of the dcache", "64");
      await page.getByLabel("Predict", { exact: true }).selectOption("2-bit");
      await page.getByLabel("Entries").waitFor();
      await visitor.tab("Caches");
      for (let reached = 4; reached <= 8; reached++) await step("Step", reached);
      await visitor.shows(".last-access", "A conflict miss");
      await visitor.shows(".sets .missed", "0x400400");
      await visitor.shows(".address .index", "00");
      await visitor.press("Continue");
      await visitor.tab("Predictor");
      // Taken twice against the counter, and then not taken when it has come round.
      await visitor.shows("#timing .changed", "weakly not taken03");
      // 19 instructions, 3 stalls for the load, 3 for the branch's operand, 3 wrong predictions, and 4 to fill.
      await visitor.shows("#timing", "32 cycles");
    }, device);
  }
}
