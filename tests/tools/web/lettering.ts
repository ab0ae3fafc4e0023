// Reads the games' text off the display, by looking for the dots that their font gives each letter.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";

const fontRows = [...readFileSync("asm/common/font.inc", "utf8").matchAll(/\.ascii +"(.{71})"/g)].map(([, row = ""]) => row);

/** Nine rows of dots, where "." is an empty one. */
function dotsOf(text: string): string[] {
  const letters = [...text].map((letter) => {
    const index = letter.charCodeAt(0) - 32;
    const [top, left] = [Math.floor(index / 12) * 9, (index % 12) * 6];
    const rows = fontRows.slice(top, top + 9).map((row) => row.slice(left, left + 5));
    const width = Math.max(...rows.map((row) => row.replace(/\.+$/, "").length)) || 3;
    return rows.map((row) => `${row.slice(0, width)}.`);
  });
  return Array.from({ length: 9 }, (_, row) => letters.map((rows) => rows[row]).join(""));
}

/** Runs in the page. The text is there if, at some place and size, each of its dots is brighter than each of its gaps. */
function hasDots(rows: string[]): boolean {
  const shown = document.querySelector<HTMLCanvasElement>("#magnified");
  const context = new OffscreenCanvas(640, 480).getContext("2d", { willReadFrequently: true });
  if (!shown || !context) return false;
  context.drawImage(shown, 0, 0, 640, 480);
  const { data } = context.getImageData(0, 0, 640, 480);
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => ({ offset: y * 640 + x, lit: dot !== "." })));
  dots.sort((one, other) => (one.offset % 640) - (other.offset % 640));
  // The pen cuts across the corner of an empty dot, so a dot's whole square is looked at.
  const greenOf = (corner: number, size: number): number => {
    let sum = 0;
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) sum += data[(corner + y * 640 + x) * 4 + 1] ?? 0;
    return sum / size ** 2;
  };
  const isAt = (corner: number, size: number): boolean => {
    let [dimmestDot, brightestGap] = [255, 0];
    return dots.every(({ offset, lit }) => {
      const green = greenOf(corner + offset * size, size);
      if (lit) dimmestDot = Math.min(dimmestDot, green);
      else brightestGap = Math.max(brightestGap, green);
      return dimmestDot > brightestGap;
    });
  };
  for (const size of [2, 3, 5]) {
    for (let corner = 0; corner < 640 * 480; corner++) if (isAt(corner, size)) return true;
  }
  return false;
}

export function showsText(page: Page, text: string): Promise<boolean> {
  return page.evaluate(hasDots, dotsOf(text));
}

export async function waitForText(page: Page, text: string): Promise<void> {
  const end = Date.now() + 30_000;
  while (!(await showsText(page, text))) {
    assert.ok(Date.now() < end, `the display does not show "${text}"`);
    await page.waitForTimeout(100);
  }
}
