// Looks at a program's display, and points at it. A point is in the display's own cells, whatever its size on the page.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";

export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export async function boxOf(page: Page, selector: string): Promise<Box> {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box, `${selector} is not shown`);
  return box;
}

export async function assertInView(page: Page, selector: string): Promise<void> {
  const { x, y, width, height } = await boxOf(page, selector);
  const view = page.viewportSize();
  assert.ok(view && x >= 0 && y >= 0 && x + width <= view.width + 0.5 && y + height <= view.height + 0.5, `${selector} is cut off`);
}

/** The canvas is fitted to its pane in the frame after a change. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** Where the middle of a cell is in the window. */
export function placeOf(page: Page, point: Point): Promise<Point> {
  return page.locator("#canvas").evaluate((canvas: HTMLCanvasElement, [x, y]): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [left + ((x + 0.5) * width) / canvas.width, top + ((y + 0.5) * height) / canvas.height];
  }, point);
}

/** Read from the magnified copy, which is the one that is seen. */
export function colourAt(page: Page, point: Point): Promise<number> {
  return page.evaluate(([x, y]) => {
    const [cells, shown] = document.querySelectorAll<HTMLCanvasElement>("#screen canvas");
    if (!cells || !shown) throw new Error("no display");
    const pixel = shown.getContext("2d")?.getImageData((x * shown.width) / cells.width, (y * shown.height) / cells.height, 1, 1);
    return [...(pixel?.data ?? [])].slice(0, 3).reduce((colour, part) => colour * 256 + part, 0);
  }, point);
}

export async function waitForColour(page: Page, point: Point, wanted: number): Promise<void> {
  for (let tries = 0; tries < 1200 && (await colourAt(page, point)) !== wanted; tries++) await page.waitForTimeout(25);
  assert.equal((await colourAt(page, point)).toString(16), wanted.toString(16), `the colour at ${point.join()}`);
}

/** The colours in a screenshot of part of the window, row after row. */
export async function photograph(page: Page, clip: Box): Promise<number[]> {
  const png = await page.screenshot({ clip });
  return page.evaluate(async (encoded) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    if (!context) throw new Error("no canvas");
    context.drawImage(image, 0, 0);
    const pixels = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return Array.from({ length: image.width * image.height }, (_, index) => pixels.getUint32(index * 4) >>> 8);
  }, png.toString("base64"));
}

/** Lets so much time pass that the next click in the same place is not the second half of a double click. */
export async function hesitate(page: Page): Promise<void> {
  await page.waitForTimeout(600);
}

/** The browser is told when each press happened, so a slow machine cannot pull the two apart. */
export async function doubleClick(page: Page, [x, y]: Point, between: () => Promise<unknown>): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp: start + 0.15 * (clickCount - 1) });
    }
    if (clickCount === 1) await between();
  }
  await settle(page);
}

export async function middleOf(page: Page, selector: string): Promise<Point> {
  const { x, y, width, height } = await boxOf(page, selector);
  return [x + width / 2, y + height / 2];
}

/** The middle of a square of Race's or Checkers's board, with White at the bottom. */
export function squareOf(name: string): Point {
  return [60 + (name.charCodeAt(0) - 65) * 52, 48 + (8 - Number(name[1])) * 52];
}
