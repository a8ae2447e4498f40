// A packed 4×4 board is two 32-bit halves, `top` and `bottom`, of two packed rows each, with the
// upper row lowest. One 64-bit number would be a BigInt, which is allocated at every operation.

export const packHalf = (ranks: readonly number[]): number =>
  ranks.reduce((half, rank, cell) => half | (rank << (4 * cell)), 0);

export const slideHalf = (slides: Uint16Array, half: number): number =>
  (slides[half & 0xffff] ?? 0) | ((slides[half >>> 16] ?? 0) << 16);

export const halfWorth = (worth: Int32Array, half: number): number =>
  (worth[half & 0xffff] ?? 0) + (worth[half >>> 16] ?? 0);

/** Transposes each of a half's two 2×2 blocks. */
const transposeBlocks = (half: number): number =>
  (half & 0xf0f00f0f) | ((half & 0x0000f0f0) << 12) | ((half >>> 12) & 0x0000f0f0);

/** The two left columns, as the top half of the transposed board. */
export const leftColumns = (top: number, bottom: number): number =>
  transposeBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));

/** The two right columns, as the bottom half of the transposed board. */
export const rightColumns = (top: number, bottom: number): number =>
  transposeBlocks(((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00));

/** The lowest bit of each empty cell, which is also a 2 in that cell. */
export function emptyCells(half: number): number {
  const pairs = half | (half >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** The product sums all eight cells in its highest four bits. */
export const countCells = (cells: number): number => Math.imul(cells, 0x11111111) >>> 28;
