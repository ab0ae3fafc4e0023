// How long Checkers's level 5 takes to answer in the page. It plays in text mode, against the game's own hints.
import type { Project } from "../../../../tools/web/src/engine/protocol.ts";
import type { Driver } from "./harness.ts";

const seeds = [1, 2];
const mostMoves = 30;

/** The page passes a program no arguments, so the settings' first values are changed in the source. */
async function levelFive(driver: Driver, seed: number): Promise<Project> {
  const files = (await driver.request("programs")).find(({ id }) => id === "checkers")?.files ?? [];
  const settings = files.find(({ name }) => name === "settings.s");
  if (!settings) throw new Error("Checkers has no settings.s");
  for (const [label, value] of Object.entries({ text_only: 1, level: 5, seed }))
    settings.text = settings.text.replace(new RegExp(`^${label}: +\\.word +\\w+`, "m"), `${label}: .word ${value}`);
  return { files };
}

export async function measureCheckers(driver: Driver): Promise<void> {
  /** Whether the game asks for more. */
  const answer = (request: Promise<unknown>): Promise<boolean> =>
    Promise.race([
      driver.until("progress", request, ({ activity }) => activity === "input").then(() => true),
      driver.until("stopped", request).then(() => false),
    ]);
  const times: number[] = [];
  for (const seed of seeds) {
    let goesOn = await answer(driver.request("start", await levelFive(driver, seed), "fast", true));
    for (let moves = 0; goesOn && moves < mostMoves; moves++) {
      await answer(driver.request("input", "hint\n"));
      const hint = driver.console.match(/(?:[A-H][1-8]){2,}/g)?.at(-1);
      const start = await driver.cpuSeconds();
      goesOn = await answer(driver.request("input", `${hint}\n`));
      times.push((await driver.cpuSeconds()) - start);
    }
    if (!driver.console.includes("Computer plays") || driver.console.includes("Invalid move"))
      throw new Error(`Checkers did not play: ${driver.console.slice(-500)}`);
  }
  console.log(`\nCheckers's slowest of ${times.length} answers at level 5: ${Math.max(...times).toFixed(2)} s`);
}
