// The playing view: a bundled game has the whole window, with the editor and the debugger one button away.
import { byId, onClick } from "../dom.ts";
import { ignoreSecondClick } from "../double_click.ts";
import type { Engine } from "../engine/client.ts";
import type { BundledProgram } from "../engine/protocol.ts";
import type { Run } from "../run.ts";
import { DamaBoard } from "./dama_board.ts";

export class Player {
  private game: BundledProgram | undefined;
  private readonly dama: DamaBoard;

  constructor(
    engine: Engine,
    private readonly run: Run,
  ) {
    this.dama = new DamaBoard(engine);
    engine.on("stopped", ({ reason }) => (reason === "exited" ? this.showEnd() : this.showSource()));
    engine.on("crashed", () => this.showSource());
    onClick("show-source", () => this.showSource());
    onClick("show-game", () => this.resume());
    onClick("play-again", () => this.restart());
    onClick("dama-restart", () => this.restart());
    // The Enter that chose Exit may still be held.
    byId("play-again").addEventListener("keydown", (event) => event.repeat && event.preventDefault());
    addEventListener("click", ({ detail }) => detail > 0 && this.focusDisplay());
  }

  get playing(): boolean {
    return document.body.dataset.playing !== undefined;
  }

  /** Whether the console must leave the focus alone: the board has it, or a phone's keyboard would cover the board. */
  get keepsFocus(): boolean {
    return this.playing && (byId("dama-board").contains(document.activeElement) || matchMedia("(pointer: coarse)").matches);
  }

  /** Call this whenever another project is opened, or none. */
  open(game?: BundledProgram): void {
    this.game = game;
    this.dama.inUse = game?.id === "dama";
    this.dama.clear();
    this.show(game !== undefined);
    if (game) document.title = `${game.title} · damips`;
  }

  showSource(): void {
    if (this.playing) this.show(false);
  }

  private show(playing: boolean): void {
    if (playing) document.body.dataset.playing = this.dama.inUse ? "board" : "display";
    else delete document.body.dataset.playing;
    byId("show-game").hidden = playing || !this.game;
    byId("game-over").hidden = true;
    scrollTo(0, 0);
    ignoreSecondClick();
  }

  private resume(): void {
    this.show(true);
    if (!this.run.canGoOn) this.restart();
    else if (!this.run.progress) this.run.runOrPause();
    this.focusDisplay();
  }

  private restart(): void {
    this.show(true);
    this.dama.clear();
    this.run.start();
  }

  private showEnd(): void {
    if (document.body.dataset.playing !== "display") return;
    byId("game-over-title").textContent = `${this.game?.title} has ended`;
    byId("game-over").hidden = false;
    byId("play-again").focus();
    ignoreSecondClick();
  }

  private focusDisplay(): void {
    if (this.playing && byId("game-over").hidden) byId("canvas").focus();
  }
}
