// Dama's board. It shows what the program printed, and types the squares that are clicked into the program's console.
import { button, byId, element, onClick } from "../dom.ts";
import { ignoreSecondClick } from "../double_click.ts";
import type { Engine } from "../engine/client.ts";
import type { ConsoleUpdate } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { DamaOutput, type DamaView } from "./dama_output.ts";
import { columnOf, isJump, isKing, nameOf, nextSquares, offset, rowOf, sideOf } from "./dama_path.ts";

const arrows: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const firstFocus = 41; // B3, a man that can open the game.

export class DamaBoard {
  /** Whether the program that is open is Dama. */
  inUse = false;
  private readonly squares = Array.from({ length: 64 }, (_, square) => this.makeSquare(square));
  private output = new DamaOutput();
  private view: DamaView = this.output.read("");
  /** The squares of the move that is being clicked. */
  private path: number[] = [];
  private exited = false;

  constructor(private readonly engine: Engine) {
    byId("dama-board").append(...this.squares);
    engine.on("console", (update) => this.inUse && this.read(update));
    engine.on("stopped", ({ reason }) => {
      if (!this.inUse) return;
      this.exited = reason === "exited";
      this.draw();
    });
    onClick("dama-stop", () => this.submit(this.path));
    onClick("dama-cancel", () => this.choose([]));
  }

  clear(): void {
    this.read({ clear: true, parts: [] });
  }

  private makeSquare(square: number): HTMLButtonElement {
    const made = button("square", () => this.click(square), element("span", "piece"));
    made.classList.toggle("dark", (rowOf(square) + columnOf(square)) % 2 === 0);
    if (columnOf(square) === 0) made.append(element("span", "row-name", nameOf(square).charAt(1)));
    if (rowOf(square) === 7) made.append(element("span", "column-name", nameOf(square).charAt(0)));
    // The board is one stop for Tab.
    made.tabIndex = square === firstFocus ? 0 : -1;
    made.addEventListener("focus", () => this.squares.forEach((each) => (each.tabIndex = each === made ? 0 : -1)));
    made.addEventListener("keydown", (event) => {
      const arrow = arrows[event.key];
      if (event.key === "Escape") this.choose([]);
      if (!arrow) return;
      event.preventDefault();
      this.squares[offset(square, ...arrow) ?? square]?.focus();
    });
    return made;
  }

  private read({ clear, parts }: ConsoleUpdate): void {
    if (clear) [this.output, this.exited] = [new DamaOutput(), false];
    this.view = this.output.read(parts.map(({ kind, text }) => (kind === "output" ? text : "")).join(""));
    this.choose([]);
  }

  private click(square: number): void {
    const { board, turn } = this.view;
    const from = this.path.at(-1);
    if (!turn || this.exited) return;
    const next = nextSquares(board, this.path).includes(square);
    if (sideOf(board[square]) === turn && !next) return this.choose([square]);
    if (from === undefined) return this.say(`${turn} to move. Choose one of the ${turn.toLowerCase()} pieces first.`, true);
    ignoreSecondClick();
    if (square === from) return this.submit(this.path);
    const longer = [...this.path, square];
    if (next && isJump(from, square) && nextSquares(board, longer).length > 0) this.choose(longer);
    else this.submit(longer);
  }

  private choose(path: number[]): void {
    this.path = path;
    this.draw();
  }

  private submit(path: readonly number[]): void {
    attempt(this.engine.request("input", `${path.map(nameOf).join("")}\n`));
    this.path = [];
    // No click counts until the program asks again.
    this.view.turn = undefined;
    this.draw();
  }

  private message(): string {
    const { turn, winner, refusal } = this.view;
    if (winner) return `${winner} wins! ${winner === "White" ? "Black" : "White"} has no move left.`;
    if (this.exited) return "The input has ended, and so has the game.";
    if (!turn) return "";
    if (this.path.length > 1) return `${this.path.map(nameOf).join(" ")}: capture again, or stop here.`;
    if (this.path.length > 0) {
      const blocked = nextSquares(this.view.board, this.path).length === 0;
      return `${turn} to move. ${blocked ? "That piece is blocked, so choose another." : "Now choose where it goes."}`;
    }
    return refusal ? `Invalid move: ${refusal}. ${turn} moves again.` : `${turn} to move. Choose a piece.`;
  }

  private say(text: string, wrong: boolean): void {
    const line = byId("dama-message");
    if (line.textContent !== text) line.textContent = text;
    line.classList.toggle("error", wrong);
  }

  private draw(): void {
    const { board, previous, refusal, winner } = this.view;
    const next = nextSquares(board, this.path);
    this.squares.forEach((made, square) => {
      const piece = board[square];
      const side = sideOf(piece)?.toLowerCase();
      made.dataset.piece = side ? `${side} ${isKing(piece) ? "king" : "man"}` : "";
      made.setAttribute("aria-label", `${nameOf(square)}, ${made.dataset.piece || "empty"}`);
      made.setAttribute("aria-pressed", String(this.path.includes(square)));
      made.classList.toggle("next", next.includes(square));
      made.classList.toggle("moved", previous !== "" && previous[square] !== piece);
    });
    this.say(this.message(), refusal !== undefined && this.path.length === 0);
    byId("dama-stop").hidden = byId("dama-cancel").hidden = this.path.length < 2;
    const over = winner !== undefined || this.exited;
    byId("dama-restart").textContent = over ? "Play again" : "New game";
    byId("dama-restart").classList.toggle("primary", over);
  }
}
