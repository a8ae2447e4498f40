import { clusterAt, type Cell, type State } from '@games/dig';
import { memoize, type Drawing } from '../../../kit/index.ts';
import { COLOURS, ITEMS } from '../art/tiles.ts';
import { outlineOf, UNIT } from './outline.ts';

/** How much of a slab's lower edge shows as its thickness. */
const THICKNESS = 9;

/** Only a custom board has a larger cluster, and thousands of marks would stall the page. */
const MOST_MARKS = 400;

/** A cluster, or a tile that stands alone. `x` and `y` are the top left of its box. */
export interface Slab extends Cell, Drawing {
  outline: string;
}

/**
 * The slabs of a shaft as it was at the start. Tiles never move and a cluster goes all at once, so
 * each is worked out only once, when it first comes into view.
 */
export class Atlas {
  readonly #shaft: State['shaft'];
  readonly #slabs = new Map<number, Slab>();

  constructor(shaft: State['shaft']) {
    this.#shaft = shaft;
  }

  at(cell: Cell): Slab {
    return this.#slabs.get(this.#keyOf(cell)) ?? this.#trace(cell);
  }

  #keyOf({ x, y }: Cell): number {
    return x * this.#shaft.length + y;
  }

  #trace(from: Cell): Slab {
    const cells = clusterAt(this.#shaft, from);
    const slab = slabOf(this.#shaft[from.y]?.[from.x] ?? '', cells);
    for (const cell of cells) this.#slabs.set(this.#keyOf(cell), slab);
    return slab;
  }
}

function slabOf(tile: string, cells: readonly Cell[]): Slab {
  const [x, right] = rangeOf(cells.map((cell) => cell.x));
  const [y, bottom] = rangeOf(cells.map((cell) => cell.y));
  const own = cells.map((cell) => ({ x: cell.x - x, y: cell.y - y }));
  const outline = outlineOf(own);
  const colour = COLOURS[tile];
  const markAt = (cell: Cell): string =>
    `M${(cell.x + 0.5) * UNIT} ${(cell.y + 0.46) * UNIT}${colour?.mark ?? ''}`;
  const marks = own.slice(0, MOST_MARKS).map(markAt).join('');
  const shapes = colour && [
    { d: outline, fill: colour.edge },
    { d: outlineOf(own, THICKNESS), fill: colour.face },
    { d: marks, fill: colour.ink },
  ];
  const stark = colour && [
    { d: outline, fill: colour.face, stroke: '#000', width: 6 },
    { d: marks, fill: '#000' },
  ];
  const box: Drawing['box'] = [0, 0, (right - x + 1) * UNIT, (bottom - y + 1) * UNIT];
  return { x, y, box, outline, highContrast: stark, shapes: shapes ?? ITEMS[tile] ?? [] };
}

function rangeOf(values: number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** One tile by itself. */
export const loneTile = memoize((tile: string): Slab => slabOf(tile, [{ x: 0, y: 0 }]));
