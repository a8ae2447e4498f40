import { MAX_TILES } from './chain/limits.ts';
import type { Cell, Placed } from './types.ts';

/** How far from the board's first cell a tile can be placed. */
export const MAX_DISTANCE = 1_000_000;

const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** A tile goes on an empty cell beside another, or anywhere on an empty board. */
export function isOpen(tiles: readonly Placed[], cell: Cell): boolean {
  if (tiles.length === 0) return true;
  return tiles.length < MAX_TILES && Math.min(...tiles.map((tile) => distance(tile, cell))) === 1;
}

/** The cells that `isOpen` allows. On an empty board, one stands for them all. */
export function openCells(tiles: readonly Placed[]): Cell[] {
  if (tiles.length === 0) return [{ x: 0, y: 0 }];
  if (tiles.length >= MAX_TILES) return [];
  const seen = new Set(tiles.map(({ x, y }) => `${x} ${y}`));
  return tiles
    .flatMap(({ x, y }) => [
      { x, y: y - 1 },
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y + 1 },
    ])
    .filter(({ x, y }) => {
      const isNew = !seen.has(`${x} ${y}`);
      seen.add(`${x} ${y}`);
      return isNew && Math.max(Math.abs(x), Math.abs(y)) <= MAX_DISTANCE;
    });
}
