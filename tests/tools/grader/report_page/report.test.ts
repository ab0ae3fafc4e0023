// Grades a class, and reads its pages as a teacher would. A test also fails if a page throws or asks for anything.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";
import * as made from "./made_up_class";

const { faulting, nameOf, wordy } = made;
const folder = mkdtempSync(join(tmpdir(), "damips-report-"));
const urlOf = (path: string): string => pathToFileURL(join(folder, path)).href;
const read = (path: string): string => readFileSync(join(folder, path), "utf8");
let browser: Browser;
let summary: string;

function inReport(name: string, body: (page: Page) => Promise<void>): void {
  void test(name, async () => {
    const page = await browser.newPage();
    const problems: string[] = [];
    page.setDefaultTimeout(15000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => problems.push(message.text()));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()));
    try {
      await page.goto(urlOf("out/report.html"));
      await body(page);
      assert.deepEqual(problems, []);
    } finally {
      await page.close();
    }
  });
}

const titled = (page: Page, title: string): Promise<void> => page.locator("h1", { hasText: title }).waitFor();
const listed = (page: Page): Promise<string[]> => page.locator("tbody td:first-child").allInnerTexts();
const visibleText = (page: Page): Promise<string> => page.locator("body").innerText();

async function follow(page: Page, label: string, title = label): Promise<void> {
  await page.getByRole("link", { name: label }).first().click();
  await titled(page, title);
}

async function openStudent(page: Page, name: string): Promise<void> {
  await page.getByRole("searchbox").fill(name);
  await follow(page, name);
}

async function openPair(page: Page, member: number): Promise<void> {
  await follow(page, "Similar pairs");
  await page.getByRole("searchbox").fill(nameOf(member));
  await follow(page, "Compare", "is shared");
}

const isInView = (element: Locator): Promise<boolean> =>
  element.evaluate((each) => {
    const { left, top, height } = each.getBoundingClientRect();
    return document.elementFromPoint(left + 20, top + height / 2) === each;
  });

const cutOff = (page: Page): Promise<string[]> =>
  page
    .locator("html, pre, .card")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML));

async function checkCitedLine(page: Page): Promise<void> {
  await page.getByRole("link", { name: "gcd.s:44" }).first().click();
  await page.locator(".listing :is(:target, [aria-current])").waitFor();
  const line = page.locator('.listing [data-line="44"]');
  assert.equal(await line.innerText(), `        lw    $a1, 1($zero)   # ${made.markup}`);
  assert.ok(await isInView(line));
}

/** The page has every line of the student's text feedback, uncut, and nothing that is the teacher's. */
async function checkSafeAndComplete(page: Page, name: string): Promise<void> {
  await page.setViewportSize({ width: 700, height: 900 });
  await page.emulateMedia({ media: "print" });
  const text = await visibleText(page);
  const feedback = read(`out/feedback/${name.replace("’", "_")}.txt`);
  const explanations = feedback.split("\n--- ").slice(1);
  assert.ok(explanations.length > 0);
  for (const line of explanations.flatMap((each) => each.split("\n").slice(1))) {
    if (!line.includes("To open this moment")) assert.ok(text.includes(line.trim()), line);
  }
  assert.match(text, /Hidden tests/);
  assert.match(text, /jal {3}gcd/);
  assert.doesNotMatch(text.replaceAll(name, ""), /secret|7777|large|2000000014|Student \d|shared/);
  assert.deepEqual(await cutOff(page), []);
}

