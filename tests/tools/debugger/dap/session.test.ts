import assert from "node:assert/strict";

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";

import { line, session, squares, write } from "./client";

const exit = "li $v0, 10\nsyscall\n";
const echo = write("echo.s", `main: li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n${exit}`);

session("steps in, out, over and back", async (client) => {
  await client.enter(squares);
  assert.equal(await client.stopsAfter("next", "step"), line("load"));
  assert.equal(await client.stopsAfter("next", "step"), line("call"));
  assert.equal(await client.stopsAfter("stepIn", "step"), line("enter"));
  const frames = (await client.frames()).map((frame) => [frame.name, frame.line, frame.source?.path]);
  assert.deepEqual(frames, [
    ["square", line("enter"), squares],
    ["main", line("call"), squares],
  ]);
  assert.equal(await client.stopsAfter("stepBack", "step"), line("call"));
  assert.equal(await client.stopsAfter("next", "step"), line("after"));
  const pc = await client.number("$pc");
  assert.equal(await client.stopsAfter("stepIn", "step", { granularity: "instruction" }), line("after"));
  assert.equal(await client.number("$pc"), pc + 4);
  await client.stopsAfter("reverseContinue", "entry");
  await client.setFunctionBreakpointsRequest({ breakpoints: [{ name: "square" }] });
  await client.stopsAfter("continue", "function breakpoint");
  assert.equal(await client.stopsAfter("stepOut", "step"), line("after"));
});

session("breakpoints move to code, take conditions, work in reverse and survive a restart", async (client) => {
  await client.load(squares);
  const wanted = [{ line: 1 }, { line: line("multiply"), condition: "$a0 > 3" }, { line: 99 }];
  wanted.push({ line: 7, condition: "(" });
  const placed = await client.breakAt(squares, ...wanted);
  assert.deepEqual(
    placed.map((each) => each.verified),
    [true, true, false, false],
  );
  assert.equal(await client.stopsAfter("configurationDone", "breakpoint"), 6);
  for (const [command, item] of [["continue", 4], ["continue", 5], ["reverseContinue", 4]] as const) {
    await client.stopsAfter(command, "breakpoint");
    assert.equal(await client.number("$a0"), item);
  }
  assert.equal(await client.stopsAfter("restart", "breakpoint"), 6);
  await client.breakAt(squares, { line: line("multiply"), hitCondition: "3" });
  await client.stopsAfter("continue", "breakpoint");
  assert.equal(await client.number("$a0"), 5);
  assert.equal(await client.exitAfter("continue"), 0);
  assert.equal(client.printed(), "50");
});

session("data and instruction breakpoints", async (client) => {
  await client.enter(squares);
  const info = await client.dataBreakpointInfoRequest({ variablesReference: await client.scope("Data"), name: "total" });
  await client.setDataBreakpointsRequest({ breakpoints: [{ dataId: info.body.dataId ?? "" }] });
  assert.equal(await client.stopsAfter("continue", "data breakpoint"), line("stored"));
  assert.equal(await client.number("total"), 9);
  const instructionReference = String(await client.number("square"));
  await client.send("setInstructionBreakpoints", { breakpoints: [{ instructionReference, offset: 8 }] });
  assert.equal(await client.stopsAfter("continue", "instruction breakpoint"), line("multiply"));
  assert.equal((await client.values(await client.scope("Stack")))["4($sp)"], "4 (0x00000004)");
});

session("variables and memory are shown and changed", async (client) => {
  await client.enter(squares);
  const data = await client.values(await client.scope("Data"));
  assert.deepEqual(data, { items: "[3, 4, 5]", total: "0 (0x00000000)", title: '"sum\\n"' });
  const items = (await client.evaluateRequest({ expression: "items" })).body;
  const set = (variablesReference: number, name: string, value: string): Promise<unknown> =>
    client.setVariableRequest({ variablesReference, name, value });
  await set(items.variablesReference, "[1]", "10 (0x00000004)");
  await set(await client.scope("Registers"), "$t5", "-1");
  await set(await client.scope("Floating point"), "$f2", "0.1");
  assert.equal(await client.value("$t5"), "-1 (0xffffffff)");
  assert.equal(await client.value("$f2"), "0.1");
  await assert.rejects(client.value("totl"), /did you mean `total`/);

  const { memoryReference } = items;
  await client.send("writeMemory", { memoryReference, offset: 8, data: Buffer.from([6]).toString("base64") });
  const read = (await client.send("readMemory", { memoryReference, count: 10 })) as Dap.ReadMemoryResponse;
  assert.equal(read.body?.data, Buffer.from([3, 0, 0, 0, 10, 0, 0, 0, 6, 0]).toString("base64"));
  const nothing = await client.send("readMemory", { memoryReference: "0", count: 4 });
  assert.deepEqual(nothing.body, { address: "0x00000000", data: "", unreadableBytes: 4 });
  await client.exitAfter("continue");
  assert.equal(client.printed(), String(9 + 100 + 36));
});

