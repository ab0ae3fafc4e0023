// Files in and out: picked, dropped (folders and zips too) and downloaded.
import { byId, element } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { Limits } from "../engine/grading.ts";
import type { BinaryFile, TextFile } from "../engine/protocol.ts";
import { attempt, messageOf, notify } from "../notice.ts";
import { baseName, ownFiles, type Project } from "./project.ts";

export const programLimits: Limits = { files: 1000, fileBytes: 4 << 20, bytes: 32 << 20 };
export const assignmentLimits: Limits = { files: 20_000, fileBytes: 128 << 20, bytes: 128 << 20 };
const mostListed = 500_000;

export interface Incoming {
  path: string;
  file: Blob;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isDocument(path: string): boolean {
  return /\.(pdf|docx?|odt|rtf|pptx?|xlsx?|mp4|mov|jar)$/i.test(path);
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export function withoutCommonFolder<File extends { name: string }>(files: File[]): File[] {
  const folder = /^[^/]*\//.exec(files[0]?.name ?? "")?.[0];
  if (!folder || !files.every(({ name }) => name.startsWith(folder))) return files;
  return withoutCommonFolder(files.map((file) => ({ ...file, name: file.name.slice(folder.length) })));
}

async function unzip({ path, file }: Incoming, engine: Engine, limits: Limits, tooLarge: string[]): Promise<BinaryFile[]> {
  try {
    if (file.size > assignmentLimits.bytes) throw new Error(`it is larger than ${assignmentLimits.bytes >> 20} MB`);
    const unpacked = await engine.request("unzip", await bytesOf(file), limits);
    tooLarge.push(...unpacked.tooLarge);
    return withoutCommonFolder(unpacked.files.filter(({ name }) => !isHidden(name)));
  } catch (error) {
    throw new Error(`${path} was not opened: ${messageOf(error)}`);
  }
}

/** A zip is unpacked, unless it lies in a folder. Documents are left out, since no program or test reads them. */
export async function readAll(incoming: Incoming[], engine: Engine, limits = programLimits): Promise<BinaryFile[]> {
  if (incoming.length > limits.files) throw new Error(`That is more than ${limits.files} files, so none was opened.`);
  const files: BinaryFile[] = [];
  const tooLarge: string[] = [];
  let room = limits.bytes;
  for (const each of incoming.filter(({ path }) => !isDocument(path) && !(isZip(path) && path.includes("/")))) {
    if (isZip(each.path)) {
      files.push(...(await unzip(each, engine, limits, tooLarge)));
    } else if (each.file.size > Math.min(room, limits.fileBytes)) {
      tooLarge.push(each.path);
    } else {
      room -= each.file.size;
      files.push({ name: each.path, bytes: await bytesOf(each.file) });
    }
  }
  const missed = tooLarge.find((path) => !isDocument(path));
  if (missed) notify(`${missed} was not opened: a file may have ${limits.fileBytes >> 20} MB, and all of them ${limits.bytes >> 20} MB.`);
  return withoutCommonFolder(files.filter(({ name }) => !isDocument(name))).sort((a, b) => a.name.localeCompare(b.name));
}

function isHidden(path: string): boolean {
  return /(^|\/)(\.|__MACOSX)/.test(path);
}

async function collect(entry: FileSystemEntry, found: Incoming[]): Promise<void> {
  if (isHidden(entry.name) || found.length > mostListed) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, found);
  }
}

async function dropped(transfer: DataTransfer): Promise<Incoming[]> {
  // The browser empties the transfer at the first await.
  const items = Array.from(transfer.items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Incoming[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await collect(entry, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

/** Calls back with what the user picks in that file input. */
export function onPicked(id: string, receiver: (incoming: Incoming[]) => Promise<void>): void {
  const picker = byId<HTMLInputElement>(id);
  picker.addEventListener("change", () => {
    const picked = Array.from(picker.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
    picker.value = "";
    attempt(receiver(picked.filter(({ path }) => !isHidden(path))));
  });
}

export function onDropped(take: (incoming: Incoming[]) => Promise<void>): void {
  // These capture, or the editor would paste a dropped file into the source.
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") attempt(dropped(event.dataTransfer).then(take));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}

export function saveAs(name: string, content: Uint8Array | string): void {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = baseName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** UTF-8 needs no engine, so such work can be saved even when the engine will not load. */
export async function download(file: TextFile, engine: Engine): Promise<void> {
  saveAs(file.name, file.bytes ?? (file.encoding ? await engine.request("encode", file) : file.text));
}

/** It holds what a student would hand in. */
export async function downloadZip(project: Project, engine: Engine): Promise<void> {
  const name = project.name.replace(/\.(s|asm)$/i, "").replaceAll("/", "-");
  saveAs(`${name}.zip`, await engine.request("zip", ownFiles(project)));
}
