// Dama's board: it must type the moves of the program's own transcripts, and show what those say is printed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { assertInView, boxOf, doubleClick, middleOf, photograph } from "./screen";
import { phone, visit, type Visitor } from "./visit";

function transcript(name: string): { moves: string[]; text: string } {
  const marked = readFileSync(`tests/games/dama/transcripts/${name}.transcript`, "utf8").replace(/^%%.*\n/gm, "");
  return { moves: [...marked.matchAll(/<<(.*)>>/g)].map(([, move = ""]) => move), text: marked.replace(/<<|>>/g, "") };
}

const selectorOf = (name: string): string => `#dama-board [aria-label^="${name}"]`;
const square = (page: Page, name: string): Locator => page.locator(selectorOf(name));

async function start(visitor: Visitor): Promise<void> {
  await visitor.go("#bundled/dama");
  await visitor.sees("#dama-message", "White to move");
}

/** Plays a move, and waits for the program's answer. */
async function play(page: Page, move: string, press: "click" | "tap"): Promise<void> {
  const typed = await page.locator("#console-text .input").count();
  const names = move.match(/../g) ?? [];
  for (const name of names) {
    const [x, y] = await middleOf(page, selectorOf(name));
    await (press === "tap" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
  if (await page.locator("#dama-stop").isVisible()) await page.locator("#dama-stop")[press]();
  await page.locator("#console-text .input").nth(typed).waitFor();
}

/** The board as the program would print it, from what a screen reader is told. */
async function shownRows(page: Page): Promise<string> {
  const letters: Record<string, string> = { "white man": "o", "white king": "O", "black man": "x", "black king": "X", empty: " " };
  const labels = await page.locator("#dama-board button").evaluateAll((all) => all.map((each) => each.ariaLabel ?? ""));
  return labels.map((label, index) => `${index % 8 === 0 ? `${label[1]} |` : ""}${letters[label.slice(4)]}|${index % 8 === 7 ? "\n" : ""}`).join("");
}

function lastRows(text: string): string {
  return text.match(/^[1-8] \|.*\n/gm)?.slice(-8).join("") ?? "";
}

export function dama(): void {
  visit("a whole game of Dama, typed, reads as its transcript does", async (visitor, page) => {
    const { moves, text } = transcript("white_wins");
    await visitor.go();
    await page.getByRole("link", { name: "Play Dama" }).click();
    for (const move of moves) await visitor.type(move);
    await visitor.sees("#status", "Finished with status 0");
    await visitor.sees("#console-text", "Vince il bianco!");
    assert.equal(await visitor.text("#console-text"), text);
    assert.equal(await shownRows(page), lastRows(text));
    await visitor.sees("#dama-message", "White wins!");
  });

  visit("a whole game of Dama, tapped on a phone, does too, and another can follow", async (visitor, page) => {
    const { moves, text } = transcript("black_wins");
    await start(visitor);
    for (const move of moves) await play(page, move, "tap");
    await visitor.sees("#dama-message", "Black wins!");
    await visitor.sees("#console-text", "Vince il nero!");
    assert.equal(await visitor.text("#console-text"), text);
    assert.equal(await shownRows(page), lastRows(text));
    assert.equal(await page.locator("#console-input:focus").count(), 0, "no keyboard comes up");
    for (const part of ["#dama-board", "#dama-message", "#dama-restart"]) await assertInView(page, part);
    assert.ok((await boxOf(page, "#dama-board")).width > 360);

    await visitor.press("Play again");
    await visitor.sees("#dama-message", "White to move");
    const colours = async (name: string): Promise<number[]> => photograph(page, await boxOf(page, selectorOf(name)));
    assert.ok((await colours("B3")).includes(0xffffff));
    assert.ok((await colours("A6")).includes(0x1d2430));
    assert.equal(new Set((await colours("C4")).filter((colour) => colour === 0xffffff || colour === 0x1d2430)).size, 0);
  }, phone);

  visit("clicks take a king round a chain that ends where it began", async (visitor, page) => {
    const { moves, text } = transcript("king_full_circle");
    const circle = moves.indexOf("C8A6C4E6C8");
    await start(visitor);
    for (const move of moves.slice(0, circle)) await visitor.type(move);
    await page.locator("#console-text .input").nth(circle - 1).waitFor();
    await play(page, "C8A6C4E6C8", "click");
    await visitor.sees("#dama-message", "Black to move. Choose a piece.");
    assert.equal(await shownRows(page), lastRows(text));
  });

  visit("Dama's board works by keyboard, and a double click makes one move", async (visitor, page) => {
    await start(visitor);
    await page.locator("#console-input:focus").waitFor();
    while ((await page.locator("#dama-board :focus").count()) === 0) await page.keyboard.press("Shift+Tab");
    for (const key of ["Enter", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await visitor.sees("#dama-message", "Black to move");
    await page.locator(`${selectorOf("A4, white man")}:focus`).waitFor();

    await square(page, "C6").click();
    await doubleClick(page, await middleOf(page, selectorOf("D5")), () => visitor.sees("#dama-message", "White to move"));
    assert.equal(await visitor.text("#dama-message"), "White to move. Choose a piece.");
    assert.deepEqual(await page.locator("#console-text .input").allTextContents(), ["B3A4\n", "C6D5\n"]);
  });

  visit("the program judges a clicked move, and each of its refusals is put into English", async (visitor, page) => {
    await start(visitor);
    await play(page, "B3B4", "tap");
    await visitor.sees("#console-text", "Mossa non valida: i pezzi si muovono solo in diagonale");
    await visitor.sees("#dama-message", "Invalid move: pieces move only diagonally. White moves again.");

    const reasons = [...readFileSync("asm/ARCHxx.s", "utf8").matchAll(/^why_\w+: +\.asciiz "(.*)\\n"/gm)];
    const translations = readFileSync("tools/web/src/games/dama_output.ts", "utf8");
    assert.equal(reasons.length, 15);
    for (const [, reason] of reasons) assert.ok(translations.includes(`["${reason}", "`), reason);

    const brokenWords = await page.locator("#console-text").evaluate((log) =>
      [...log.children].flatMap(({ firstChild: text }) =>
        [...(text?.textContent ?? "").matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text as Node, index);
          range.setEnd(text as Node, index + word.length);
          return range.getClientRects().length > 1 ? [word] : [];
        }),
      ),
    );
    assert.deepEqual(brokenWords, []);
  }, phone);
}
