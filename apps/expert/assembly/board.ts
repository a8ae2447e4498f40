// A 4×4 board as 64 bits: sixteen ranks of four bits in reading order, the first in the low bits. A
// rank is 0 for an empty cell, 1 for a 2, 2 for a 4, and so on.

const CELLS: u64 = 0x1111111111111111;
const ROWS = 0x10000;

/** Each row after a slide to the left, and after one to the right. */
const LEFT = memory.data(2 * ROWS);
const RIGHT = memory.data(2 * ROWS);
/** What either slide of each row scores. */
const POINTS = memory.data(2 * ROWS);

export function transpose(board: u64): u64 {
  const cells = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;
  const half = board ^ cells ^ (cells << 12);
  const blocks = (half ^ (half >> 24)) & 0x00000000ff00ff00;
  return half ^ blocks ^ (blocks << 24);
}

/** Reverses every row. */
export function mirror(board: u64): u64 {
  const half = ((board & 0x0f0f0f0f0f0f0f0f) << 4) | ((board >> 4) & 0x0f0f0f0f0f0f0f0f);
  return ((half & 0x00ff00ff00ff00ff) << 8) | ((half >> 8) & 0x00ff00ff00ff00ff);
}

/** The lowest bit of each empty cell, which is also a 2 in that cell. */
export function emptyCells(board: u64): u64 {
  const pairs = board | (board >> 2);
  return ~(pairs | (pairs >> 1)) & CELLS;
}

/** The lowest bit of each cell that holds 16384 or more. */
export function largeCells(board: u64): u64 {
  return (board >> 1) & (board >> 2) & (board >> 3) & CELLS;
}

function lookUp(table: usize, board: u64, row: u64): u64 {
  return load<u16>(table + 2 * usize((board >> (16 * row)) & 0xffff));
}

/**
 * Slides left (0), right (1), up (2) or down (3), and returns 0 if nothing moves. The last two come
 * out transposed, which changes no value.
 */
export function slide(board: u64, direction: i32): u64 {
  const from = direction & 2 ? transpose(board) : board;
  const table = direction & 1 ? RIGHT : LEFT;
  const to =
    lookUp(table, from, 0) |
    (lookUp(table, from, 1) << 16) |
    (lookUp(table, from, 2) << 32) |
    (lookUp(table, from, 3) << 48);
  return select<u64>(0, to, to === from);
}

export function pointsOf(board: u64, direction: i32): f32 {
  const from = direction & 2 ? transpose(board) : board;
  const upper = lookUp(POINTS, from, 0) + lookUp(POINTS, from, 1);
  return f32(i32(upper + lookUp(POINTS, from, 2) + lookUp(POINTS, from, 3)));
}

function tabulate(row: i32): void {
  let slid = 0;
  let points = 0;
  let shift = 0;
  let partner = 0;
  for (let rest = row; rest !== 0; rest >>= 4) {
    const rank = rest & 0xf;
    if (rank === 0) continue;
    if (rank === partner && rank < 15) {
      slid += 1 << (shift - 4);
      points += 2 << rank;
      partner = 0;
    } else {
      slid |= rank << shift;
      shift += 4;
      partner = rank;
    }
  }
  store<u16>(LEFT + 2 * row, slid);
  store<u16>(RIGHT + 2 * usize(mirror(row)), u16(mirror(slid)));
  store<u16>(POINTS + 2 * row, min(points, 0xffff));
}

for (let row = 0; row < ROWS; row++) tabulate(row);
