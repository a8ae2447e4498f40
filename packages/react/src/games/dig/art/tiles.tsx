import { clusterAt, digTicks, ticks, type Cell, type State } from '@games/dig';
import type { ReactElement } from 'react';
import {
  brandColour,
  ellipse,
  Illustration,
  memoize,
  placed,
  type Drawing,
  type Shape,
} from '../../../kit/index.ts';

interface Colour {
  face: string;
  edge: string;
  markColour: string;
  /** Its own mark, drawn from the middle of a cell. */
  mark: string;
}

/** The three colours are the standard ones, whose place an app's `--gh-piece-NAME` takes. */
const colourOf = (name: string, face: string, edge: string, ink: string, mark: string): Colour => ({
  face: brandColour(`--gh-piece-${name}`, face),
  edge: brandColour(`--gh-piece-${name}`, edge, -28),
  markColour: `color-mix(in srgb, var(--gh-piece-${name}, ${ink}), var(--on-${name}, ${ink}) 35%)`,
  mark,
});

// prettier-ignore
export const COLOURS: Partial<Record<string, Colour>> = {
  R: colourOf('red', '#f0645a', '#b23a36', '#c4443f', 'm0-16 17 29h-34z'),
  G: colourOf('green', '#5fc25f', '#2f8540', '#3b9448', 'm0-18 16 18-16 18-16-18z'),
  B: colourOf('blue', '#529ff0', '#2a63b5', '#3472c4', 'm0-15a15 15 0 1 0 .1 0z'),
  Y: colourOf('yellow', '#f9cb3b', '#c28a10', '#d09a1b', 'm-6-17h12v11h11v12h-11v11h-12v-11h-11v-12h11z'),
  P: colourOf('purple', '#b07ceb', '#7545b3', '#8453c1', 'm-17-14h34v10h-34zm0 18h34v10h-34z'),
};

const rock = (cracks: string): Shape[] => [
  { d: 'M22 6h54l18 18v54L78 95H22L6 78V22z', fill: '#5e616d' },
  { d: 'M23 6h52l18 18v47L77 86H23L7 71V22z', fill: '#9396a3' },
  { d: 'M25 14h34L40 30l-24 6V24z', fill: '#b9bcc7' },
  { d: `M68 72l10-5M20 70l8 5${cracks}`, stroke: '#3f414b', width: 4 },
];

const bubble = (colour: string, ...sign: Shape[]): Shape[] => [
  { d: ellipse(50, 50, 46), fill: `${colour}50` },
  { d: ellipse(50, 50, 36), fill: '#fffdf4', stroke: colour, width: 6 },
  ...sign.map((shape) => ({ ...shape, stroke: '#33263a', width: 4 })),
];

const CRACK = 'M52 6 44 28l12 14-8 14';

/** Rocks, the hazard and the power-ups. */
const ITEMS: Partial<Record<string, Shape[]>> = {
  K: rock(''),
  J: rock(CRACK),
  I: rock(`${CRACK}l6 30M56 42l22-8 14 6M48 56 26 46 8 52`),
  H: [
    {
      d: 'm50 3 9 22 24-8-8 24 22 9-22 9 8 24-24-8-9 22-9-22-24 8 8-24-22-9 22-9-8-24 24 8z',
      fill: '#ff8a2b',
    },
    { d: ellipse(50, 50, 29), fill: '#26202e', stroke: '#ffd23f', width: 3 },
    { d: 'M55 29 37 54h11l-4 18 19-26H52z', fill: '#ffd23f' },
  ],
  D: bubble(
    '#ff9d2e',
    { d: 'M35 40h30L50 77zm4 10 23-4m-18 15 14-4', fill: '#dfe5ec' },
    { d: 'M34 27h32v13H34z', fill: '#ff5d52' },
  ),
  S: bubble('#3fc8e8', { d: 'm50 26 20 7c0 22-6 34-20 42-14-8-20-20-20-42z', fill: '#5fd4f0' }),
};

/** Drawn over the tile that blocks a dig. */
export const BLOCKER: Shape[] = [
  {
    d: 'M22 5h56q17 0 17 17v56q0 17-17 17H22Q5 95 5 78V22Q5 5 22 5',
    fill: '#2a0f1499',
    stroke: '#fff',
    width: 7,
  },
  { d: 'm31 31 38 38m0-38L31 69', stroke: '#fff', width: 12 },
];

/** A cell is this many units across. */
export const UNIT = 100;
export const inUnits = ({ x, y }: Cell): Cell => ({ x: x * UNIT, y: y * UNIT });

const GAP = 3;
const RADIUS = 20;

/** Right, down, left and up: the order in which the sides of a cell are walked. */
const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

const directionOf = (side: number): Cell => DIRECTIONS[side & 3] ?? DIRECTIONS[0];
const plus = (a: Cell, b: Cell): Cell => ({ x: a.x + b.x, y: a.y + b.y });
/** Leaves room for four sides. No shaft is this wide. */
const keyOf = ({ x, y }: Cell): number => (y * 1024 + x) * 4;

/**
 * An SVG path around some joined cells and around each hole in them, with round corners.
 *
 * @param lift How far each lower edge is moved up.
 */
