// What the n-tuple network reads of a board: four tuples of six cells, each in all eight symmetries.
// Four cells of each (X) are also a tuple of their own, which serves where the six were never seen.
//
//   X X X X    . . . .    X X o .    . . . .
//   o o . .    X X X X    X X o .    X X o .
//   . . . .    o o . .    . . . .    X X o .
//   . . . .    . . . .    . . . .    . . . .
//
// A feature is the index of a weight: two bits for the tuple, and then its ranks.
import { largeCells, mirror, transpose } from './board';

/** How many tuples of each size a board has. */
export const TUPLES = 32;
/** How many weights the six-cell tuples have, and how many the four-cell ones. */
export const SIXES = 1 << 26;
export const FOURS = 1 << 18;

/**
 * Stores the six-cell features and then the four-cell ones, as 32-bit numbers. A 16384 is read as an
 * 8192, since the game goes on alike from both.
 */
export function storeFeatures(at: usize, board: u64): void {
  const plain = board - largeCells(board);
  const turned = transpose(plain);
  const first = i64x2(plain, mirror(plain));
  const second = i64x2(turned, mirror(turned));
  // Two rows of each of these four symmetries. Reading from below gives the other four.
  const top = v128.shuffle<i32>(first, second, 0, 2, 4, 6);
  const bottom = v128.shuffle<i32>(first, second, 1, 3, 5, 7);
  const middle = v128.or(i32x4.shr_u(top, 16), i32x4.shl(bottom, 16));
  storeRows(at, top, 0);
  storeRows(at + 32, swapRows(bottom), 0);
  storeRows(at + 64, middle, 1);
  storeRows(at + 96, swapRows(middle), 1);
}

function swapRows(rows: v128): v128 {
  return v128.shuffle<i16>(rows, rows, 1, 0, 3, 2, 5, 4, 7, 6);
}

function storeRows(at: usize, rows: v128, table: i32): void {
  const line = v128.or(mask(i32x4.shl(rows, 8), 0xffff00), mask(i32x4.shr_u(rows, 16), 0xff));
  const square = v128.or(
    v128.or(mask(i32x4.shl(rows, 16), 0xff0000), mask(i32x4.shr_u(rows, 8), 0xff00)),
    v128.or(mask(i32x4.shr_u(rows, 4), 0xf0), mask(i32x4.shr_u(rows, 24), 0xf)),
  );
  storeTuples(at, v128.or(line, i32x4.splat(table << 24)));
  storeTuples(at + 16, v128.or(square, i32x4.splat((table + 2) << 24)));
}

/**
 * The low two bits of all six ranks go to the low bits of the index. Boards that differ in their
 * small tiles then have their weights close together, and most of the time goes to reading those.
 */
function storeTuples(at: usize, ranks: v128): void {
  const swapped = mask(v128.xor(ranks, i32x4.shr_u(ranks, 10)), 0xccc);
  v128.store(at, v128.xor(ranks, v128.or(swapped, i32x4.shl(swapped, 10))));
  v128.store(at, i32x4.shr_u(ranks, 8), 4 * TUPLES);
}

function mask(lanes: v128, bits: i32): v128 {
  return v128.and(lanes, i32x4.splat(bits));
}