void describe("the report", () => {
  before(async () => {
    made.makeClass(folder);
    summary = made.grade(folder, "out", "--worksheet", "sheet.csv");
    made.addStudent(folder, "Aaron Early", "51000", { "gcd.s": "main:" });
    made.addStudent(folder, faulting, "51001", { "gcd.s": "main:" });
    made.grade(folder, "again", "--pairs", "2");
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  inReport("a cited line is linked to the source, in both pages, and stays text", async (page) => {
    await openStudent(page, faulting);
    await checkCitedLine(page);
    await page.goto(urlOf(`out/pages/${faulting}.html`));
    await checkCitedLine(page);
  });

  inReport("a student's own page, and their view in print, are complete and safe to hand over", async (page) => {
    for (const name of [faulting, wordy, nameOf(102)]) {
      await page.emulateMedia({ media: "screen" });
      await page.goto(urlOf("out/report.html"));
      await openStudent(page, name);
      assert.match(await visibleText(page), name === nameOf(102) ? /secret-call/ : /large/);
      await checkSafeAndComplete(page, name);
      const own = `out/pages/${name.replace("’", "_")}.html`;
      await page.goto(urlOf(own));
      await checkSafeAndComplete(page, name);
      assert.doesNotMatch(read(own).replaceAll(name, ""), /secret|7777|2000000014|Student \d|<script/);
    }
  });

  inReport("each figure lists the submissions that it counts", async (page) => {
    const choose = async (figure: RegExp, heading: string): Promise<void> => {
      await page.getByRole("link", { name: figure }).click();
      await page.locator("h2", { hasText: heading }).waitFor();
    };
    await choose(/^Could not run 7$/, "Could not run: 7");
    assert.deepEqual(await listed(page), made.unassembled.map(nameOf));
    await choose(/^Late 6$/, `Late: ${made.lateCount}`);
    assert.equal((await listed(page)).length, made.lateCount);
    await choose(/^Not handed in 2$/, "Not handed in: 2");
    assert.deepEqual(await listed(page), [300, 301].map(nameOf));
    await choose(/^Mean/, "Below the mean");
    assert.ok((await listed(page)).includes(faulting));
    await choose(/ 0\+$/, "From 0 to under");
    assert.ok((await listed(page)).includes(nameOf(21)));
  });

  inReport("the filter finds a name however it is typed, or an id, and no score", async (page) => {
    const cases = {
      "Rossi, Anna": [faulting],
      "O'Brien": [wordy],
      "siobhan obrien": [wordy],
      "soren kjaer": [nameOf(2)],
      "lukasz deluca": [nameOf(3)],
      "<b>": [wordy, nameOf(4)],
      [made.idOf(123)]: [nameOf(123)],
      "10.125": [],
      assemble: [],
    };
    for (const [typed, names] of Object.entries(cases)) {
      await page.getByRole("searchbox").fill(typed);
      assert.deepEqual((await listed(page)).sort(), [...names].sort(), typed);
    }
  });

  inReport("a ring is one row, and what is left out is said", async (page) => {
    await page.goto(urlOf("again/report.html"));
    await follow(page, "Similar pairs");
    const rows = (await listed(page)).map((row) => row.split("\n"));
    assert.deepEqual(rows, [["Ring of 10", ...made.ring.map(nameOf)], made.closePair.map(nameOf)]);
    assert.match(await visibleText(page), /Left out: 1 more pair, of 3\d% or less/);
    const json = JSON.parse(read("again/results.json")) as { rings: string[][]; similar_left_out: { pairs: number } };
    assert.deepEqual(json.rings, [made.ring.map(nameOf)]);
    assert.equal(json.similar_left_out.pairs, 1);
  });

  inReport("only the counted code is shaded", async (page) => {
    await openPair(page, made.weakPair[0]);
    for (const pane of await page.getByRole("region").all()) {
      const shaded = await pane.locator(".shared").allTextContents();
      assert.ok(shaded.length >= 36);
      assert.ok(made.ownCode(made.weakPair[0], 40).includes(shaded.join("\n")));
    }
  });

  inReport("a comparison names its files, opens at the first passage, and keeps the panes level", async (page) => {
    await page.setViewportSize({ width: 1280, height: 900 });
    await openPair(page, made.closePair[0]);
    assert.match(await visibleText(page), /1: gcd\.s \d+–\d+ and helpers\.s \d+–\d+/);
    const panes = await page.getByRole("region").all();
    for (const pane of panes) assert.ok(await isInView(pane.locator(".shared").first()));
    const level = (): boolean => {
      const [left, right] = [...document.querySelectorAll(".pane")].map((pane) =>
        [...pane.querySelectorAll(".shared")].map((line) => line.getBoundingClientRect().top).join(),
      );
      return left === right;
    };
    assert.ok(await page.evaluate(level));
    await panes[1]?.evaluate((pane) => pane.scrollBy(0, 700));
    // Not waitForFunction, whose second try needs an eval that the report forbids.
    for (let tries = 0; tries < 200 && !(await page.evaluate(level)); tries++) await page.waitForTimeout(50);
    assert.ok(await page.evaluate(level));
  });

  inReport("an address opens the same student, test or pair after a regrade", async (page) => {
    const afterRegrade = async (): Promise<string> => {
      await page.goto(page.url().replace("/out/", "/again/"));
      await page.locator("h1").waitFor();
      const text = await visibleText(page);
      await page.goto(urlOf("out/report.html"));
      return text;
    };
    await openStudent(page, faulting);
    assert.match(await afterRegrade(), /Id 52000/);
    await openStudent(page, nameOf(4));
    assert.match(await afterRegrade(), /Id 52004/);
    await follow(page, "Tests", "Pass rate");
    await follow(page, "gcd-call");
    assert.match(await afterRegrade(), /gcd-call\s+\d+ of 302 did not pass/);
    await openPair(page, made.closePair[0]);
    assert.match(await afterRegrade(), /Student 150 gcd\.s\s+Student 200/);
    await openPair(page, made.weakPair[0]);
    assert.match(await afterRegrade(), /Not in this report/);
  });

  inReport("Next follows the list, and Back returns to its filter, order and place", async (page) => {
    await page.getByRole("searchbox").fill("student");
    await page.getByRole("button", { name: /^Score/ }).click();
    await page.getByRole("button", { name: "Show more" }).click();
    const order = await listed(page);
    const row = page.locator("tbody a").nth(150);
    await row.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await row.click();
    await titled(page, order[150] ?? "");
    await page.reload();
    await follow(page, "Next", order[151]);
    await follow(page, "Next", order[152]);
    for (let times = 0; times < 3; times++) await page.goBack();
    await titled(page, "Class overview");
    assert.equal(await page.getByRole("searchbox").inputValue(), "student");
    assert.deepEqual(await listed(page), order);
    assert.equal(await page.evaluate(() => scrollY), place);
  });

  inReport("marks, means and counts are those of grades.csv and the summary", async (page) => {
    const [, count, late, median, mean] =
      /Graded (\d+) submissions \((\d+) late\).* median ([\d.]+), mean ([\d.]+),/.exec(summary) ?? [];
    const figures = (await page.locator(".figures a").allInnerTexts()).map((each) => each.replace(/\s+/g, " "));
    for (const figure of [`Submissions ${count}`, `Late ${late}`, `Median ${median}`, `Mean ${mean}`]) {
      assert.ok(figures.includes(figure), `${figure} in ${figures.join()}`);
    }
    for (let times = 0; times < 2; times++) await page.getByRole("button", { name: "Show more" }).click();
    const rows = read("out/grades.csv").trim().split("\n").slice(1);
    const scores = rows.map((row) => row.split(",")[1]);
    assert.ok(scores.includes("10.125"));
    assert.deepEqual(await page.locator("tbody td:nth-child(2)").allInnerTexts(), scores);
  });

  inReport("both pages show pictures, steps, hand marks, comments and penalties", async (page) => {
    made.gradeDrawings(join(folder, "drawings"));
    const checkAnn = async (): Promise<void> => {
      const text = await visibleText(page);
      assert.match(text, /Style[^]*2\.5 \/ 4\s+Use <i>names<\/i>/);
      assert.match(text, /Found a mistake in the sheet\s+\+1\.5/);
      assert.match(text, /Late penalty.*\s+-\d/);
      assert.match(text, /dot\s+\d+ steps/);
      for (const name of ["expected", "actual", "difference"]) {
        await page.getByRole("img", { name }).evaluate((image: HTMLImageElement) => image.decode());
      }
    };
    await page.goto(urlOf("drawings/out/report.html"));
    await page.getByRole("link", { name: "To mark by hand 1" }).click();
    await page.locator("h2", { hasText: "Waiting" }).waitFor();
    assert.deepEqual(await listed(page), ["Bob"]);
    await follow(page, "Show everyone", "Class overview");
    await follow(page, "Ann");
    await checkAnn();
    await page.goto(urlOf("drawings/out/pages/Ann.html"));
    await checkAnn();
  });

  inReport("no page is wider than a phone", async (page) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await openStudent(page, wordy);
    assert.deepEqual(await cutOff(page), []);
    await page.goto(urlOf(`out/pages/${faulting}.html`));
    assert.deepEqual(await cutOff(page), []);
  });
});
