import { MAX_TILES } from './limits.ts';
import type { Cell, State } from './types.ts';

type Board = Pick<State, 'tiles' | 'fence'>;

/** How far from the board's first cell a tile can be placed. */
export const MAX_DISTANCE = 1_000_000;

export const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** One number for a cell. They sort in reading order. */
export const keyOf = ({ x, y }: Cell): number => y * 4 * MAX_DISTANCE + x;

function isInside({ fence }: Board, { x, y }: Cell): boolean {
  if (!fence) return Math.max(Math.abs(x), Math.abs(y)) <= MAX_DISTANCE;
  return x >= 0 && y >= 0 && x < fence.width && y < fence.height;
}

export function hasRoom({ tiles, fence }: Board): boolean {
  return tiles.length < (fence ? fence.width * fence.height : MAX_TILES);
}

/** A tile goes on an empty cell beside another, or anywhere on an empty board. */
export function isOpen(board: Board, cell: Cell): boolean {
  if (!hasRoom(board) || !isInside(board, cell)) return false;
  const nearest = board.tiles.reduce((least, tile) => Math.min(least, distance(tile, cell)), 2);
  return nearest === 1 || board.tiles.length === 0;
}

/** The cells where a tile may go. On an empty board with no fence, one stands for them all. */
export function openCells(board: Board): Cell[] {
  const { tiles, fence } = board;
  if (!hasRoom(board)) return [];
  if (tiles.length === 0) {
    const { width, height } = fence ?? { width: 1, height: 1 };
    return Array.from({ length: width * height }, (_, cell) => ({
      x: cell % width,
      y: Math.floor(cell / width),
    }));
  }

  const seen = new Set(tiles.map(keyOf));
  const open: Cell[] = [];
  for (const { x, y } of tiles) {
    const around = [
      { x, y: y - 1 },
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y + 1 },
    ];
    for (const cell of around) {
      if (isInside(board, cell) && !seen.has(keyOf(cell))) open.push(cell);
      seen.add(keyOf(cell));
    }
  }
  return open;
}
