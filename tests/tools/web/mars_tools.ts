// Digital Lab Sim, the display terminal and notes, in the page.
import assert from "node:assert/strict";
import { placeOf, settle } from "./screen";
import { visit } from "./visit";

// It waits for a key of the second row, shows its code on the right digit and plays the A above middle C. Then it clears the
// terminal and writes an X in column 2 of row 1.
const program = `.eqv ROW 0xffff0012
li $s0, ROW
scan: li $t0, 2
sb $t0, 0($s0)
lbu $t1, 2($s0)
beqz $t1, scan
sb $t1, -2($s0)
li $a0, 69
li $a1, 50
li $a2, 0
li $a3, 100
li $v0, 33
syscall
li $t0, 'Y'
sw $t0, 0xffff000c
li $t0, 12
sw $t0, 0xffff000c
li $t0, 0x00200107
sw $t0, 0xffff000c
li $t0, 'X'
sw $t0, 0xffff000c
`;

export function marsTools(): void {
  visit("a click on the keypad lights a digit, sounds a note and moves the cursor", async (visitor, page) => {
    await page.addInitScript(() => {
      OscillatorNode.prototype.start = function (this: OscillatorNode): void {
        document.body.dataset.hertz = `${document.body.dataset.hertz ?? ""}${this.frequency.value};`;
      };
      OscillatorNode.prototype.stop = (): void => undefined;
    });
    await visitor.go();
    await page.locator('#examples a[href$="hello"]').click();
    await visitor.sees("#console-text", "Hello, world!");
    await visitor.write(program);
    await visitor.press("Run");
    const canvas = page.locator("#canvas");
    await page.locator("#canvas:focus").waitFor();
    await settle(page);
    await page.mouse.click(...(await placeOf(page, [264, 72])));
    await visitor.sees("#status", "Finished with status 0");
    await visitor.sees("#console-text", "X");
    assert.equal(await visitor.text("#console-text"), "\n  X");
    assert.equal(await page.locator("body").getAttribute("data-hertz"), "440;");

    // Key 5 has the code 0x22, which lights segments b and f, and not a.
    const reds = await canvas.evaluate((element: HTMLCanvasElement) => {
      const red = (x: number, y: number): number | undefined => element.getContext("2d")?.getImageData(x, y, 1, 1).data[0];
      return [red(167, 66), red(111, 66), red(139, 37)];
    });
    assert.deepEqual(reds, [0xff, 0xff, 0x30]);
  });
}
