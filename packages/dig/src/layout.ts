// Where the big clusters of one section lie. Columns count from the wall that has the pillar.
import type { Random } from '@games/core/kit';
import { WIDTH } from './difficulties.ts';
import type { Cell } from './types.ts';

export const SECTION_ROWS = 10;

/**
 * Each section has a pillar, the tallest cluster in its row. A `trap` ends on lone tiles, and the
 * route goes down the slabs beside it. A `shortcut` ends on a big cluster, and is the route.
 *
 *     trap       shortcut
 *     P . A .    P A . .
 *     P . A .    P A . .
 *     P A A A    P A A .
 *     P . . B    P . . .
 *     P . . B    P . . .
 *     P B B B    P . . .
 *     x C . .    B B B B
 *     x C . .    . . C .
 *     C C . .    . . C .
 *     C C C C    C C C C
 */
export type Fork = 'trap' | 'shortcut';

export interface Layout {
  clusters: Cell[][];
  /** The tiles under a trap, which join no other. */
  lone: Cell[];
  /** The cells that a player may walk over, which hold no rock or hazard. */
  paths: Cell[];
  /** The top of a slab on the route, and a second way into that slab for when a power-up is there. */
  power: { cell: Cell; beside: Cell[] };
  /** The columns in which the route digs, in order. */
  route: number[];
}

const PILLAR_ROWS = 6;
const LONE_ROWS = 2;
const LAST = WIDTH - 1;
/** The rows of the three slabs beside a trap. The first is smaller than the pillar. */
const TRAP_SLABS = [
  [3, 3, 4],
  [3, 4, 3],
  [2, 4, 4],
  [2, 5, 3],
] as const;

const span = (a: number, b: number): number[] =>
  Array.from({ length: Math.abs(a - b) + 1 }, (_, index) => Math.min(a, b) + index);

const row = (y: number, from: number, to: number): Cell[] => span(from, to).map((x) => ({ x, y }));

const column = (x: number, top: number, rows: number): Cell[] =>
  span(top, top + rows - 1).map((y) => ({ x, y }));

/** A stem on a flat foot. Digging it uncovers each tile under the foot, and so gives a choice. */
const slab = (x: number, top: number, rows: number, left = 0, right = LAST): Cell[] => [
  ...column(x, top, rows - 1),
  ...row(top + rows - 1, left, right),
];

/** A column away from the pillar, other than those given. */
const stemBesides = (random: Random, ...taken: number[]): number =>
  random.pick(span(1, LAST).filter((x) => !taken.includes(x)));

/** A slab beside the pillar, of four tiles or more, whose foot reaches the column `next`. */
function sideSlab(x: number, next: number, top: number, rows: number, random: Random): Cell[] {
  const isWide = rows === 2 || random.below(2) === 0;
  return isWide ? slab(x, top, rows, 1) : slab(x, top, rows, x, next);
}

const powerOn = (x: number, toward: number, top: number, rows: number): Layout['power'] => ({
  cell: { x, y: top },
  beside: column(x + Math.sign(toward - x), top, rows - 1),
});

function trap(from: number, random: Random): Layout {
  const [first, second, third] = random.pick(TRAP_SLABS);
  // No column has two stems, so none is quick to dig straight down.
  const a = stemBesides(random, from);
  const b = stemBesides(random, a);
  const c = stemBesides(random, a, b);
  const lone = column(0, PILLAR_ROWS, LONE_ROWS);
  return {
    clusters: [
      column(0, 0, PILLAR_ROWS),
      sideSlab(a, b, 0, first, random),
      sideSlab(b, c, first, second, random),
      [...slab(c, first + second, third), { x: 0, y: PILLAR_ROWS + LONE_ROWS }],
    ],
    lone,
    paths: [
      ...row(0, 0, Math.max(from, a)),
      ...row(first, a, b),
      ...row(first + second, b, c),
      // With a shield, a hazard here would be a free way out of the trap.
      ...row(PILLAR_ROWS, 0, LAST),
    ],
    power: powerOn(b, c, first, second),
    route: [a, b, c],
  };
}

/** The pillar and its floor leave room for one slab, above them or below. */
function shortcut(from: number, random: Random): Layout {
  const rows = SECTION_ROWS - PILLAR_ROWS - 1;
  const isSlabFirst = random.below(2) === 0;
  const [pillarTop, slabTop] = isSlabFirst ? [rows, 0] : [0, PILLAR_ROWS + 1];
  const beforeSlab = isSlabFirst ? from : 0;
  const x = stemBesides(random, beforeSlab);
  const decoy = stemBesides(random, LAST);
  return {
    clusters: [
      column(0, pillarTop, PILLAR_ROWS),
      slab(decoy, pillarTop, rows, 1, LAST - 1),
      row(pillarTop + PILLAR_ROWS, 0, LAST),
      slab(x, slabTop, rows),
    ],
    lone: [],
    paths: [...row(pillarTop, 0, LAST), ...row(slabTop, beforeSlab, x)],
    power: powerOn(x, beforeSlab, slabTop, rows),
    route: isSlabFirst ? [x, 0] : [0, x],
  };
}

/** Lays out a section for a player who enters it in the column `from`. */
export const layOut = (fork: Fork, from: number, random: Random): Layout =>
  (fork === 'trap' ? trap : shortcut)(from, random);
