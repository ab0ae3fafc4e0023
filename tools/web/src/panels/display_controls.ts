// The lists that change the display's settings and the run's speed. What the user picks outlasts a run.
import { byId, element, hex } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { DisplaySettings, Speed } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";

type Choice = readonly [value: string, label: string];

const plain = (value: string): Choice => [value, value];
const sides = ["64", "128", "256", "512", "1024"].map(plain);
const cells = [1, 2, 4, 8, 16, 32].map((side) => plain(`${side}x${side}`));
const bases: Choice[] = [
  [String(0x10000000), "0x10000000"],
  [String(0x10008000), "0x10008000 ($gp)"],
  [String(0x10010000), "0x10010000 (data)"],
  [String(0x10040000), "0x10040000 (heap)"],
  [String(0xffff0000), "0xffff0000"],
];
const speeds: Choice[] = [
  ["auto", "Usual speed"],
  ...[1, 3, 10, 30, 100, 1000, 10_000].map((steps): Choice => [String(steps), `${steps.toLocaleString("en")} a second`]),
  ...[0.1, 0.5, 1, 2, 5, 10, 20, 50].map((millions): Choice => [String(Math.round(millions * 1e6)), `${millions}M a second`]),
  ["max", "Fastest"],
];

class Picker {
  readonly select = element("select");
  /** Set once the user has chosen. */
  private picked = false;

  constructor(
    label: string,
    private readonly choices: readonly Choice[],
    changed: () => void,
  ) {
    this.select.setAttribute("aria-label", label);
    this.select.addEventListener("change", () => {
      this.picked = true;
      changed();
    });
  }

  get value(): string {
    return this.select.value;
  }

  get isPicked(): boolean {
    return this.picked;
  }

  /** Shows a run's own value, which need not be among the usual ones, unless the user has chosen. */
  suggest(value: string, label = value): void {
    if (this.picked) return;
    const usual = this.choices.some(([each]) => each === value);
    const all: readonly Choice[] = usual ? this.choices : [[value, label], ...this.choices];
    this.select.replaceChildren(...all.map(([each, text]) => new Option(text, each)));
    this.select.value = value;
  }

  forget(): void {
    this.picked = false;
  }
}

export class DisplayControls {
  private readonly width = new Picker("Display width", sides, () => this.sendView());
  private readonly height = new Picker("Display height", sides, () => this.sendView());
  private readonly cell = new Picker("Display cell", cells, () => this.sendView());
  private readonly base = new Picker("Display base", bases, () => this.sendView());
  private readonly speed = new Picker("Speed", speeds, () => this.sendSpeed());
  private readonly settings = [this.width, this.height, this.cell, this.base];

  constructor(private readonly engine: Engine) {
    const names = ["Width", "Height", "Cell", "Base"];
    byId("display-controls").append(...this.settings.map(({ select }, index) => element("label", "", names[index] ?? "", select)));
    byId("output-title").after(this.speed.select);
  }

  started({ width, height, columns, rows, base }: DisplaySettings): void {
    this.width.suggest(String(width));
    this.height.suggest(String(height));
    this.cell.suggest(`${width / columns}x${height / rows}`);
    this.base.suggest(String(base), `0x${hex(base)}`);
    if (this.settings.some((each) => each.isPicked)) this.sendView();
  }

  forget(): void {
    for (const each of [...this.settings, this.speed]) each.forget();
    this.speed.suggest("auto");
    this.sendSpeed();
  }

  private sendView(): void {
    const [cellWidth = 1, cellHeight = 1] = this.cell.value.split("x").map(Number);
    const [width, height, base] = [Number(this.width.value), Number(this.height.value), Number(this.base.value)];
    attempt(this.engine.request("setView", { width, height, cellWidth, cellHeight, base }));
  }

  private sendSpeed(): void {
    const { value } = this.speed;
    const speed: Speed = value === "auto" ? null : value === "max" ? value : Number(value);
    attempt(this.engine.request("setSpeed", speed));
  }
}
