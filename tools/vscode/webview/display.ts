// Inside the display's panel: shows each frame, and reports keys and the mouse in the display's own pixels.

declare function acquireVsCodeApi(): { postMessage(message: object): void };

const editor = acquireVsCodeApi();
const image = document.images[0] as HTMLImageElement;

addEventListener("message", ({ data }: MessageEvent<string>) => (image.src = `data:image/png;base64,${data}`));

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
  event.preventDefault();
  editor.postMessage({ kind: "key", key: event.key, held: event.repeat });
});

for (const [name, kind] of [
  ["pointerdown", "press"],
  ["pointerup", "release"],
  ["pointermove", "move"],
] as const) {
  image.addEventListener(name, (event) => {
    // The picture keeps its shape, in the middle of the element.
    const scale = Math.min(image.width / image.naturalWidth, image.height / image.naturalHeight);
    const x = Math.floor((event.offsetX - image.width / 2) / scale + image.naturalWidth / 2);
    const y = Math.floor((event.offsetY - image.height / 2) / scale + image.naturalHeight / 2);
    const inside = x >= 0 && y >= 0 && x < image.naturalWidth && y < image.naturalHeight;
    if (inside) editor.postMessage({ kind, x, y, button: Math.max(event.button, 0) });
  });
}

addEventListener("contextmenu", (event) => event.preventDefault());
editor.postMessage({ kind: "ready" });
