// Reads what asm/ARCHxx.s has printed, and puts its Italian into English.

export type Side = "White" | "Black";

export interface DamaView {
  /** 64 characters, from A8 to H1: o, O, x, X or a space. Empty before the first board. */
  board: string;
  /** The board before that, if there was one. */
  previous: string;
  /** Set while the program asks for a move. */
  turn?: Side;
  winner?: Side;
  /** Why the latest move was refused. */
  refusal?: string;
}

const refusals = new Map([
  ["la riga supera gli 80 caratteri", "the line is longer than 80 characters"],
  ["non hai indicato nessuna casella", "you named no square"],
  ["manca la casella di arrivo", "the square to move to is missing"],
  ["ogni casella inizia con una lettera da A a H", "a square starts with a letter from A to H"],
  ["dopo la lettera serve un numero da 1 a 8", "a number from 1 to 8 must follow the letter"],
  ["nessun pezzo sulla casella di partenza", "there is no piece on the first square"],
  ["il pezzo appartiene all'avversario", "that piece is your opponent's"],
  ["i pezzi si muovono solo in diagonale", "pieces move only diagonally"],
  ["ci si sposta di una casella, o di due per catturare", "a piece moves one square, or two to capture"],
  ["casella di arrivo occupata", "that square is taken"],
  ["le pedine vanno solo in avanti", "men move only forward"],
  ["nessun pezzo da catturare", "there is no piece to capture"],
  ["non puoi saltare un tuo pezzo", "you cannot jump your own piece"],
  ["in una presa multipla ogni tratto deve catturare", "every leg of a chain must capture"],
  ["la mossa finisce dove la pedina diventa dama", "the move ends where the man is crowned"],
]);

const printedBoard = /(?:[1-8] (?:\|[oOxX ]){8}\|\n){8}/g;
const sides: Record<string, Side> = { bianco: "White", nero: "Black" };

function squaresOf(printed = ""): string {
  return printed.replace(/[1-8] |[|\n]/g, "");
}

export class DamaOutput {
  private text = "";

  /** Takes the next piece of output, which may end anywhere. */
  read(output: string): DamaView {
    this.text += output;
    const boards = [...this.text.matchAll(printedBoard)];
    this.text = this.text.slice(boards.at(-2)?.index ?? 0);
    const ending = this.text.slice(-200);
    const reason = /Mossa non valida: (.*)\nMossa \w+: $/.exec(ending)?.[1];
    return {
      board: squaresOf(boards.at(-1)?.[0]),
      previous: squaresOf(boards.at(-2)?.[0]),
      turn: sides[/Mossa (bianco|nero): $/.exec(ending)?.[1] ?? ""],
      winner: sides[/Vince il (bianco|nero)!\n$/.exec(ending)?.[1] ?? ""],
      refusal: reason && (refusals.get(reason) ?? reason),
    };
  }
}
