// The console of a program that clears the screen or moves the cursor, with the ANSI sequences that the engine writes.

const escape = "\u001b";
const command = new RegExp(`(${escape}\\[(?:2J|(?:\\d+;\\d+)?H))`);
const mostRows = 500;
const mostColumns = 500;

export class TextGrid {
  private rows: string[][] = [];
  private row = 0;
  private column = 0;

  static isNeededBy(text: string): boolean {
    return command.test(text);
  }

  get text(): string {
    return this.rows.map((row) => row.join("")).join("\n");
  }

  write(text: string): void {
    // The commands are at the odd places.
    text.split(command).forEach((piece, index) => {
      if (index % 2 === 1) this.obey(piece);
      else for (const character of piece) this.put(character);
    });
  }

  private obey(sequence: string): void {
    if (sequence.endsWith("J")) {
      this.rows = [];
      return;
    }
    const [row = 1, column = 1] = (sequence.match(/\d+/g) ?? []).map(Number);
    this.row = Math.max(Math.min(row, mostRows), 1) - 1;
    this.column = Math.max(Math.min(column, mostColumns), 1) - 1;
  }

  private put(character: string): void {
    if (character === "\n" || this.column === mostColumns) this.startLine();
    if (character === "\n") return;
    while (this.rows.length <= this.row) this.rows.push([]);
    const line = this.rows[this.row] ?? [];
    while (line.length < this.column) line.push(" ");
    line[this.column++] = character;
  }

  private startLine(): void {
    this.column = 0;
    if (this.row + 1 < mostRows) this.row++;
    else this.rows.shift();
  }
}
