import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import type { Engine } from "../../../../tools/web/src/engine/client.ts";
import type { Project, State } from "../../../../tools/web/src/engine/protocol.ts";
import { Driver, projectOf } from "./harness.ts";

declare const engine: Engine;

const driver = await Driver.open();

const stopped = (request: Promise<unknown>): Promise<State> => driver.until("stopped", request);
const asksForInput = (request: Promise<unknown>): Promise<unknown> =>
  driver.until("progress", request, (now) => now.activity === "input");
const register = (state: State, name: string): number | undefined =>
  state.registers.find((each) => each.name === name)?.value;

async function bundled(id: string): Promise<Project> {
  return { files: (await driver.request("programs")).find((program) => program.id === id)?.files ?? [] };
}

const doubler = projectOf(`main: li $v0, 5
  syscall
  add $a0, $v0, $v0
  li $v0, 1
  syscall
  j main
`);

await test("every bundled program assembles", async () => {
  for (const program of await driver.request("programs")) {
    assert.deepEqual((await driver.request("assemble", program)).diagnostics, [], program.id);
  }
});

await test("a mistake has its place in UTF-16 units, and a line its machine code", async () => {
  const wrong = await driver.request("assemble", projectOf('.data\n.ascii "😀"; .wrod 1\n.text\nmain: nop'));
  assert.deepEqual(wrong.diagnostics[0]?.place, { file: "test.s", line: 2, column: 14, length: 5 });
  const right = await driver.request("assemble", doubler);
  assert.equal(right.lines.find((line) => line.line === 3)?.code[0]?.word, 0x00422020);
});

await test("a paused fast run is in the debugger, and its console goes back with it", async () => {
  await asksForInput(driver.request("start", doubler, "fast"));
  await asksForInput(driver.request("input", "21\n"));
  const paused = await stopped(driver.request("pause"));
  assert.deepEqual(
    [paused.reason, paused.place?.line, register(paused, "$a0"), driver.console],
    ["paused", 2, 42, "21\n42"],
  );

  await driver.request("setStops", [{ file: "test.s", line: 3 }]);
  const back = await stopped(driver.request("move", "backward", "continue"));
  assert.deepEqual([back.reason, register(back, "$v0"), driver.console], ["breakpoint", 21, "21\n"]);
  await driver.request("setStops", []);
  await asksForInput(driver.request("move", "forward", "continue"));
  await asksForInput(driver.request("input", "4\n"));
  assert.equal(driver.console, "21\n424\n8");
});

await test("what is asked during a replay counts from where the replay ends", async () => {
  const far = 3_000_001;
  const first = await stopped(driver.request("start", projectOf("main: addiu $t0, $t0, 1\nj main"), "debug"));
  await stopped(driver.request("goTo", first.step + far));
  const hurried = driver.page.evaluate(() =>
    Promise.all([engine.request("retime", {}), engine.request("retime", { forwarding: "off" }), engine.request("move", "backward", "line")]),
  );
  assert.equal((await stopped(hurried)).step, first.step + far - 1);
});

await test("a program that waits for input still does so after its timing is changed", async () => {
  await asksForInput(driver.request("start", doubler, "fast"));
  await asksForInput(driver.request("retime", {}));
  await asksForInput(driver.request("input", "21\n"));
  assert.equal(driver.console, "21\n42");
});

await test("a fast run's fault is explained, and can be stepped back from", async () => {
  const project = projectOf(".data\nx: .word 7\n.text\nmain: la $t0, x\nlw $t1, 1($t0)\n");
  assert.equal((await stopped(driver.request("start", project, "fast"))).fault?.place?.line, 5);
  assert.equal((await stopped(driver.request("move", "backward", "line"))).place?.line, 4);
  assert.deepEqual(await driver.request("memory", "x", 1), [
    { address: 0x10010000, value: 7, labels: ["x"], note: "" },
  ]);
  await assert.rejects(driver.request("memory", "nowhere", 1), /there is no label/);
});

await test("the stack has a frame for each call", async () => {
  const recursion = projectOf("main: addiu $sp, $sp, -8\nsw $ra, 4($sp)\njal main\n");
  const first = await stopped(driver.request("start", recursion, "debug"));
  await stopped(driver.request("goTo", first.step + 7));
  const { frames } = await driver.request("stack", 100);
  assert.deepEqual(
    frames.map((frame) => frame.words.length),
    [2, 2, 2],
  );
});

