// What a teacher gives: an assignment, the class's work, and perhaps a site's worksheet and marks by hand.
import type { Engine } from "../engine/client.ts";
import type { GradingJob } from "../engine/grading.ts";
import { assignmentAmong, assignmentFile } from "../work/assignment.ts";
import { assignmentLimits, bytesOf, type Incoming, isZip, readAll, withoutCommonFolder } from "../work/files.ts";

export type Materials = Partial<Pick<GradingJob, "assignment" | "submissions" | "worksheet" | "handMarks">>;

/** A file, or a folder with all that is in it. */
export interface Item {
  name: string;
  files: Incoming[];
}

export function itemsOf(incoming: Incoming[]): Item[] {
  const items = new Map<string, Item>();
  for (const each of incoming) {
    const name = each.path.split("/")[0] ?? "";
    items.set(name, items.get(name) ?? { name, files: [] }).get(name)?.files.push(each);
  }
  return [...items.values()];
}

/** Students hand in copies of the handout too, so only one at the top counts. */
export async function isAssignment({ name, files }: Item, engine: Engine): Promise<boolean> {
  const zip = isZip(name) && files.length === 1 ? files[0]?.file : undefined;
  if (zip && zip.size > assignmentLimits.bytes) return false;
  const unzip = async (file: Blob): Promise<{ name: string }[]> =>
    (await engine.request("unzip", await bytesOf(file), assignmentLimits, true)).files;
  const names = zip ? await unzip(zip).catch(() => []) : files.map(({ path }) => ({ name: path }));
  return withoutCommonFolder(names).some((file) => file.name === assignmentFile);
}

export async function asAssignment(items: Item[], engine: Engine): Promise<Materials> {
  const name = items.length === 1 ? (items[0]?.name.replace(/\.zip$/i, "") ?? "") : ".";
  const files = assignmentAmong(await readAll(items.flatMap((item) => item.files), engine, assignmentLimits));
  if (!files) throw new Error(`${items[0]?.name} is not an assignment: it holds no ${assignmentFile}.`);
  return { assignment: { name, files } };
}

/** Several files or folders are a class's, with one for each student. */
export function asSubmissions(items: Item[]): Materials {
  const [only] = items.length === 1 ? items : [];
  const name = only?.name ?? "submissions";
  const files = items.flatMap((item) => item.files).map(({ path, file }) => ({ name: only ? path : `${name}/${path}`, data: file }));
  return { submissions: { name, files } };
}

export async function asSheet({ path, file }: Incoming): Promise<Materials> {
  const sheet = { name: path, bytes: await bytesOf(file) };
  // Without its null bytes, the header reads the same in UTF-16.
  const header = (await file.slice(0, 200).text()).replaceAll("\0", "");
  return /^\W*submission\W*[,;\t]/i.test(header) ? { handMarks: sheet } : { worksheet: sheet };
}

export async function sortMaterials(incoming: Incoming[], engine: Engine): Promise<Materials> {
  const items = itemsOf(incoming);
  if (items.some(({ name }) => name === assignmentFile)) return asAssignment(items, engine);
  const materials: Materials = {};
  const work: Item[] = [];
  for (const item of items) {
    const [first] = item.files;
    // Among many, a folder that holds an assignment is a student's copy of the handout.
    if (items.length <= 4 && !materials.assignment && (await isAssignment(item, engine)))
      Object.assign(materials, await asAssignment([item], engine));
    else if (first?.path === item.name && /\.csv$/i.test(item.name)) Object.assign(materials, await asSheet(first));
    else work.push(item);
  }
  return work.length > 0 ? { ...materials, ...asSubmissions(work) } : materials;
}
