// A made-up Moodle class of 300 for the starter assignment, with a ring of ten and a few pairs.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const starter = "tools/grader/assignments/starter";
const solution = readFileSync(join(starter, "solution.s"), "utf8");

export const markup = `<img src=x onerror=alert(1)>&amp;"'</script>`;
export const size = 300;
export const faulting = "Anna Rossi";
export const wordy = "Siobhán O’Brien";
export const unassembled = [20, 21, 22, 23, 24, 25, 26];
export const ring = [100, 101, 102, 103, 104, 105, 106, 107, 108, 109];
export const closePair = [150, 200] as const;
export const weakPair = [160, 210] as const;
export const lateCount = 6;

const named = [faulting, wordy, "Søren Kjær", "Łukasz De Luca", "<b>Bold & Co #1 50%?"];
export const nameOf = (at: number): string => named[at] ?? `Student ${String(at).padStart(3, "0")}`;
export const idOf = (at: number): string => String(52000 + at);

/** A function that nothing calls, and that only students with the same seed have. */
export function ownCode(seed: number, length: number, disguised = false): string {
  const mnemonics = ["addiu", "andi", "ori", "xori", "slti", "sll", "srl"];
  let state = seed * 7919 + 1;
  const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
  return Array.from({ length }, (_, at) => {
    const registers = [below(8), below(8)].map((number) => `$${disguised ? "s" : "t"}${number}`).join(", ");
    const comment = disguised && at % 7 === 3 ? "        # My own work\n\n" : "";
    return `${comment}        ${mnemonics[below(mnemonics.length)]?.padEnd(5)} ${registers}, ${below(32)}\n`;
  }).join("");
}

function filesOf(at: number): Record<string, string> {
  let program = solution;
  if (at === 0) program = program.replace("mfhi  $a1", () => `lw    $a1, 1($zero)   # ${markup}`);
  if (at === 1) program = program.replace("greatest common divisor is", "very ".repeat(40));
  if (at % 5 === 2) program = program.replace("found:  move  $v0, $a0", "found:  li    $v0, 12");
  if (at % 3 === 0 && at > 0) program = program.slice(program.indexOf("\n"));
  if (unassembled.includes(at)) program = program.replace("divu ", "divide ");
  if (at === closePair[1]) {
    const copied = ownCode(closePair[0], 120, true);
    return { "gcd.s": `${program}.include "helpers.s"\n`, "helpers.s": ownCode(at, 12) + copied };
  }
  if (at === weakPair[1]) return { "gcd.s": program + ownCode(at, 80) + ownCode(weakPair[0], 40) };
  return { "gcd.s": program + (ring.includes(at) ? ownCode(100, 120, at % 2 === 1) : ownCode(at, 120)) };
}

export function addStudent(folder: string, name: string, id: string, files: Record<string, string>): void {
  const own = join(folder, "class", `${name}_${id}_assignsubmission_file`);
  mkdirSync(own, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(own, file), text);
}

/** Writes lab/, class/ and sheet.csv, which also has two students who handed in nothing. */
export function makeClass(folder: string): void {
  cpSync(starter, join(folder, "lab"), { recursive: true });
  appendFileSync(
    join(folder, "lab/assignment.toml"),
    '\n[[test]]\nname = "secret-call"\ncall = "gcd"\nregisters = { a0 = 7777, a1 = 707 }\n' +
      "expect.registers = { v0 = 707 }\npoints = 0.125\nhidden = true\n",
  );
  let sheet = "Identifier,Full name,Status,Grade,Maximum Grade\n";
  for (let at = 0; at < size + 2; at++) {
    if (at < size) addStudent(folder, nameOf(at), idOf(at), filesOf(at));
    const status = at >= size ? "No submission" : `Submitted for grading${at % 50 === 1 ? " - 1 day 2 hours late" : ""}`;
    sheet += `Participant ${idOf(at)},${nameOf(at)},${status},,100\n`;
  }
  writeFileSync(join(folder, "sheet.csv"), sheet);
}

function damips(folder: string, ...command: string[]): string {
  return execFileSync(process.env.DAMIPS ?? "damips", command, { cwd: folder, encoding: "utf8" });
}

/** Returns the summary. */
export function grade(folder: string, out: string, ...options: string[]): string {
  return damips(folder, "grade", "lab", "class", "--out", out, ...options);
}

/** A class of two for a picture. Ann draws it wrongly, is late, and has been marked by hand; Bob waits for his mark. */
export function gradeDrawings(folder: string): void {
  const dot = "# display: 8x4, cell 2x2, base $gp\nmain: li $t0, 0xff0000\nsw $t0, 0x10008004\nli $v0, 10\nsyscall\n";
  const files = {
    "solution.s": dot,
    "lab/assignment.toml":
      "format = 1\n[[test]]\nname = 'dot'\nexpect.screen = 'dot.png'\npoints = 6\n" +
      "[[manual]]\nname = 'Style'\npoints = 4\n[late]\npercent = 10\nper = 'day'\n",
    "hand.csv": "submission,item,points,comment\nAnn,Style,2.5,Use <i>names</i>\nAnn,,1.5,Found a mistake in the sheet\n",
    "sheet.csv":
      "Identifier,Full name,Status,Grade,Maximum Grade\n" +
      "Participant 1,Ann,Submitted for grading - 2 hours late,,10\nParticipant 2,Bob,Submitted for grading,,10\n",
  };
  mkdirSync(join(folder, "lab"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  addStudent(folder, "Ann", "1", { "dot.s": dot.replace("8004", "8008") });
  addStudent(folder, "Bob", "2", { "dot.s": dot });
  damips(folder, "record", "solution.s", "lab");
  grade(folder, "out", "--worksheet", "sheet.csv", "--adjust", "hand.csv");
}
