// The parts of the extension that work without VS Code. The grammar runs on VS Code's own tokenizer.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";

import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

import { findProblems } from "../../../../tools/vscode/src/damips";
import { damips, squares, write } from "./client";

void test("errors are read with their places, notes and help", async () => {
  const file = write("a.s", "main: nop\n  addd $t0, $t0, $t0 # b.s:9:9: error: no\nmain: nop\n");
  const problems = await findProblems(damips, file, "auto");
  assert.deepEqual(
    problems.map((each) => [each.file, each.line, each.column, each.severity]),
    [
      [file, 2, 3, "error"],
      [file, 3, 1, "error"],
    ],
  );
  assert.match(problems[0]?.message ?? "", /addd.*\nhelp: /);
  assert.equal(problems[1]?.notes[0]?.line, 1);
  assert.deepEqual(await findProblems(damips, squares, "auto"), []);
  assert.equal((await findProblems(damips, write("empty.s", ""), "auto")).length, 1);
});

void test("a file's name may look like a message", async () => {
  const file = write(" a.s:7:7: warning: b.s", "main: addd $t0, $t0, $t0\n");
  const [problem, ...others] = await findProblems(damips, file, "auto");
  assert.deepEqual([problem?.file, problem?.line, problem?.column, problem?.severity], [file, 1, 7, "error"]);
  assert.deepEqual(others, []);
});

void test("a program that gives no JSON is not taken to have found nothing", async () => {
  await assert.rejects(findProblems(process.execPath, squares, "auto"), /older than this extension/);
});

void test("a missing damips names the setting", async () => {
  await assert.rejects(findProblems(`${damips}-absent`, squares, "auto"), /damips\.path/);
});

void test("the grammar tells the parts of a line apart", async () => {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const text = fs.readFileSync("tools/vscode/mips.tmLanguage.json", "utf8");
  const grammar = await new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: () => Promise.resolve(textmate.parseRawGrammar(text, "mips.json")),
  }).loadGrammar("source.mips");
  const kinds = (row: string): string =>
    (grammar?.tokenizeLine(row, textmate.INITIAL).tokens ?? [])
      .flatMap((token) => token.scopes.slice(1).at(-1)?.split(".").at(-2) ?? [])
      .join(" ");
  assert.equal(kinds("loop: lw $t0, -4($sp) # a: b"), "label instruction register numeric register number-sign");
  assert.equal(kinds("  c.lt.d $f2, $f30"), "instruction register register");
  assert.equal(kinds('s: .asciiz "a#\\n"'), "label directive double double escape double");
  assert.equal(kinds('.ascii "\\"#"'), "directive double escape double double");
  assert.equal(kinds("li $t10, '#'"), "instruction other character");
  assert.equal(kinds("  j add2"), "instruction other");
  assert.equal(kinds(".word 0:10"), "directive numeric numeric");
});
