// Run by the build: prints the options that tell the service worker the files of the site, whose folder is given.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2] ?? "";
const hash = (bytes: Buffer | string): string => createHash("sha256").update(bytes).digest("base64");
const files = readdirSync(site).map((name) => [name, `sha256-${hash(readFileSync(join(site, name)))}`] as const);
const list = JSON.stringify(Object.fromEntries(files));
console.log(`--define:FILES=${list}\n--define:VERSION="${hash(list)}"`);
