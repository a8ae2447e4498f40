/** A row or a column, as ranks: 0 for an empty cell, 1 for a 2, 2 for a 4, and so on. */
export type Line = Uint8Array;

export function rankOf(value: number): number {
  let rank = 0;
  for (let tile = 2; tile <= value; tile *= 2) rank++;
  return rank;
}

/** Slides a line toward its start, in place. */
export function slideLine(line: Line): void {
  let free = 0;
  let partner = 0;
  for (let from = 0; from < line.length; from++) {
    const rank = line[from] ?? 0;
    if (rank === 0) continue;
    line[from] = 0;
    if (rank === partner) {
      line[free - 1] = rank + 1;
      partner = 0;
    } else {
      line[free++] = rank;
      partner = rank;
    }
  }
}