await test("a flood of output is bounded, and can be paused", async () => {
  const flood = projectOf(
    '.data\ns: .asciiz "0123456789012345678901234567890123456789\\n"\n.text\nmain: la $a0, s\nli $v0, 4\nl: syscall\nj l',
  );
  await driver.until("progress", driver.request("start", flood, "fast"), (now) => now.step > 1_000_000);
  assert.equal((await stopped(driver.request("pause"))).reason, "paused");
  assert.match(driver.console, /^\[Earlier output is not shown/);
  assert.ok(driver.console.length < 300_000);
});

await test("a click wakes a waiting guest, whose frame comes as RGBA", async () => {
  const painter = projectOf(`# display: 2x1
main: lui $t0, 0xffff
  li $t1, -1
  sw $t1, 0x3c($t0)
  lw $t1, 0x24($t0)
  lw $t1, 0x2c($t0)
  sll $t1, $t1, 2
  li $t2, 0x102030
  sw $t2, 0x10010000($t1)
  sw $zero, 0x38($t0)
  j main`);
  await driver.until("progress", driver.request("start", painter, "fast"), (now) => now.activity === "waiting");
  const frame = await driver.until("frame", driver.request("displayInput", { kind: "press", x: 1, y: 0 }));
  assert.deepEqual(frame.pixels, [0, 0, 0, 255, 0x10, 0x20, 0x30, 255]);
  assert.equal(register(await stopped(driver.request("pause")), "$t2"), 0x102030);
});

await test("a guest that exhausts the browser's memory is reported, and the engine starts afresh", async () => {
  // The page's files stop at 16 MB, but each read is journalled.
  const reader = projectOf(`.data
name: .asciiz "f"
buffer: .space 8000000
.text
.macro call (%number, %a0, %a1)
  addu $a0, $zero, %a0
  addu $a1, $zero, %a1
  li $a2, 8000000
  li $v0, %number
  syscall
.end_macro
main: la $s0, name
  la $s1, buffer
  call (13, $s0, 1)
  move $s2, $v0
  call (15, $s2, $s1)
again: call (16, $s2, 0)
  call (13, $s0, 0)
  move $s2, $v0
  call (14, $s2, $s1)
  j again`);
  assert.match((await driver.until("crashed", driver.request("start", reader, "fast"))).message, /more memory/);
  await asksForInput(driver.request("start", doubler, "fast"));
});

await test("Race draws a frame", async () => {
  const frame = await driver.until("frame", driver.request("start", await bundled("race"), "fast"));
  assert.deepEqual([frame.width, frame.height], [640, 480]);
});

await test("Dama passes its assignment's visible tests", async () => {
  const { tests } = await driver.request("runTests", await bundled("dama"), "dama");
  assert.ok(tests.length > 5);
  assert.deepEqual(
    tests.filter((each) => !each.passed),
    [],
  );
});

await test("a failed transcript opens at the line that printed wrongly", async () => {
  const project = projectOf("main: li $v0, 1\nli $a0, 41\nsyscall\nli $v0, 10\nsyscall\n");
  const opened = driver.page.evaluate(async (given) => {
    const tests = [{ name: "a.transcript", bytes: new TextEncoder().encode("%% damips transcript 1\n42\n") }];
    const report = await engine.request("runTests", given, tests);
    await engine.request("debugTest", given, tests, "a.transcript");
    return report.tests[0]?.verdict;
  }, project);
  assert.equal((await stopped(opened)).place?.line, 3);
  assert.equal(await opened, "wrong output");
});

await test("a program does in the page what it does in every other front end", async () => {
  const programs = "tests/tools/launch/programs";
  for (const program of readdirSync(programs)) {
    const read = (name: string): string => readFileSync(`${programs}/${program}/${name}`, "utf8");
    const sources = readdirSync(`${programs}/${program}`).filter((name) => name.includes("."));
    const project = { files: sources.map((name) => ({ name, text: read(name) })) };
    const typed = read("input").split("\n").slice(0, -1);
    const printed = read("output").split(/(?<=\n)/);
    // Each line that these programs read is answered by one line.
    const console = typed.map((line, index) => `<<${line}>>\n${printed[index] ?? ""}`).join("") || read("output");
    const transcript = `%% damips transcript 1\n${console}${console.endsWith("\n") ? "" : "{{no newline}}\n"}`;
    const report = await driver.page.evaluate(
      ({ given, text }) =>
        engine.request("runTests", given, [{ name: "a.transcript", bytes: new TextEncoder().encode(text) }]),
      { given: project, text: transcript },
    );
    assert.equal(report.tests[0]?.verdict, "passed", `${program}: ${report.problem}${report.tests[0]?.feedback}`);
  }
});

await test("a mistake in an assignment is reported", async () => {
  const text = readFileSync("tools/grader/assignments/dama/assignment.toml", "utf8").replace('"Dama"', '"Dama');
  const report = await driver.page.evaluate(
    (toml) =>
      engine.request("runTests", { files: [] }, [
        { name: "assignment.toml", bytes: new TextEncoder().encode(toml) },
      ]),
    text,
  );
  assert.match(report.problem, /assignment\.toml:3/);
});

await driver.close();
