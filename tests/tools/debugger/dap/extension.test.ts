// The parts of the extension that work without VS Code. The grammar runs on VS Code's own tokenizer.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";

import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

import { attempt } from "../../../../tools/vscode/src/damips";
import { damips, write } from "./client";

void test("an assignment's tests are listed, and a failure comes with its place", async () => {
  const listed = await attempt(damips, ["--list", "dama"], ".");
  const marked = await attempt(damips, [write("broken.s", "main: nop\n  addd $t0, $t0, 1\n"), "dama"], ".");
  assert.ok(listed.tests.length > 1 && listed.tests.every((each) => each.result === undefined));
  assert.deepEqual(
    marked.tests.map((each) => each.name),
    listed.tests.map((each) => each.name),
  );
  assert.equal(marked.score, 0);
  assert.equal(marked.tests[0]?.result?.place?.line, 2);
});

void test("an assignment that cannot be read is not taken to have no tests", async () => {
  await assert.rejects(attempt(damips, ["--list", "no such folder"], "."), /no such folder/);
});

void test("a missing damips names the setting", async () => {
  await assert.rejects(attempt("no-such-damips", [], "."), /damips\.path/);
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
