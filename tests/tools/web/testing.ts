// Transcripts and assignments that are dropped on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./visit";

const starter = "tools/grader/assignments/starter";
const solution = readFileSync(`${starter}/solution.s`, "utf8");
const wrong = solution.replace("found:  move  $v0, $a0", "found:  addiu $v0, $a0, 1");

export function testing(): void {
  visit("a dropped transcript fails, opens in the debugger, and passes after the fix", async (visitor) => {
    await visitor.go();
    await visitor.drop({ "gcd.s": wrong });
    await visitor.sees("#files", "gcd.s");
    await visitor.drop({ "coprime.transcript": readFileSync(`${starter}/tests/visible/coprime.transcript`) });
    await visitor.sees("#tests", "0 of 1 test passed");
    await visitor.sees("#tests pre", "divisor is 2");
    await visitor.press("Debug this test");
    await visitor.sees("#console-text", /First number: 35\s+Second number: 8/);
    await visitor.sees(".current-line", "syscall");

    await visitor.write(solution);
    await visitor.tab("Tests");
    await visitor.press("Run the tests");
    await visitor.sees("#tests", "1 of 1 test passed");
  });

  visit("an assignment's folder tests the open program, and is kept with it", async (visitor, page) => {
    await visitor.go();
    await visitor.drop({ "gcd.s": wrong });
    await visitor.sees("#files", "gcd.s");
    await page.locator("#folder-picker").setInputFiles(starter);
    await visitor.sees("#tests .error", "gcd-call");
    assert.equal(await visitor.text("#files"), "gcd.s");
    await page.reload();
    await visitor.tab("Tests");
    await visitor.press("Run the tests");
    await visitor.sees("#tests .error", "coprime");
  });
}