session("disassembly has the count asked for, even outside the text", async (client) => {
  await client.enter(squares);
  const args = { memoryReference: String(await client.number("square")), instructionOffset: -200, instructionCount: 201 };
  const list = ((await client.send("disassemble", args)) as Dap.DisassembleResponse).body?.instructions ?? [];
  assert.equal(list[0]?.presentationHint, "invalid");
  assert.match(list[200]?.instruction ?? "", /^addiu +\$sp, \$sp, -8$/);
  assert.deepEqual([list.length, list[200]?.symbol, list[200]?.line], [201, "square", line("enter")]);
});

session("errors have places, and a launch can be tried again", async (client) => {
  const program = write("wrong.s", "main: nop\n  addd $t0, $t0, $t0\n");
  await assert.rejects(client.load(program), /wrong\.s:2: .*addd/);
  assert.deepEqual([client.outputs[0]?.source?.path, client.outputs[0]?.line, client.outputs[0]?.column], [program, 2, 3]);
  await assert.rejects(client.send("launch", { program: "absent.s" }), /cannot read/);
  await assert.rejects(client.send("launch", { program: squares, checks: ["nope"] }), /saved-registers/);
  await client.send("launch", { program: echo, input: "7\n", noDebug: true, stopOnEntry: true });
  await client.exitAfter("configurationDone");
  assert.equal(client.printed(), "7");
});

session("several files, as editors save them, with arguments", async (client) => {
  const main = write("main.s", `\ufeffmain: jal show\r\n${exit}`);
  const show = ".globl show\r\nshow: lw $a0, 0($a1)\r\nli $v0, 4\r\nsyscall\r\njr $ra";
  const library = write("library.s", Buffer.from(`\ufeff${show}`, "utf16le"));
  await client.load([main, library], { args: ["héllo"], dialect: "mars" });
  await client.breakAt(library, { line: 5 });
  assert.equal(await client.stopsAfter("configurationDone", "breakpoint"), 5);
  assert.equal(client.printed(), "héllo");
});

session("input is typed while the guest waits, and is replayed", async (client) => {
  await client.load(echo, { stopOnExit: true });
  await client.eventAfter("output", "configurationDone");
  assert.equal(await client.stopsAfter("pause", "pause"), 2);
  await client.send("continue");
  await client.stopsAfter("evaluate", "exit", { expression: "42", context: "repl" });
  await client.stopsAfter("reverseContinue", "entry");
  await client.stopsAfter("continue", "exit");
  assert.equal(client.printed(), "4242");
});

session("an endless loop can be paused", async (client) => {
  await client.load(write("loop.s", "main: b main\n"));
  await client.send("configurationDone");
  await assert.rejects(client.send("next"), /not paused/);
  assert.equal(await client.stopsAfter("pause", "pause"), 1);
});

session("output is UTF-8, even when printed a byte at a time", async (client) => {
  const bytes = [0xc3, 0xa9, 0xff, 0x21].map((byte) => `li $a0, ${byte}\nsyscall\n`).join("");
  await client.enter(write("bytes.s", `main: li $v0, 11\n${bytes}${exit}`));
  for (let i = 0; i < 9; ++i) await client.stopsAfter("next", "step");
  assert.equal(client.printed(), "é\ufffd!");
});

session("a fault keeps its history, and continuing from it ends the run", async (client) => {
  await client.load(write("fault.s", `main: li $t0, 1\nlw $t1, 0($t0)\n${exit}`));
  assert.equal(await client.stopsAfter("configurationDone", "exception"), 2);
  assert.equal((await client.exceptionInfoRequest({ threadId: 1 })).body.exceptionId, "fault");
  assert.equal(await client.stopsAfter("stepBack", "step"), 1);
  await client.stopsAfter("continue", "exception");
  assert.equal(await client.exitAfter("continue"), 70);
});

session("a finding stops the run, unless checks are off", async (client) => {
  const program = write("clobber.s", `main: li $s0, 1\njal f\n${exit}f: li $s0, 2\njr $ra\n`);
  await client.load(program);
  await client.stopsAfter("configurationDone", "exception");
  assert.equal((await client.exceptionInfoRequest({ threadId: 1 })).body.exceptionId, "saved-registers");
  assert.match(client.printed("stderr"), /\$s0/);
  assert.equal(await client.exitAfter("restart", { arguments: { program, checks: false } }), 0);
});

session("bad messages are refused, and the session goes on", async (client) => {
  await assert.rejects(client.frames(), /no program/);
  await client.enter(squares);
  let answers = "";
  client.adapter.stdout.on("data", (bytes: Buffer) => (answers += bytes.toString()));
  for (const body of ["{", "[]", "", '{"seq":"x"}', "[".repeat(100_000), " ".repeat(5 << 20)]) {
    client.adapter.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
  }
  client.adapter.stdin.write(`Content-Length: -1\r\n\r\n${"x".repeat(5000)}`);
  await assert.rejects(client.send("dance"), /no request `dance`/);
  for (const cause of ["not a JSON object", "too deeply", "longer than 4 MB", "no valid Content-Length"]) {
    assert.ok(answers.includes(cause), cause);
  }
  await assert.rejects(client.send("variables", { variablesReference: "1" }), /whole number/);
  await assert.rejects(client.send("variables", { variablesReference: 4e9 }), /no such/);
  await assert.rejects(client.send("writeMemory", { memoryReference: "0", data: "AA==" }), /cannot be written/);
  assert.equal(await client.stopsAfter("next", "step"), line("load"));
});
