// The debug console's commands, a flood of output, and the bitmap display.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { session, write } from "./client";

const quit = "li $v0, 10\nsyscall\n";

session("who, x and set work in the console, and a label called x is still a value", async (client) => {
  const source = `.data\nx: .word 7, 8\n.text\nmain: li $t0, 5\nsw $t0, x\n${quit}`;
  await client.load(write("console.s", source));
  await client.breakAt(write("console.s", source), { line: 6 });
  await client.stopsAfter("configurationDone", "breakpoint");
  assert.match(await client.value("who x", "repl"), /last written in main at .*console\.s:5/);
  assert.match(await client.value("x/2d x", "repl"), /: {2}5 {2}8$/);
  assert.equal(await client.number("x[1]"), 8);
  assert.match(await client.value("x", "repl"), /5, 8/);
  await client.value("set $t1 = x[1] + 1", "repl");
  assert.equal(await client.number("$t1"), 9);
  await assert.rejects(client.value("who nothing", "repl"), /nothing/);
});

session("a loop that prints for ever is paced, and can be paused", async (client) => {
  await client.load(write("flood.s", "main: li $a0, 12345\nli $v0, 1\nsyscall\nb main\n"));
  const began = performance.now();
  await client.configurationDoneRequest();
  await sleep(300);
  await client.stopsAfter("pause", "pause");
  assert.ok(client.printed().length > 0);
  assert.ok(client.printed().length < 200_000 + 256 * (performance.now() - began));
});

session("past the limit, only the end of the output is shown", async (client) => {
  const source = `main: li $a0, 5000001\nli $v0, 9\nsyscall
    move $a0, $v0\nli $t0, 5000000\nli $t1, 'x'\nfill: sb $t1, 0($v0)\naddiu $v0, $v0, 1\naddiu $t0, $t0, -1
    bgtz $t0, fill\nsb $zero, 0($v0)\nli $v0, 4\nsyscall\nli $a0, 42\nli $v0, 1\nsyscall\n${quit}`;
  await client.load(write("long.s", source));
  assert.equal(await client.exitAfter("configurationDone"), 0);
  const leftOut = Number(/\[(\d+) bytes are left out/.exec(client.printed("console"))?.[1]);
  assert.equal(client.printed().length + leftOut, 5_000_002);
  assert.ok(client.printed().endsWith("x42"));
});

session("frames come as PNG files, and keys go to the guest", async (client) => {
  const source = `# display: 64x32, cell 8x8, base 0x10008000
    main: li $t0, 0xff0000\nsw $t0, 0($gp)\nwait: lw $t0, 0xffff0000\nbeqz $t0, wait
    lw $a0, 0xffff0004\nli $v0, 11\nsyscall\n${quit}`;
  await client.load(write("draws.s", source), { display: "auto" });
  const { png } = await client.eventAfter<{ png: string }>("damips/frame", "configurationDone");
  const header = Buffer.from(png, "base64");
  assert.deepEqual([header.readUInt32BE(16), header.readUInt32BE(20)], [64, 32]);
  assert.equal(await client.exitAfter("damips/displayInput", { kind: "key", key: "q" }), 0);
  assert.equal(client.printed(), "q");
});