export function outlineOf(cells: readonly Cell[], lift = 0): string {
  const inside = new Set(cells.map(keyOf));
  const has = (cell: Cell): boolean => inside.has(keyOf(cell));
  const walked = new Set<number>();

  /** Follows an edge, with the cells on its right, back to the start. */
  function walk(start: Cell, firstSide: number): string {
    const corners: string[] = [];
    let [cell, side] = [start, firstSide];
    while (!walked.has(keyOf(cell) + side)) {
      walked.add(keyOf(cell) + side);
      const ahead = plus(cell, directionOf(side));
      const outward = plus(ahead, directionOf(side + 3));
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

  const isEdge = (cell: Cell, side: number): boolean => !has(plus(cell, directionOf(side + 3)));
  return cells
    .flatMap((cell) => [0, 1, 2, 3].map((side) => (isEdge(cell, side) ? walk(cell, side) : '')))
    .join('');
}

/** The curve at the end of a cell's side. `turn` is 1 for a right turn, and -1 for a left. */
function corner(cell: Cell, side: number, turn: number, lift: number): string {
  const [along, out, next] = [
    directionOf(side),
    directionOf(side + 3),
    directionOf(side + 4 + turn),
  ];
  const at = (axis: 'x' | 'y'): number =>
    (cell[axis] + 0.5) * UNIT +
    out[axis] * (UNIT / 2 - GAP) +
    along[axis] * (UNIT / 2 - GAP * turn);
  // A lower edge is the one that is walked leftward.
  const [x, y] = [at('x'), at('y') - (along.x < 0 || next.x < 0 ? lift : 0)];
  return `${x - along.x * RADIUS} ${y - along.y * RADIUS}Q${x} ${y} ${x + next.x * RADIUS} ${y + next.y * RADIUS}`;
}

/** How much of a cluster's lower edge shows as its thickness. */
const THICKNESS = 9;

/** Only a custom board has a larger cluster, and thousands of marks would stall the page. */
const MAX_MARKS = 400;

/** A cluster, or a single tile. `x` and `y` are the top left of its box. */
export interface ClusterDrawing extends Cell, Drawing {
  outline: string;
  cells: readonly Cell[];
}

/** Whether a cluster of this size takes more than one blow. In version 1 none does. */
export const isSlow = (state: State, size = 1): boolean => digTicks(state, size) > ticks.dig;

/**
 * The drawings of a shaft's clusters. Tiles never move and a cluster is removed whole, so each is
 * computed once, from the first state, when it comes into view.
 */
export class ClusterCache {
  readonly #first: State;
  readonly #drawings = new Map<number, ClusterDrawing>();

  constructor(first: State) {
    this.#first = first;
  }

  at(cell: Cell): ClusterDrawing {
    return this.#drawings.get(this.#keyOf(cell)) ?? this.#trace(cell);
  }

  #keyOf({ x, y }: Cell): number {
    return x * this.#first.shaft.length + y;
  }

  #trace(from: Cell): ClusterDrawing {
    const { shaft } = this.#first;
    const cells = clusterAt(shaft, from);
    const tile = shaft[from.y]?.[from.x] ?? '';
    const cluster = drawCluster(tile, cells, isSlow(this.#first, cells.length));
    for (const cell of cells) this.#drawings.set(this.#keyOf(cell), cluster);
    return cluster;
  }
}

/** A slow cluster is dark and has studs, so that the quick ones stand out. */
export function drawCluster(tile: string, cells: readonly Cell[], isDark = false): ClusterDrawing {
  const [x, right] = rangeOf(cells.map((cell) => cell.x));
  const [y, bottom] = rangeOf(cells.map((cell) => cell.y));
  const own = cells.map((cell) => ({ x: cell.x - x, y: cell.y - y }));
  const outline = outlineOf(own);
  const colour = COLOURS[tile];
  const markAt = (cell: Cell): string =>
    `M${(cell.x + 0.5) * UNIT} ${(cell.y + 0.46) * UNIT}${colour?.mark ?? ''}`;
  const marks = own.slice(0, MAX_MARKS).map(markAt).join('');
  const studs = isDark ? own.map(studsAt).join('') : '';
  const shapes = colour && [
    { d: outline, fill: colour.edge },
    { d: outlineOf(own, THICKNESS), fill: colour.face },
    { d: marks, fill: colour.markColour },
    ...(isDark
      ? [
          { d: outline, fill: '#2b1d3070' },
          { d: studs, fill: '#ffffff50' },
        ]
      : []),
  ];
  const highContrast = colour && [
    { d: outline, fill: colour.face, stroke: '#000', width: 6 },
    { d: marks + studs, fill: '#000' },
  ];
  const box: Drawing['box'] = [0, 0, (right - x + 1) * UNIT, (bottom - y + 1) * UNIT];
  return { x, y, box, outline, cells, highContrast, shapes: shapes ?? ITEMS[tile] ?? [] };
}

const studsAt = ({ x, y }: Cell): string =>
  [20, 80]
    .flatMap((across) => [20, 72].map((down) => ellipse(x * UNIT + across, y * UNIT + down, 4.5)))
    .join('');

function rangeOf(values: number[]): [min: number, max: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

export const singleTile = memoize((tile: string): ClusterDrawing =>
  drawCluster(tile, [{ x: 0, y: 0 }]),
);

/** A row of tiles as a picture, 1em high. */
export function Swatch({ tiles }: { tiles: string }): ReactElement {
  const shapes = Array.from(tiles).flatMap((tile, x) =>
    placed(singleTile(tile).shapes, { x: x * UNIT, y: 0 }),
  );
  return (
    <Illustration
      className="gh-dig-swatch"
      drawing={{ box: [0, 0, tiles.length * UNIT, UNIT], shapes }}
    />
  );
}
