import { slideLine, type Line } from './line.ts';
import { lineWorth } from './worth.ts';

const ROWS = 0x10000;

/** Answers for every packed row: four ranks of four bits, with the leftmost lowest. */
export interface Tables {
  readonly left: Uint16Array;
  readonly right: Uint16Array;
  readonly worth: Int32Array;
}

const pack = (line: Line): number =>
  (line[0] ?? 0) | ((line[1] ?? 0) << 4) | ((line[2] ?? 0) << 8) | ((line[3] ?? 0) << 12);

const mirror = (row: number): number =>
  ((row & 0xf) << 12) | ((row & 0xf0) << 4) | ((row >> 4) & 0xf0) | ((row >> 12) & 0xf);

export function buildTables(): Tables {
  const left = new Uint16Array(ROWS);
  const right = new Uint16Array(ROWS);
  const worth = new Int32Array(ROWS);
  const line = new Uint8Array(4);
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) line[cell] = (row >> (4 * cell)) & 0xf;
    worth[row] = lineWorth(line);
    slideLine(line);
    const slid = pack(line);
    left[row] = slid;
    right[mirror(row)] = mirror(slid);
  }
  return { left, right, worth };
}
