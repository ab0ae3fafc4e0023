// The bitmap display, with its mouse and keyboard.
import { byId } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { DisplayInput, DisplaySettings, Frame } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { DisplayControls } from "./display_controls.ts";

/** Left, middle and right. */
const buttonBits = [1, 4, 2];

export class Display {
  private readonly screen = byId("screen");
  private readonly canvas = byId<HTMLCanvasElement>("canvas");
  private readonly magnified = byId<HTMLCanvasElement>("magnified");
  private settings: DisplaySettings | null = null;
  private readonly controls: DisplayControls;
  /** As a PointerEvent's `buttons`, of those that the guest has been told are down. */
  private held = 0;

  constructor(private readonly engine: Engine) {
    this.controls = new DisplayControls(engine);
    engine.on("frame", (frame) => this.draw(frame));
    new ResizeObserver(() => this.fit()).observe(this.screen);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      this.canvas.addEventListener(type, (event) => this.point(event));
    this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    this.canvas.addEventListener("keydown", (event) => {
      // Tab must still lead out of the display. AltGr counts as Ctrl on Windows.
      const shortcut = (event.ctrlKey && !event.getModifierState("AltGraph")) || event.metaKey;
      if (shortcut || /^(Tab|F\d+)$/.test(event.key)) return;
      event.preventDefault();
      this.send({ kind: "key", key: event.key, held: event.repeat });
    });
  }

  started(settings: DisplaySettings | null): void {
    this.attach(settings);
    if (!settings) return;
    this.controls.started(settings);
    this.held = 0;
    this.focus();
  }

  focus(): void {
    if (this.settings) this.canvas.focus();
  }

  /** For another project. */
  forget(): void {
    this.attach(null);
    this.controls.forget();
  }

  private attach(settings: DisplaySettings | null): void {
    this.settings = settings;
    byId("display-controls").hidden = !settings;
    byId("use-display").hidden = settings !== null;
    this.screen.hidden = !settings;
    byId("output-title").textContent = settings ? "Display" : "Console";
    byId("output").classList.toggle("graphical", settings !== null);
    if (!settings) return;
    this.canvas.width = settings.columns;
    this.canvas.height = settings.rows;
    this.fit();
  }

  private draw({ pixels, ...settings }: Frame): void {
    const sizes = ["width", "height", "columns", "rows"] as const;
    if (sizes.some((size) => this.settings?.[size] !== settings[size])) this.attach(settings);
    const image = new ImageData(new Uint8ClampedArray(pixels), settings.columns, settings.rows);
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.magnify();
  }

  /** The picture takes all the room that its shape allows, in a whole number of the screen's own pixels. */
  private fit(): void {
    if (!this.settings) return;
    const { width, height, columns, rows } = this.settings;
    const scale = Math.min(this.screen.clientWidth / width, this.screen.clientHeight / height) * devicePixelRatio;
    const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
    for (const { style } of [this.canvas, this.magnified]) {
      style.width = `${across / devicePixelRatio}px`;
      style.height = `${down / devicePixelRatio}px`;
    }
    this.magnified.width = columns * Math.max(Math.ceil(across / columns), 1);
    this.magnified.height = rows * Math.max(Math.ceil(down / rows), 1);
    this.magnify();
  }

  /**
   * A browser either blurs a picture that it enlarges, or makes its cells unequal. So a copy is enlarged by the next
   * whole number, and the browser shrinks that, which softens no more than the one pixel at a cell's edge.
   */
  private magnify(): void {
    const context = this.magnified.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.canvas, 0, 0, this.magnified.width, this.magnified.height);
  }

  /** A second button goes down and up within a "pointermove", so it is the set of them that is followed. */
  private point({ type, pointerId, clientX, clientY, buttons, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    if (type === "pointerdown") this.canvas.setPointerCapture(pointerId);
    const box = this.canvas.getBoundingClientRect();
    const cell = (part: number, cells: number): number => Math.max(0, Math.min(Math.floor(part * cells), cells - 1));
    const x = cell((clientX - box.left) / box.width, this.canvas.width);
    const y = cell((clientY - box.top) / box.height, this.canvas.height);
    // A drag that began elsewhere presses nothing.
    const now = type === "pointerdown" || (type === "pointermove" && this.held !== 0) ? buttons : 0;
    const changed = now ^ this.held;
    this.held = now;
    if (changed === 0) this.send({ kind: "move", x, y });
    buttonBits.forEach((bit, button) => changed & bit && this.send({ kind: now & bit ? "press" : "release", x, y, button }));
  }

  private send(input: DisplayInput): void {
    attempt(this.engine.request("displayInput", input));
  }
}
