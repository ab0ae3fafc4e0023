// Where a move that is being clicked could go next. This only marks squares and tells when a chain is over: whatever is
// clicked goes to the program, which judges it. A square is an index in printing order: A8 is 0 and H1 is 63.
import type { Side } from "./dama_output.ts";

export const rowOf = (square: number): number => Math.floor(square / 8);
export const columnOf = (square: number): number => square % 8;

export function nameOf(square: number): string {
  return `${"ABCDEFGH"[columnOf(square)]}${8 - rowOf(square)}`;
}

export function sideOf(piece = " "): Side | undefined {
  return piece === " " ? undefined : piece.toLowerCase() === "o" ? "White" : "Black";
}

export function isKing(piece = " "): boolean {
  return piece === "O" || piece === "X";
}

/** The square that many rows down and columns right, if the board has it. */
export function offset(square: number, rows: number, columns: number): number | undefined {
  const [row, column] = [rowOf(square) + rows, columnOf(square) + columns];
  return row >= 0 && row < 8 && column >= 0 && column < 8 ? row * 8 + column : undefined;
}

export function isJump(from: number, to: number): boolean {
  return Math.abs(rowOf(to) - rowOf(from)) === 2;
}

/** The path is a piece's square, and then those where its captures so far have landed. */
export function nextSquares(board: string, path: readonly number[]): number[] {
  const [start, ...landings] = path;
  if (start === undefined) return [];
  const piece = board[start];
  const squares = [...board];
  squares[start] = " ";
  let at = start;
  for (const landing of landings) {
    squares[(at + landing) / 2] = " ";
    at = landing;
  }
  const ways = isKing(piece) ? [-1, 1] : [sideOf(piece) === "White" ? -1 : 1];
  return ways.flatMap((rows) =>
    [-1, 1].flatMap((columns) => {
      const [near, far] = [offset(at, rows, columns), offset(at, 2 * rows, 2 * columns)];
      if (near === undefined) return [];
      if (squares[near] === " ") return landings.length === 0 ? [near] : [];
      return far !== undefined && squares[far] === " " && sideOf(squares[near]) !== sideOf(piece) ? [far] : [];
    }),
  );
}
