// The kernels in headless Chromium beside native SPIM, Checkers's answers, and the size of the site.
// docs/performance.md has the method.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import type { Mode } from "../../../../tools/web/src/engine/protocol.ts";
import { measureCheckers } from "./bench_checkers.ts";
import { Driver, projectOf, site } from "./harness.ts";

const folder = "tests/bench/kernels";
const shortRepeats = 2;
const leastSeconds = 0.3;

interface Timed {
  seconds: number;
  output: string;
}

type Runner = (repeats: number) => Promise<Timed>;

function inSpim(path: string): Runner {
  return (repeats) => {
    const timed = ["-c", 'TIMEFORMAT="%U %S"; time spim -file "$0"', path];
    const run = spawnSync("bash", timed, { input: `${repeats}\n`, encoding: "utf8", maxBuffer: 1 << 30 });
    if (run.status !== 0) throw new Error(`SPIM failed: ${run.stderr}`);
    const [user = 0, system = 0] = run.stderr.replaceAll(",", ".").split(" ").map(Number);
    return Promise.resolve({ seconds: user + system, output: run.stdout });
  };
}

function inPage(driver: Driver, path: string, mode: Mode): (repeats: number) => Promise<Timed & { steps: number }> {
  const project = projectOf(readFileSync(path, "utf8"));
  return async (repeats) => {
    await driver.until("progress", driver.request("start", project, mode, true), (now) => now.activity === "input");
    const start = await driver.cpuSeconds();
    let state = await driver.until("stopped", driver.request("input", `${repeats}\n`));
    while (state.reason === "finding")
      state = await driver.until("stopped", driver.request("move", "forward", "continue"));
    if (state.reason !== "exited") throw new Error(`${path}: ${state.fault?.message ?? state.reason}`);
    return {
      seconds: (await driver.cpuSeconds()) - start,
      output: driver.console.replace(/^\d+\n/, ""),
      steps: state.step,
    };
  };
}

async function secondsPerRepeat(run: Runner): Promise<number> {
  const best = async (repeats: number): Promise<number> =>
    Math.min((await run(repeats)).seconds, (await run(repeats)).seconds);
  const short = await best(shortRepeats);
  for (let extra = 1; ; ) {
    const seconds = (await run(shortRepeats + extra)).seconds - short;
    if (seconds >= leastSeconds) return Math.min(seconds, (await best(shortRepeats + extra)) - short) / extra;
    extra = Math.ceil(extra * Math.min(8, (1.5 * leastSeconds) / Math.max(seconds, 0.001)));
  }
}

function printRow(name: string, [fast = 0, debug = 0, spim = 0]: number[]): void {
  console.log(
    `| ${name} | ${fast.toFixed(0)} | ${debug.toFixed(0)} | ${spim.toFixed(1)} | ${(fast / spim).toFixed(0)} |`,
  );
}

async function measureSpeed(driver: Driver, names: string[]): Promise<void> {
  console.log(
    "Millions of instructions a second\n\n| Kernel | fast | debug | SPIM | fast / SPIM |\n|---|---|---|---|---|",
  );
  let means = [1, 1, 1];
  for (const name of names) {
    const path = `${folder}/${name}.s`;
    const fast = inPage(driver, path, "fast");
    const runners = [fast, inPage(driver, path, "debug"), inSpim(path)];
    const short = await fast(shortRepeats);
    const millions = ((await fast(shortRepeats + 20)).steps - short.steps) / 20e6;
    const speeds: number[] = [];
    for (const run of runners) {
      if (!(await run(shortRepeats)).output.endsWith(short.output)) throw new Error(`the outputs of ${name} differ`);
      speeds.push(millions / (await secondsPerRepeat(run)));
    }
    printRow(name, speeds);
    means = means.map((mean, column) => mean * (speeds[column] ?? 0) ** (1 / names.length));
  }
  printRow("geometric mean", means);
}

function measureSize(): void {
  console.log("\n| File | KB | KB gzipped |\n|---|---|---|");
  let total = 0;
  for (const name of readdirSync(site)) {
    const bytes = readFileSync(`${site}/${name}`);
    const packed = gzipSync(bytes).length;
    if (!name.startsWith("grader.")) total += packed;
    console.log(`| ${name} | ${(bytes.length / 1000).toFixed(0)} | ${(packed / 1000).toFixed(0)} |`);
  }
  console.log(`| the first load | | ${(total / 1000).toFixed(0)} |`);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["crc", "fib", "matmul", "sieve", "sort", "checkers"];
const kernels = chosen.filter((name) => name !== "checkers");
const driver = await Driver.open();
try {
  if (kernels.length > 0) await measureSpeed(driver, kernels);
  if (chosen.includes("checkers")) await measureCheckers(driver);
  measureSize();
} finally {
  await driver.close();
}
