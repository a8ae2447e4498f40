import type { Cell } from '@games/dig';

/** A cell is this many units across. */
export const UNIT = 100;
export const inUnits = ({ x, y }: Cell): Cell => ({ x: x * UNIT, y: y * UNIT });

const GAP = 3;
const RADIUS = 20;

/** Right, down, left and up: the order in which the sides of a cell are walked. */
const WAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

const wayOf = (side: number): Cell => WAYS[side & 3] ?? WAYS[0];
const plus = (a: Cell, b: Cell): Cell => ({ x: a.x + b.x, y: a.y + b.y });
/** Leaves room for four sides. No shaft is this wide. */
const keyOf = ({ x, y }: Cell): number => (y * 1024 + x) * 4;

/**
 * An SVG path around some joined cells and around each hole in them, with round corners.
 *
 * @param lift How far each lower edge is drawn in.
 */
export function outlineOf(cells: readonly Cell[], lift = 0): string {
  const inside = new Set(cells.map(keyOf));
  const has = (cell: Cell): boolean => inside.has(keyOf(cell));
  const walked = new Set<number>();

  /** Follows an edge with the cells on its right hand, until it is back. */
  function walk(start: Cell, firstSide: number): string {
    const corners: string[] = [];
    let [cell, side] = [start, firstSide];
    while (!walked.has(keyOf(cell) + side)) {
      walked.add(keyOf(cell) + side);
      const ahead = plus(cell, wayOf(side));
      const outward = plus(ahead, wayOf(side + 3));
      if (!has(ahead)) {
        corners.push(corner(cell, side, 1, lift));
        side = (side + 1) & 3;
      } else if (has(outward)) {
        corners.push(corner(cell, side, -1, lift));
        [cell, side] = [outward, (side + 3) & 3];
      } else {
        cell = ahead;
      }
    }
    return corners.length > 0 ? `M${corners.join('L')}Z` : '';
  }

  const isEdge = (cell: Cell, side: number): boolean => !has(plus(cell, wayOf(side + 3)));
  return cells
    .flatMap((cell) => [0, 1, 2, 3].map((side) => (isEdge(cell, side) ? walk(cell, side) : '')))
    .join('');
}

/** The curve at the end of a cell's side. `turn` is 1 for a right turn, and -1 for a left. */
function corner(cell: Cell, side: number, turn: number, lift: number): string {
  const [along, out, next] = [wayOf(side), wayOf(side + 3), wayOf(side + 4 + turn)];
  const at = (axis: 'x' | 'y'): number =>
    (cell[axis] + 0.5) * UNIT +
    out[axis] * (UNIT / 2 - GAP) +
    along[axis] * (UNIT / 2 - GAP * turn);
  // A lower edge is the one that is walked leftward.
  const [x, y] = [at('x'), at('y') - (along.x < 0 || next.x < 0 ? lift : 0)];
  return `${x - along.x * RADIUS} ${y - along.y * RADIUS}Q${x} ${y} ${x + next.x * RADIUS} ${y + next.y * RADIUS}`;
}
