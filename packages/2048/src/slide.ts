import type { Direction, Path, Tile } from './types.ts';

interface Slide {
  cells: number[];
  paths: Path[];
  merges: Tile[];
}

/**
 * The index arithmetic of a slide: the first line's cell at the wall, the step to the next line,
 * and the step away from the wall.
 */
export function axes(
  direction: Direction,
  size: number,
): [wall: number, across: number, back: number] {
  switch (direction) {
    case 'left':
      return [0, size, 1];
    case 'right':
      return [size - 1, size, -1];
    case 'up':
      return [0, 1, size];
    case 'down':
      return [size * (size - 1), 1, -size];
  }
}

/** Slides every tile as far as it goes. Returns `undefined` when none can move. */
export function slide(
  before: readonly number[],
  size: number,
  direction: Direction,
): Slide | undefined {
  const [firstWall, across, back] = axes(direction, size);
  const cells = before.map(() => 0);
  const paths: Path[] = [];
  const merges: Tile[] = [];

  for (let line = 0; line < size; line++) {
    const wall = firstWall + line * across;
    let free = wall;
    // The value that can merge with the last tile placed. A tile merges only once a move.
    let partner = 0;
    for (let depth = 0; depth < size; depth++) {
      const from = wall + depth * back;
      const value = before[from];
      if (!value) continue;
      if (value === partner) {
        const to = free - back;
        cells[to] = value * 2;
        paths.push({ from, to, value });
        merges.push({ cell: to, value: value * 2 });
        partner = 0;
      } else {
        cells[free] = value;
        paths.push({ from, to: free, value });
        partner = value;
        free += back;
      }
    }
  }
  return paths.some(({ from, to }) => from !== to) ? { cells, paths, merges } : undefined;
}
