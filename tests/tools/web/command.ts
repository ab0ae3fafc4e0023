// The damips program and the system's zip tools, which the page's files are compared with.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export type Files = Record<string, string | Buffer>;

const damipsProgram = resolve(process.env.DAMIPS ?? "build/release/damips");
const scratch = mkdtempSync(join(tmpdir(), "damips-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function folderWith(files: Files): string {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function filesIn(folder: string): Record<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

export function damips(folder: string, ...words: string[]): string {
  return execFileSync(damipsProgram, words, { cwd: folder, encoding: "utf8" });
}

export function zipOf(files: Files): Buffer {
  const folder = folderWith(files);
  execFileSync("zip", ["-qr", `${folder}.zip`, "."], { cwd: folder });
  return readFileSync(`${folder}.zip`);
}

export function unzipped(zip: Buffer): Record<string, Buffer> {
  const folder = folderWith({ "a.zip": zip });
  execFileSync("unzip", ["-q", "a.zip", "-d", "out"], { cwd: folder, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  return filesIn(join(folder, "out"));
}

export function assignment(name: string): Record<string, Buffer> {
  return filesIn(`tools/grader/assignments/${name}`);
}
