// A class in the page, against `damips grade`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assignment, damips, filesIn, type Files, folderWith, unzipped, zipOf } from "./command";
import { requested } from "./server";
import { visit } from "./visit";

const lab = assignment("starter");
const solution = String(lab["solution.s"]);
const versions: ((student: number) => Files)[] = [
  (student) => ({ "gcd.s": `# Student ${student}\n${solution}` }),
  (student) => ({ "gcd.s": solution.replace("move  $v0, $a0", `addiu $v0, $a0, ${student}`) }),
  () => ({ "gcd.asm": solution.replace("syscall", "syscal") }),
  () => ({ "work.zip": zipOf({ "src/gcd.s": Buffer.from(`\ufeff${solution}`, "utf16le"), "notes.pdf": "%PDF" }) }),
  () => ({ "gcd.s": solution.replaceAll("\n", "\r\n"), "old.s": "main: lw $t0, 1($sp)\n" }),
  () => ({ "essay.docx": "none" }),
];

export function moodleClass(size: number): Buffer {
  const students = Array.from({ length: size }, (_, student) =>
    Object.entries(student === 7 ? { "gcd.s": "main: j main\n" } : (versions[student % versions.length]?.(student) ?? {})).map(
      ([name, content]) => [`Zoë <b>${student}_${1000 + student}_assignsubmission_file_/${name}`, content] as const,
    ),
  );
  return zipOf(Object.fromEntries(students.flat()));
}

export function grading(): void {
  visit("a class of 300 gives the command's own files, with progress, and nothing is sent", async (visitor, page) => {
    const given = { "class.zip": moodleClass(300), "marks.csv": "submission,item,points,comment\nZoë <b>1,,2,Neat\n" };
    const folder = folderWith({ ...given, ...Object.fromEntries(Object.entries(lab).map(([path, bytes]) => [`lab/${path}`, bytes])) });
    const said = damips(folder, "grade", "lab", "class.zip", "--adjust", "marks.csv", "--out", "results");
    const expected = Object.fromEntries(Object.entries(filesIn(`${folder}/results`)).filter(([path]) => !path.startsWith(".")));

    await visitor.go();
    await visitor.sees("#saved", "New program");
    requested.length = 0;
    await visitor.drop({ "lab.zip": zipOf(lab), ...given });
    await visitor.shows("#chosen-class", "class.zip");
    await visitor.shows("#chosen-sheets", "marks.csv (marks by hand)");
    await visitor.press("Grade");
    await visitor.sees("#grading-count", /Marked \d+ of 300/);
    await page.locator("#class-results h2").first().waitFor({ timeout: 300_000 });
    await visitor.shows("#class-results", /^Graded 300.*/m.exec(said)?.[0] ?? "the summary");

    const found = unzipped(await visitor.download(() => visitor.press("Download all results")));
    assert.deepEqual(Object.keys(found).sort(), Object.keys(expected).sort());
    for (const [path, bytes] of Object.entries(expected)) assert.equal(found[path]?.toString("latin1"), bytes.toString("latin1"), path);
    assert.deepEqual(await visitor.download(() => visitor.press("grades.csv")), readFileSync(`${folder}/results/grades.csv`));
    assert.deepEqual(requested.filter((request) => !/^GET [a-z_]+\.(js|wasm|css|svg|html)$/.test(request)), []);

    await page.getByLabel("Find a student").fill("<b>299");
    await visitor.press("Zoë <b>299");
    await visitor.shows("#dialog", "essay.docx");
  });

  visit("a class is graded from a folder, and a damaged zip is refused with its cause", async (visitor, page) => {
    await visitor.go("#grade");
    await page.locator("#assignment-folder").setInputFiles("tools/grader/assignments/starter");
    await visitor.drop({ "class.zip": moodleClass(3).subarray(0, 500) });
    await visitor.shows("#chosen-class", "class.zip");
    await visitor.press("Grade");
    await visitor.shows("#class-results", "Cannot read class.zip: it is not a zip file, or is damaged");
    await page.locator("#class-folder").setInputFiles(folderWith({ "ann/gcd.s": solution, "bob/gcd.s": "main: jr $ra\n" }));
    await visitor.shows("#chosen-class", "2 files");
    await visitor.press("Grade");
    await visitor.shows("#class-results", "Graded 2 submissions");
  });
}
