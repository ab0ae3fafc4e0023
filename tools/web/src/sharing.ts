// The ways in which the open program leaves the browser.
import { showDialog } from "./dialog.ts";
import { button, element, field, onClick } from "./dom.ts";
import type { Engine } from "./engine/client.ts";
import { attempt } from "./notice.ts";
import type { Desk } from "./work/desk.ts";
import { download, downloadZip } from "./work/files.ts";
import { linkTo } from "./work/link.ts";

function showLink(link: string): void {
  const input = Object.assign(field("Link"), { value: link, readOnly: true, className: "grow" });
  const copy = button("primary", () => {
    input.select();
    // Only a secure page has a clipboard.
    const copied = (navigator.clipboard as Clipboard | undefined)?.writeText(link) ?? Promise.reject(new Error());
    void copied.then(() => "Copied", () => "Press Ctrl+C").then((text) => (copy.textContent = text));
  }, "Copy");
  const help = "The link itself holds your files and run options, as they are now. Whoever opens it gets a copy of their own.";
  showDialog("Link to this program", element("p", "", help), element("div", "row", input, copy));
}

export function offerSharing(desk: Desk, engine: Engine): void {
  onClick("download", () => attempt(download(desk.source, engine)));
  onClick("download-zip", () => attempt(downloadZip(desk.project, engine)));
  onClick("share", () => attempt(linkTo(desk.project).then(showLink)));
}
