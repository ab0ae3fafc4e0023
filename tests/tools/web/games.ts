// The bundled programs, played from the opening page.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { site, visit } from "./visit";

type Point = readonly [x: number, y: number];

// Places and colours on Race's 640x480 screen.
const newGame: Point = [215, 199];
const twoPlayers: Point = [115, 170];
const ok: Point = [490, 430];
const buttonColour = 0x35425c;

function square(name: string): Point {
  return [60 + (name.charCodeAt(0) - 65) * 52, 48 + (8 - Number(name[1])) * 52];
}

function colourAt(page: Page, point: Point): Promise<number> {
  return page.locator("#canvas").evaluate((canvas: HTMLCanvasElement, [x, y]) => {
    const pixel = canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? [];
    return [...pixel].slice(0, 3).reduce((colour, part) => colour * 256 + part, 0);
  }, point);
}

async function waitForColour(page: Page, point: Point, wanted: number): Promise<void> {
  for (let tries = 0; tries < 600 && (await colourAt(page, point)) !== wanted; tries++) await page.waitForTimeout(50);
  assert.equal(await colourAt(page, point), wanted, `the colour at ${point.join()}`);
}

async function click(page: Page, [x, y]: Point): Promise<void> {
  await page.locator("#canvas").click({ position: { x, y } });
  // Whatever is under the mouse changes colour.
  await page.locator("#canvas").hover({ position: { x: 2, y: 2 } });
}

export function games(): void {
  visit("a whole game of Dama reads as its transcript does", async (visitor, page) => {
    const transcript = readFileSync("tests/games/dama/transcripts/white_wins.transcript", "utf8").replace(/^%%.*\n/gm, "");
    await visitor.go();
    await page.getByRole("link", { name: "Play Dama" }).click();
    for (const [, move = ""] of transcript.matchAll(/<<(.*)>>/g)) await visitor.type(move);
    await visitor.sees("#status", "Finished with status 0");
    await visitor.sees("#console-text", "Vince il bianco!");
    assert.equal(await visitor.text("#console-text"), transcript.replace(/<<|>>/g, ""));
  });

  visit("Race takes a key, and a move by mouse", async (visitor, page) => {
    await visitor.go();
    await page.getByRole("link", { name: "Play Race" }).click();
    await page.locator("#canvas:focus").waitFor();
    await page.keyboard.press("Space");
    for (const place of [newGame, twoPlayers, ok]) {
      await waitForColour(page, place, buttonColour);
      await click(page, place);
    }
    await click(page, ok);
    await waitForColour(page, [485, 397], buttonColour);
    const { width, height } = (await page.locator("#canvas").boundingBox()) ?? {};
    assert.deepEqual([width, height], [640, 480], "each cell is one whole pixel");

    const piece = await colourAt(page, square("A2"));
    assert.notEqual(await colourAt(page, square("B3")), piece);
    await click(page, square("A2"));
    await click(page, square("B3"));
    await waitForColour(page, square("B3"), piece);
    assert.notEqual(await colourAt(page, square("A2")), piece);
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
    await page.getByLabel("Display speed").selectOption("max");
    for (const control of await page.locator("#display-controls select").all()) {
      const box = await control.boundingBox();
      assert.ok(box && box.x >= 0 && box.x + box.width <= 390);
    }
  });

  visit("every example is offered, and the whole site is under 1 MB gzipped", async (visitor, page) => {
    await visitor.go();
    await page.locator('#examples a[href$="hello"]').waitFor();
    const examples = readdirSync("asm/examples").filter((name) => name.endsWith(".s"));
    assert.equal(await page.locator("#examples a").count(), examples.length);
    await page.locator('#examples a[href$="hello"]').click();
    await visitor.sees("#console-text", "Hello, world!");

    const size = (name: string): number => gzipSync(readFileSync(`${site}/${name}`)).length;
    assert.ok(size("main.js") < 250_000);
    assert.ok(readdirSync(site).reduce((sum, name) => sum + size(name), 0) < 1_000_000);
  });
}
