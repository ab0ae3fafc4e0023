// Work that version 0.1.0 left in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./visit";

const stored = JSON.parse(readFileSync("tests/released/page/local-storage.json", "utf8")) as Record<string, string>;

export function released(): void {
  visit("a project saved by the first release opens with its files, breakpoint, test and theme", async (visitor, page) => {
    await visitor.go();
    await page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), Object.entries(stored));
    await page.reload();
    await page.locator("#saved").getByRole("link", { name: /main\.s|seven\.s/ }).click();
    await visitor.sees("#files", "main.sseven.s");
    await visitor.sees(".cm-content", "# The second file.");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

    await visitor.press("Run");
    await visitor.sees("#status", "Breakpoint at seven.s:4");
    await visitor.sees("#console-text", "perché");
    await visitor.tab("Tests");
    await visitor.press("Run the tests");
    await visitor.sees("#tests", "1 of 1 test passed");

    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["damips.setting.theme"]);
    await visitor.go();
    await visitor.sees("#saved", "main.s");
    assert.equal(await page.locator("#saved a").count(), 2);
  });
}
