// Files in and out: picked, dropped (folders too) and downloaded.
import { byId, element } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { BinaryFile, TextFile } from "../engine/protocol.ts";
import { attempt, notify } from "../notice.ts";
import { baseName } from "./project.ts";

const mostBytes = 4 << 20;
const mostFiles = 1000;

interface Incoming {
  path: string;
  file: File;
}

async function readAll(incoming: Incoming[]): Promise<BinaryFile[]> {
  if (incoming.length > mostFiles) throw new Error(`That is more than ${mostFiles} files, so none was opened.`);
  const files: BinaryFile[] = [];
  for (const { path, file } of incoming) {
    if (file.size > mostBytes) notify(`${path} was not opened: it is larger than ${mostBytes >> 20} MB.`);
    else files.push({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return files.sort((a, b) => a.name.localeCompare(b.name));
}

function isHidden(path: string): boolean {
  return /(^|\/)(\.|__MACOSX)/.test(path);
}

async function collect(entry: FileSystemEntry, found: Incoming[]): Promise<void> {
  if (isHidden(entry.name) || found.length > mostFiles) return;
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

export function receiveFiles(receiver: (files: BinaryFile[]) => Promise<void>): void {
  const take = async (incoming: Incoming[]): Promise<void> => receiver(await readAll(incoming));
  for (const picker of [byId<HTMLInputElement>("file-picker"), byId<HTMLInputElement>("folder-picker")]) {
    picker.addEventListener("change", () => {
      const picked = Array.from(picker.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
      picker.value = "";
      attempt(take(picked.filter(({ path }) => !isHidden(path))));
    });
  }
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

/** UTF-8 needs no engine, so such work can be saved even when the engine will not load. */
export async function download(file: TextFile, engine: Engine): Promise<void> {
  const content = file.encoding ? await engine.request("encode", file) : file.text;
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = baseName(file.name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
