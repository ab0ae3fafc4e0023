// Programs with names and data, as zips and links, and in two tabs.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { unzipped, zipOf } from "./command";
import { visit } from "./visit";

// Copies in.dat to out.txt, and prints how many bytes that was.
const copier = `.data
from: .asciiz "in.dat"
to: .asciiz "out.txt"
buffer: .space 100
.text
.macro call (%number, %a0, %a1, %a2)
la $a0, %a0
la $a1, %a1
la $a2, %a2
li $v0, %number
syscall
.end_macro
main: call (13, from, 0, 0)
call (14, 0($v0), buffer, 100)
move $s0, $v0
call (13, to, 1, 0)
call (15, 0($v0), buffer, 0($s0))
call (1, 0($s0), 0, 0)
`;
const data = Buffer.from("one\r\ntwo\xff\r\n", "latin1");

export function sharing(): void {
  visit("a program has a name, opens a data file byte for byte, and goes out and in as a zip", async (visitor, page) => {
    await visitor.begin(copier);
    visitor.answerNextQuestion("Lab <3>");
    await visitor.choose("#program-menu", "Name the program…");
    await page.locator("#added-picker").setInputFiles([{ name: "in.dat", mimeType: "", buffer: data }, { name: "program.s", mimeType: "", buffer: Buffer.from("# more\n") }]);
    await visitor.shows("#files", "program.sprogram-2.sin.dat");
    await visitor.press("Run");
    await visitor.shows("#console-text", "11");
    assert.deepEqual(await visitor.download(() => visitor.press("out.txt")), data);
    const files = unzipped(await visitor.download(() => visitor.choose("#program-menu", "Download as a zip")));
    assert.deepEqual(files, { "program.s": Buffer.from(copier), "program-2.s": Buffer.from("# more\n"), "in.dat": data });

    await visitor.drop({ "copy.zip": zipOf({ "lab/copier.s": copier, "lab/in.dat": Buffer.from([0, 1, 2]), "__MACOSX/._lab": "x" }) });
    await visitor.shows("#program-name", "copy");
    await visitor.press("Run");
    await visitor.sees("#console-text", /^3$/);
    await page.getByRole("link", { name: "damips" }).click();
    await visitor.shows("#saved", "Lab <3>");
  });

  visit("a link carries a program and replaces no work, and a damaged one says so", async (visitor, page) => {
    await visitor.begin(copier);
    await visitor.drop({ "in.dat": data });
    await visitor.shows("#files", "in.dat");
    await visitor.choose("#program-menu", "Share as a link…");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await visitor.press("Close");
    await visitor.tab("program.s");
    await visitor.write("# my later work");
    await page.goto(link);
    await visitor.shows(".cm-content", "from: .asciiz");
    await visitor.press("Run");
    await visitor.shows("#console-text", "11");
    const bomb = `${link.split("#")[0]}#program/${deflateSync(Buffer.alloc(50 << 20, " ")).toString("base64url")}`;
    for (const bad of [link.slice(0, -20), bomb]) {
      await page.goto(bad);
      await visitor.shows("#notice", "cut short or damaged");
      await visitor.press("Dismiss");
    }
    await page.locator("#saved").getByRole("link", { name: "program.s" }).click();
    await visitor.shows(".cm-content", "# my later work");
  });

  visit("a second tab leaves the first one's run and undo history, and what it deletes stays deleted", async (visitor, page) => {
    await visitor.go();
    await visitor.drop({ "a.s": "main: li $t0, 1\njal b\nli $v0, 10\nsyscall\n", "b.s": ".globl b\nb: jr $ra\n" });
    await page.locator(".cm-line").last().click();
    await page.keyboard.type("# mine");
    await visitor.press("Debug");
    await visitor.shows("#status", "Paused at a.s:1");
    await visitor.press("Step");
    await visitor.shows("#status", "Paused at a.s:2");
    const other = await visitor.secondTab();
    await other.tab("b.s");
    await other.toggleBreakpoint(2);
    await visitor.tab("Watch");
    await visitor.shows("#watch", "b.s:2");
    await visitor.shows("#status", "Paused at a.s:2");
    await visitor.shows(".cm-content", "# mine");
    await page.locator(".cm-content").press("ControlOrMeta+z");
    await other.tab("a.s");
    await other.sees(".cm-content", /syscall$/);

    await other.page.getByRole("link", { name: "damips" }).click();
    other.answerNextQuestion("");
    await other.press("Delete a.s");
    await visitor.shows("#notice", "deleted in another tab");
    await visitor.tab("b.s");
    await page.reload();
    await visitor.sees("#saved", /^New program[^:]*here\.$/);
  });
}
