// The workspace at 390x720.
import assert from "node:assert/strict";
import { assertInView } from "./screen";
import { phone, visit } from "./visit";

export function onPhone(): void {
  visit("on a phone, a typo's message and the run buttons are in sight, however it is scrolled", async (visitor, page) => {
    await visitor.begin(`main: li $t0, 1\n${"nop\n".repeat(60)}adu $t0, $t0, $t0\n`);
    await page.locator("#run").tap();
    await visitor.shows(".cm-content", "adu");
    for (const top of [0, 2000]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await visitor.shows("#status", "1 error at program.s:62: unknown instruction `adu`");
      for (const name of ["Run", "Step", "Rewind"]) await visitor.shows("#controls", name);
    }
    await visitor.shows("#problems", "did you mean");
    assert.equal(await page.locator("html").evaluate((all) => all.scrollWidth), 390);
    await page.evaluate(() => scrollTo(0, 0));
    await visitor.choose("#source .menu", "Format");
    await visitor.sees(".cm-content", "adu     $t0");
  }, phone);

  visit("on a phone, Dama's board is in sight, as a picture and as text, and no word is broken", async (visitor, page) => {
    await visitor.go("#bundled/dama");
    await visitor.shows("#dama-message", "White to move");
    await assertInView(page, "#dama-board");
    await visitor.press("Source");
    for (const row of ["8 |x|", "1 | |o|"]) await visitor.shows("#console-text", row);
    const broken = await page.locator("#console-text .output").evaluate(({ firstChild: text }) =>
      [...(text?.textContent ?? "").matchAll(/\w+/g)].filter(({ index, 0: word }) => {
        const range = new Range();
        range.setStart(text as Node, index);
        range.setEnd(text as Node, index + word.length);
        return range.getClientRects().length > 1;
      }).length,
    );
    assert.equal(broken, 0);
  }, phone);
}
