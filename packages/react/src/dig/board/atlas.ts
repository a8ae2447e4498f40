import { clusterAt, type Cell, type State } from '@games/dig';
import { MARKS } from '../art/tiles.tsx';
import { outlineOf, UNIT } from './outline.ts';

const THICKNESS = 9;

/** A cluster, ready to draw. Its paths count from the top left of its box. */
export interface Slab extends Cell {
  key: string;
  tile: string;
  /** One of its cells. */
  anchor: Cell;
  width: number;
  height: number;
  outline: string;
  /** The outline less its lower edge, which shows as the slab's thickness. */
  face: string;
  marks: string;
}

/**
 * The slabs of a shaft as it was at the start. Tiles never move and a cluster goes all at once, so
 * each is worked out only once, when it first comes into view.
 */
export class Atlas {
  readonly #shaft: State['shaft'];
  readonly #rows: (Slab | undefined)[][];

  constructor(shaft: State['shaft']) {
    this.#shaft = shaft;
    this.#rows = shaft.map(() => []);
  }

  at(cell: Cell): Slab | undefined {
    const tile = this.#shaft[cell.y]?.[cell.x] ?? '.';
    return tile === '.' ? undefined : (this.#rows[cell.y]?.[cell.x] ?? this.#draw(tile, cell));
  }

  within(from: Cell, to: Cell): Slab[] {
    const slabs = new Set<Slab>();
    for (let y = Math.max(0, from.y); y <= to.y; y++) {
      for (let x = Math.max(0, from.x); x <= to.x; x++) {
        const slab = this.at({ x, y });
        if (slab) slabs.add(slab);
      }
    }
    return [...slabs];
  }

  #draw(tile: string, anchor: Cell): Slab {
    const cells = clusterAt(this.#shaft, anchor);
    const [x, right] = rangeOf(cells.map((cell) => cell.x));
    const [y, bottom] = rangeOf(cells.map((cell) => cell.y));
    const own = cells.map((cell) => ({ x: cell.x - x, y: cell.y - y }));
    const mark = MARKS[tile];
    const marks = mark
      ? own.map((cell) => `M${(cell.x + 0.5) * UNIT} ${(cell.y + 0.46) * UNIT}${mark}`)
      : [];
    const slab = {
      key: `${anchor.x} ${anchor.y}`,
      ...{ tile, anchor, x, y, width: right - x + 1, height: bottom - y + 1 },
      outline: outlineOf(own),
      face: outlineOf(own, THICKNESS),
      marks: marks.join(''),
    };
    for (const cell of cells) {
      const row = this.#rows[cell.y];
      if (row) row[cell.x] = slab;
    }
    return slab;
  }
}

function rangeOf(values: number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
