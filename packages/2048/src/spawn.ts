import type { Random } from '@games/core/kit';
import type { Tile } from './types.ts';

/** Chooses the next tile: on any free cell, and a 4 one time in ten. */
export function spawn(cells: readonly number[], random: Random): Tile {
  const free: number[] = [];
  cells.forEach((value, cell) => {
    if (value === 0) free.push(cell);
  });
  return { cell: random.pick(free), value: random.below(10) === 0 ? 4 : 2 };
}
