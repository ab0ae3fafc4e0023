// Checkers, from the opening page to its result, which is read off the display.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { showsText, waitForText } from "./lettering";
import { boxOf, colourAt, doubleClick, hesitate, middleOf, placeOf, squareOf, type Point } from "./screen";
import { phone, visit } from "./visit";

// Places on the 640x480 screen.
const playWhite: Point = [116, 176];
const playBlack: Point = [320, 176];
const twoPlayers: Point = [524, 176];
const levelFive: Point = [576, 271];
const levelTwoMark: Point = [266, 271];
const levelFiveMark: Point = [558, 271];
const seeBoard: Point = [156, 261];
const menu: Point = [551, 443];
const exit: Point = [320, 443];

// A legal game of English draughts, in which White crowns a man, takes four in a circle, and leaves Black nothing.
const game = `D3C4 A6B5 C4A6 C6B5 F3E4 G6F5 E4G6 H7F5 B3A4 E6D5 A4C6 D7B5 E2D3 C8D7 A6C8 A8B7 C8E6C4A6C8 E8D7 C8E6G4 F7G6
  C2B3 G6F5 G4E6 G8F7 E6G8`.split(/\s+/);

async function tap(page: Page, point: Point): Promise<void> {
  await page.touchscreen.tap(...(await placeOf(page, point)));
}

export function checkers(): void {
  visit("a whole game of Checkers is played by touch on a phone, and Exit ends it", async (visitor, page) => {
    await visitor.go();
    const first = page.locator("#home a").first();
    assert.match(await first.innerText(), /^Play Checkers/);
    await first.tap();
    await waitForText(page, "Two players");
    const before = await boxOf(page, "#magnified");
    await hesitate(page);
    await tap(page, twoPlayers);
    for (const [ply, move] of game.entries()) {
      await waitForText(page, ply % 2 === 0 ? "White's turn" : "Black's turn");
      for (const name of move.match(/../g) ?? []) await tap(page, squareOf(name));
    }
    await waitForText(page, "White wins!");
    assert.equal(await showsText(page, "Black wins!"), false);
    assert.deepEqual(await boxOf(page, "#magnified"), before, "nothing scrolled");
    assert.equal(await page.evaluate(() => visualViewport?.scale), 1, "nothing zoomed");

    await tap(page, seeBoard);
    await waitForText(page, "Menu");
    await tap(page, menu);
    await waitForText(page, "Two players");
    await tap(page, exit);
    await visitor.sees("#game-over", "Checkers has ended");
    await page.getByRole("button", { name: "Play again" }).tap();
    await waitForText(page, "Two players");
  }, phone);

  visit("a double click on Checkers's card stops at its menu, and level 5 answers a move", async (visitor, page) => {
    await visitor.go();
    // The card lies where the menu's first button will be.
    const [x] = await middleOf(page, ".game.first");
    const { y, height } = await boxOf(page, ".game.first");
    await doubleClick(page, [x, y + height - 20], () => waitForText(page, "Two players"));
    await hesitate(page);
    assert.ok(await showsText(page, "Two players"));

    const chosen = await colourAt(page, levelTwoMark);
    await page.mouse.click(...(await placeOf(page, levelFive)));
    for (let tries = 0; tries < 300 && (await colourAt(page, levelFiveMark)) !== chosen; tries++) await page.waitForTimeout(100);
    assert.equal(await colourAt(page, levelFiveMark), chosen);
    await page.mouse.click(...(await placeOf(page, playWhite)));
    await waitForText(page, "Your turn");
    const rowFive = (): Promise<number[]> => Promise.all(["B5", "D5", "F5", "H5"].map((name) => colourAt(page, squareOf(name))));
    const black = await colourAt(page, squareOf("A8"));
    assert.ok(!(await rowFive()).includes(black));
    for (const name of ["H3", "G4"]) await page.mouse.click(...(await placeOf(page, squareOf(name))));
    for (let tries = 0; tries < 300 && !(await rowFive()).includes(black); tries++) await page.waitForTimeout(100);
    await waitForText(page, "Your turn");
    assert.ok((await rowFive()).includes(black));
  });

  visit("a double click on Menu does not press Back to game, which takes its place", async (visitor, page) => {
    await visitor.go("#bundled/checkers");
    await waitForText(page, "Two players");
    await page.mouse.click(...(await placeOf(page, twoPlayers)));
    await waitForText(page, "White's turn");
    await page.mouse.dblclick(...(await placeOf(page, menu)));
    await waitForText(page, "Two players");
    await hesitate(page);
    assert.ok(await showsText(page, "Two players"));
    await page.mouse.click(...(await placeOf(page, menu)));
    await waitForText(page, "White's turn");
  });

  visit("the computer's opening varies from visit to visit", async (visitor, page) => {
    const openings = new Set<string>();
    // White is at the top, so its first move is to the fourth row from there.
    for (let visits = 0; visits < 12 && openings.size < 2; visits++) {
      await (visits === 0 ? visitor.go("#bundled/checkers") : page.reload());
      await waitForText(page, "Two players");
      await page.mouse.click(...(await placeOf(page, playBlack)));
      await waitForText(page, "Your turn");
      const squares = ["A6", "C6", "E6", "G6", "B5", "D5", "F5", "H5"];
      openings.add((await Promise.all(squares.map((name) => colourAt(page, squareOf(name))))).join());
    }
    assert.equal(openings.size, 2);
  });
}
