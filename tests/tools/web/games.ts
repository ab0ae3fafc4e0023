// The bundled programs, played from the opening page.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { assertInView, boxOf, colourAt, doubleClick, hesitate, middleOf, photograph, placeOf, settle, squareOf, waitForColour, type Point } from "./screen";
import { phone, visit, type Visitor } from "./visit";

// Places and colours on Race's 640x480 screen.
const newGame: Point = [215, 199];
const twoPlayers: Point = [115, 170];
const ok: Point = [490, 430];
const exit: Point = [215, 423];
const buttonColour = 0x35425c;

async function click(page: Page, point: Point): Promise<void> {
  await page.mouse.click(...(await placeOf(page, point)));
  // Whatever is under the mouse changes colour.
  await page.mouse.move(...(await placeOf(page, [2, 2])));
}

async function openRaceMenu(visitor: Visitor, page: Page): Promise<void> {
  await visitor.go("#bundled/race");
  await page.locator("#canvas:focus").waitFor();
  await page.keyboard.press("Space");
  await waitForColour(page, newGame, buttonColour);
}

export function games(): void {
  visit("Race takes a key, and a move by mouse", async (visitor, page) => {
    await visitor.go();
    await page.getByRole("link", { name: "Play Race" }).click();
    await page.locator("#canvas:focus").waitFor();
    await page.keyboard.press("Space");
    for (const place of [newGame, twoPlayers, ok]) {
      await waitForColour(page, place, buttonColour);
      await click(page, place);
    }
    await hesitate(page);
    await click(page, ok);
    await waitForColour(page, [485, 397], buttonColour);

    const piece = await colourAt(page, squareOf("A2"));
    assert.notEqual(await colourAt(page, squareOf("B3")), piece);
    await click(page, squareOf("A2"));
    await click(page, squareOf("B3"));
    await waitForColour(page, squareOf("B3"), piece);
    assert.notEqual(await colourAt(page, squareOf("A2")), piece);
  });

  for (const game of ["checkers", "race"]) {
    visit(`${game} fills the window at every size, and leaves nothing to scroll`, async (visitor, page) => {
      await visitor.go(`#bundled/${game}`);
      await page.locator("#canvas:focus").waitFor();
      // The least height leaves 50 pixels for the header, except on a phone's side.
      for (const [width, height, least] of [[390, 720, 292], [720, 390, 390], [1366, 768, 718], [1920, 1080, 1030]] as const) {
        await page.setViewportSize({ width, height });
        await settle(page);
        const shown = await boxOf(page, "#magnified");
        assert.ok(shown.height >= least && Math.abs(shown.width * 0.75 - shown.height) < 1, `${JSON.stringify(shown)} in ${width}x${height}`);
        assert.deepEqual(await boxOf(page, "#canvas"), shown);
        for (const part of ["#magnified", "#show-source", "#all-games"]) await assertInView(page, part);
        assert.deepEqual(await page.locator("html").evaluate((all) => [all.scrollWidth, all.scrollHeight]), [width, height]);
      }
    }, { ...phone, deviceScaleFactor: 1 });
  }

  visit("cells are sharp and equal at a scale that is not a whole number", async (visitor, page) => {
    await visitor.go("#new");
    await visitor.write(`# display: 100x50, cell 1x1, base 0x10010000
main: li $t0, 0x10010000\nli $t1, 2500\nli $t2, 0xff\nstripe: sw $t2, ($t0)\naddi $t0, $t0, 8\naddi $t1, $t1, -1\nbnez $t1, stripe\nend: j end\n`);
    await visitor.press("Run");
    await waitForColour(page, [98, 49], 0xff);
    await settle(page);
    const box = await boxOf(page, "#canvas");
    const cell = box.width / 100;
    assert.ok(cell > 4 && cell % 1 > 0.1 && cell % 1 < 0.9, `a cell has ${cell} pixels`);
    const blues = await photograph(page, { ...box, y: box.y + 20, height: 1 });
    for (let stripe = 2; stripe < 98; stripe += 2) {
      const across = blues.slice(Math.round((stripe - 0.5) * cell), Math.round((stripe + 1.5) * cell));
      const width = across.reduce((sum, blue) => sum + blue / 0xff, 0);
      assert.ok(Math.abs(width - cell) < 0.25, `stripe ${stripe} is ${width} wide, and not ${cell}`);
      assert.ok(across.filter((blue) => blue !== 0 && blue !== 0xff).length <= 2, `stripe ${stripe} is blurred`);
    }
  });

  visit("Exit ends Race visibly, even by a double click, and it can be played again or left", async (visitor, page) => {
    await openRaceMenu(visitor, page);
    const ended = (): Promise<void> => visitor.sees("#game-over", "Race has ended");
    await doubleClick(page, await placeOf(page, exit), ended);
    await page.locator("#play-again:focus").waitFor();
    await hesitate(page);
    await doubleClick(page, await middleOf(page, "#play-again"), () => page.locator("#canvas:focus").waitFor());
    assert.equal(await page.locator("#game-over").isVisible(), false);
    await waitForColour(page, exit, buttonColour);
    await click(page, exit);
    await ended();
    await doubleClick(page, await middleOf(page, "#other-games"), () => page.locator("#home").waitFor());
    assert.equal(new URL(page.url()).hash, "");
  });

  visit("a game's source opens beside it, and the game goes on", async (visitor, page) => {
    await openRaceMenu(visitor, page);
    await doubleClick(page, await middleOf(page, "#show-source"), () => visitor.sees(".cm-content", "# main.s: Race"));
    await visitor.press("Pause");
    await visitor.sees("#status", "Paused");
    await hesitate(page);
    await visitor.press("Play");
    await page.locator("#theme").click();
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    await visitor.sees("#game-over", "Race has ended");
  });

  visit("a program that draws with no header gets a display, whose controls fit a phone", async (visitor, page) => {
    await visitor.go();
    await page.locator('#examples a[href$="hello"]').click();
    await visitor.sees("#console-text", "Hello, world!");
    // An upright red line, in rows of 32 cells at $gp.
    await visitor.write("main: li $t0, 0xff0000\nli $t1, 32\nrow: sw $t0, 12($gp)\naddi $gp, $gp, 128\naddi $t1, $t1, -1\nbnez $t1, row\nend: j end\n");
    await page.locator("#run").click();
    await waitForColour(page, [3, 1], 0xff0000);
    assert.equal(await page.getByLabel("Display base").inputValue(), String(0x10008000));

    await page.setViewportSize({ width: 390, height: 800 });
    await page.getByLabel("Display cell").selectOption({ label: "8x8" });
    await waitForColour(page, [35, 0], 0xff0000);
    await page.getByLabel("Display base").selectOption(String(0x10040000));
    await waitForColour(page, [35, 0], 0);
    await page.getByLabel("Speed").selectOption("max");
    for (const control of await page.locator("#display-controls select").all()) {
      const box = await control.boundingBox();
      assert.ok(box && box.x >= 0 && box.x + box.width <= 390);
    }
  });

  visit("every example is offered", async (visitor, page) => {
    await visitor.go();
    await page.locator('#examples a[href$="hello"]').waitFor();
    const examples = readdirSync("asm/examples").filter((name) => name.endsWith(".s"));
    assert.equal(await page.locator("#examples a").count(), examples.length);
    await page.locator('#examples a[href$="hello"]').click();
    await visitor.sees("#console-text", "Hello, world!");
  });
}
