// A student's assignment, from its handout to its tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assignment, damips, folderWith, zipOf } from "./command";
import { overrides } from "./server";
import { visit } from "./visit";

const starter = assignment("starter");
const solution = String(starter["solution.s"]);
const toml = String(starter["assignment.toml"]).replace(/^format = 1.*$/m, '$&\nstarter = "gcd.s"');
const lab = { ...starter, "assignment.toml": toml, "gcd.s": "# Write gcd here.\nmain: jr $ra\n", "sheet.pdf": Buffer.alloc(1_500_000, "%PDF") };

export function handout(): Buffer {
  const folder = folderWith(lab);
  damips(folder, "handout", ".", "-o", "lab.zip");
  return readFileSync(`${folder}/lab.zip`);
}

export function course(): void {
  visit("an assignment on the opening page opens its starter, and its PDF is not kept", async (visitor, page) => {
    await visitor.begin("# earlier work");
    await page.getByRole("link", { name: "damips" }).click();
    await visitor.sees("#saved", "program.s");
    await page.locator("#folder-picker").setInputFiles(folderWith(lab));
    await visitor.shows(".cm-content", "# Write gcd here.");
    assert.equal(await visitor.text("#files"), "gcd.s");
    for (const name of ["a.s", "b.s", "c.s"]) {
      await visitor.drop({ [name]: solution });
      await visitor.shows("#files", name);
    }
    await visitor.tab("Tests");
    await visitor.press("Run the tests");
    await visitor.sees("#tests h3", /(\d+) of \1 tests passed/);
    const kept = await page.evaluate(async () => {
      const result = <Value>(request: IDBRequest<Value>): Promise<Value> => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const tests = await result((await result(indexedDB.open("damips"))).transaction("tests").objectStore("tests").getAll());
      return (tests as { assignment: { name: string }[] }[]).flatMap((each) => each.assignment.map(({ name }) => name));
    });
    assert.ok(kept.includes("assignment.toml") && !kept.includes("sheet.pdf"), kept.join());
  });

  visit("a handout's link opens its starter, and later the same work; results go stale, and the teacher's tests stay", async (visitor, page) => {
    overrides.set("lab.zip", handout());
    await visitor.go("#assignment/lab.zip");
    await visitor.shows(".cm-content", "# Write gcd here.");
    await visitor.write(solution);
    await visitor.go("#assignment/missing.zip");
    await visitor.shows("#notice", "missing.zip could not be fetched (status 404)");
    await visitor.go("#assignment/lab.zip");
    await visitor.sees(".cm-content", "gcd:");
    await visitor.press("Run the tests");
    await visitor.sees("#tests h3", /(\d+) of \1 tests passed/);
    const teachers = await visitor.text("#tests h3");
    await visitor.write(solution.replace("move  $v0, $a0", "li $v0, 0"));
    await visitor.shows("#tests", "Out of date");

    await visitor.write(solution);
    await visitor.drop({ "mine.transcript": "%% damips transcript 1\nno\n" });
    await visitor.sees("#tests", "Transcripts: 0 of 1 test passed");
    await visitor.press("Dama assignment");
    await visitor.sees("#tests", "Dama: 0 of");
    await visitor.shows("#tests h3", teachers);
    assert.equal(await page.locator(".stale-note").isVisible(), false);
  });

  visit("an assignment's given and included files are run with the program, and can be read", async (visitor, page) => {
    for (const [name, own, given, text] of [["parts", "largest.s", "given/largest_main.s", "main:"], ["includes", "length.s", "drivers/show.inc", ".macro"]] as const) {
      const files = assignment(name);
      await visitor.go();
      await visitor.sees("#saved", "New program");
      await visitor.drop({ [own]: files[`solution/${own}`] ?? "" });
      await visitor.shows("#files", own);
      await visitor.drop({ "lab.zip": zipOf(files) });
      await visitor.sees("#tests h3", "passed");
      await visitor.press("Run");
      await visitor.sees("#status", name === "parts" ? "Waiting for your input" : "Finished with status 0");
      await visitor.tab(given);
      await visitor.sees(".cm-content", text);
      await visitor.write("changed");
      assert.doesNotMatch(await visitor.text(".cm-content"), /changed/);
      assert.equal(await page.getByRole("tab", { name: "tall_main" }).count(), 0);
    }
  });
}
