// Files in and out, and the browser's storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { origin } from "./server";
import { visit } from "./visit";

const greeting = '.data\ntext: .asciiz "perché"\n.text\nmain: la $a0, text\nli $v0, 4\nsyscall\njr $ra\n';

const savedAs: Record<string, Buffer> = {
  "plain.s": Buffer.from(greeting),
  "notepad.s": Buffer.from(`\ufeff${greeting.replaceAll("\n", "\r\n")}`),
  "carriage-returns.s": Buffer.from(greeting.replaceAll("\n", "\r")),
  "latin1.s": Buffer.from(greeting, "latin1"),
  "utf16.s": Buffer.from(`\ufeff${greeting}`, "utf16le"),
  "utf16-big-endian.s": Buffer.from(`\ufeff${greeting}`, "utf16le").swap16(),
  "<b>utf16-unmarked.txt": Buffer.from(greeting, "utf16le"),
};

export function keepingWork(): void {
  visit("a source runs alike however it was saved", async (visitor, page) => {
    await visitor.go();
    for (const [name, bytes] of Object.entries(savedAs)) {
      await visitor.drop({ [name]: bytes });
      await visitor.sees("#files", name);
      await visitor.press("Run");
      await visitor.sees("#console-text", /^perché$/);
      const [download] = await Promise.all([page.waitForEvent("download"), visitor.press("Download")]);
      assert.deepEqual(readFileSync(await download.path()), name === "latin1.s" ? bytes : Buffer.from(greeting), name);
    }
    await page.getByRole("link", { name: "damips" }).click();
    await visitor.sees("#saved", "plain.s");
    await visitor.drop({ "program.o": Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0]) });
    await visitor.sees("#notice", "program.o was not opened: it is not a text file");
  });

  visit("a Windows-1252 source is legible, and keeps its bytes through an edit and a reload", async (visitor, page) => {
    const source = (letters: string): string =>
      `.data\ntext: .asciiz "${letters}"\n.text\nmain: lbu $a0, text\nli $v0, 1\nsyscall\njr $ra\n`;
    await visitor.go();
    await visitor.drop({ "price.s": Buffer.from(source("\x80 caff\xe8"), "latin1") });
    await visitor.sees(".cm-content", "€ caffè");
    await visitor.press("Run");
    await visitor.sees("#console-text", /^128$/);
    await visitor.drop({ "byte.transcript": "%% damips transcript 1\n128{{no newline}}\n" });
    await visitor.sees("#tests", "1 of 1 test passed");

    await visitor.write(source("é"));
    await page.reload();
    await visitor.press("Run");
    await visitor.sees("#console-text", /^233$/);
    const [download] = await Promise.all([page.waitForEvent("download"), visitor.press("Download")]);
    assert.deepEqual(readFileSync(await download.path()), Buffer.from(source("é"), "latin1"));
  });

  visit("files are added, renamed and assembled together", async (visitor, page) => {
    await visitor.go("#new");
    await visitor.write(".globl main\nmain: jal seven\nli $v0, 17\nsyscall\n");
    for (const [action, name] of [["New", "part.s"], ["Rename", "seven.s"]] as const) {
      page.once("dialog", (dialog) => void dialog.accept(name));
      await visitor.press(action);
    }
    await visitor.write(".globl seven\nseven: li $a0, 7\njr $ra\n");
    await page.reload();
    await visitor.sees("#files", "program.sseven.s");
    await visitor.press("Run");
    await visitor.sees("#status", "Finished with status 7");
  });

  visit("opening an example again leaves an edited copy alone", async (visitor, page) => {
    await visitor.go("#bundled/hello");
    await visitor.write("# my own version");
    await page.getByRole("link", { name: "damips" }).click();
    await page.locator('#examples a[href$="hello"]').click();
    await visitor.sees(".cm-content", "Hello, world!");
    await page.getByRole("link", { name: "damips" }).click();
    await page.locator("#saved").getByRole("link", { name: "hello.s" }).click();
    await visitor.sees(".cm-content", "# my own version");
  });

  visit("full storage gives a message, and a newer version's work is kept", async (visitor, page) => {
    await visitor.go();
    await page.evaluate(() => localStorage.setItem("damips.project.1", '{"version":2}'));
    await page.reload();
    await visitor.sees("#notice", "newer damips");
    await (await page.context().newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await visitor.go("#new");
    await visitor.write(greeting);
    await visitor.sees("#notice", "storage is full");
    assert.equal(await page.evaluate(() => localStorage.getItem("damips.project.1")), '{"version":2}');
  });

  for (const granted of [true, false]) {
    visit(`persistent storage is asked for, and the page ${granted ? "is silent when it is" : "says when it is not"} granted`, async (visitor, page) => {
      await page.addInitScript((answer) => {
        navigator.storage.persist = () => ((document.body.dataset.asked = "yes"), Promise.resolve(answer));
      }, granted);
      await visitor.begin(greeting);
      await page.locator("body[data-asked]").waitFor();
      assert.equal(await page.locator("#not-kept").isVisible(), !granted);
      await page.getByRole("link", { name: "damips" }).click();
      await visitor.sees("#saved", "program.s");
      assert.equal(await page.getByText("Safari does after a week").isVisible(), !granted);
    });
  }

  visit("with storage blocked, the page says so and still runs", async (visitor, page) => {
    await page.addInitScript(() => {
      const get = (): never => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    });
    await visitor.go("#new");
    await visitor.write(greeting);
    await visitor.sees("#notice", "blocks storage");
    await visitor.press("Run");
    await visitor.sees("#console-text", "perché");
  });
}
