import { EMPTY } from '../language/rule.ts';
import { MAX_CELLS, MAX_STEPS } from '../limits.ts';
import type { Cell, Fence, Placed } from '../types.ts';
import { WALL, type Program } from './compile.ts';
import { hashHigh, hashLow } from './hash.ts';

/** No chain gets this far from its placed tile. */
const REACH = 2 * MAX_CELLS + MAX_CELLS * MAX_STEPS;

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Extends `bounds` to include a cell. */
function extend(bounds: Bounds, x: number, y: number): void {
  bounds.left = Math.min(bounds.left, x);
  bounds.top = Math.min(bounds.top, y);
  bounds.right = Math.max(bounds.right, x);
  bounds.bottom = Math.max(bounds.bottom, y);
}

/**
 * The offset `count` strides on. With `*`, 0 times a negative stride is -0, which makes the engine
 * use floats.
 */
export const along = (offset: number, count: number, stride: number): number =>
  offset + Math.imul(count, stride);

/** A rectangle of the board, stored in reading order. An offset is a cell's index in it. */
class Grid {
  readonly width: number;
  readonly height: number;
  readonly #left: number;
  readonly #top: number;
  /** A cache, since a long chain reports the same cells many times. */
  #cells: (Cell | undefined)[] | undefined;

  constructor({ left, top, right, bottom }: Bounds, margin: number) {
    this.#left = left - margin;
    this.#top = top - margin;
    this.width = right - left + 1 + 2 * margin;
    this.height = bottom - top + 1 + 2 * margin;
  }

  offsetOf(x: number, y: number): number {
    return (y - this.#top) * this.width + x - this.#left;
  }

  xOf(offset: number): number {
    return this.#left + (offset % this.width);
  }

  yOf(offset: number): number {
    return this.#top + ((offset / this.width) | 0);
  }

  cellOf(offset: number): Cell {
    this.#cells ??= new Array<Cell | undefined>(this.width * this.height);
    return (this.#cells[offset] ??= { x: this.xOf(offset), y: this.yOf(offset) });
  }

  /** From one offset to the next, for the headings right, down, left and up, which are 0 to 3. */
  strideOf(heading: number): number {
    return (heading & 1 ? this.width : 1) * (heading & 2 ? -1 : 1);
  }

  holds({ left, top, right, bottom }: Bounds, margin: number): boolean {
    return (
      Math.min(left - this.#left, top - this.#top) >= margin &&
      Math.min(this.#left + this.width - right, this.#top + this.height - bottom) > margin
    );
  }
}

/** A ray is a tile's offset and a heading from it, as one number. Rays sort as matches are taken. */
export const rayOf = (root: number, heading: number): number => 4 * root + heading;
export const rootOfRay = (ray: number): number => ray >> 2;
export const headingOf = (ray: number): number => ray & 3;

/** What one step writes: `ids[n]` on `offsets[n]`. */
export interface Writes {
  offsets: number[];
  ids: number[];
}

/** A board's tile count and 64-bit hash, by which a chain detects a loop. */
interface Summary {
  count: number;
  low: number;
  high: number;
}

/** The board during one chain. Tiles are small integer ids here, and 0 is an empty cell. */
export class Board {
  /** Covers every cell that a pattern can reach. It is replaced as the tiles spread. */
  grid: Grid;
  /** For each offset, twice its tile's number, plus 1 if this chain has placed or changed it. */
  cells: Uint16Array;
  /** A scratch buffer for step.ts, the size of `cells`. It is all 0 between uses. */
  scratch: Uint16Array;
  /** The offsets that have a tile, in reading order. */
  offsets: number[] = [];
  /** How many there are of each tile that the rules name. */
  readonly counts: number[];
  summary: Summary;
  readonly #program: Program;
  readonly #bounds: Bounds;
  readonly #unnamed: string[] = [];
  readonly #outOfReach: Placed[] = [];

  constructor(program: Program, fence: Fence | null, tiles: readonly Placed[], placed: Placed) {
    const { x: left, y: top } = placed;
    const near = [placed];
    this.#program = program;
    this.#bounds = fence
      ? { left: 0, top: 0, right: fence.width - 1, bottom: fence.height - 1 }
      : { left, top, right: left, bottom: top };
    for (const each of tiles) {
      const isNear = Math.max(Math.abs(each.x - left), Math.abs(each.y - top)) < REACH;
      (isNear ? near : this.#outOfReach).push(each);
      if (isNear) extend(this.#bounds, each.x, each.y);
    }

    this.grid = new Grid(this.#bounds, program.reach);
    [this.cells, this.scratch] = buffersFor(this.grid);
    if (fence) this.#wallIn(fence);
    this.counts = program.names.map(() => 0);
    this.summary = { count: tiles.length + 1, low: 0, high: 0 };

    const unnamed = new Map<string, number>();
    for (const each of near) {
      let id = program.ids.get(each.tile) ?? unnamed.get(each.tile);
      if (id === undefined) {
        id = program.names.length + this.#unnamed.push(each.tile) - 1;
        unnamed.set(each.tile, id);
      }
      const offset = this.grid.offsetOf(each.x, each.y);
      this.cells[offset] = 2 * id + (each === placed ? 1 : 0);
      this.#count(id, 1);
      this.offsets.push(offset);
    }
    this.offsets.sort((a, b) => a - b);
  }

  at(offset: number): number {
    return (this.cells[offset] ?? 0) >> 1;
  }

  nameOf(id: number): string {
    const { names } = this.#program;
    return (id < names.length ? names[id] : this.#unnamed[id - names.length]) ?? EMPTY;
  }

  /** A small number for an offset's cell, which stays the same when the grid is replaced. */
  keyOf(offset: number): number {
    return (this.grid.yOf(offset) & 0xfff) * 0x1000 + (this.grid.xOf(offset) & 0xfff);
  }

  /** The summary that the board would have after `writes`. */
  preview({ offsets, ids }: Writes): Summary {
    let { count, low, high } = this.summary;
    offsets.forEach((offset, index) => {
      const was = this.at(offset);
      const id = ids[index] ?? 0;
      if (id === was) return;
      const key = this.keyOf(offset);
      count += Math.sign(id) - Math.sign(was);
      low ^= hashLow(hashLow(hashLow(0, key), was), 0) ^ hashLow(hashLow(hashLow(0, key), id), 0);
      high ^= hashHigh(hashHigh(hashHigh(0, was), key), 0);
      high ^= hashHigh(hashHigh(hashHigh(0, id), key), 0);
    });
    return { count, low, high };
  }

  /** @param summary What `preview` returned for these writes. */
  write({ offsets, ids }: Writes, summary: Summary): void {
    const arrivals: number[] = [];
    offsets.forEach((offset, index) => {
      const was = this.at(offset);
      const id = ids[index] ?? 0;
      if (id === was) return;
      this.cells[offset] = 2 * id + 1;
      this.#count(was, -1);
      this.#count(id, 1);
      if (was === 0) arrivals.push(offset);
    });
    this.summary = summary;
    this.offsets = this.offsets.filter((offset) => this.at(offset) !== 0);
    if (arrivals.length === 0) return;

    this.offsets = this.offsets.concat(arrivals).sort((a, b) => a - b);
    for (const offset of arrivals)
      extend(this.#bounds, this.grid.xOf(offset), this.grid.yOf(offset));
    if (!this.grid.holds(this.#bounds, this.#program.reach)) this.#widen();
  }

  /** Every tile, in reading order. */
  toTiles(): Placed[] {
    const { grid } = this;
    const near = this.offsets.map((offset) => ({
      tile: this.nameOf(this.at(offset)),
      x: grid.xOf(offset),
      y: grid.yOf(offset),
    }));
    if (this.#outOfReach.length === 0) return near;
    return [...near, ...this.#outOfReach].sort((a, b) => a.y - b.y || a.x - b.x);
  }

  #count(id: number, change: number): void {
    if (id < this.counts.length) this.counts[id] = (this.counts[id] ?? 0) + change;
  }

  #wallIn({ width, height }: Fence): void {
    this.cells.fill(2 * WALL);
    for (let y = 0; y < height; y++) {
      this.cells.fill(0, this.grid.offsetOf(0, y), this.grid.offsetOf(width, y));
    }
  }

  #widen(): void {
    const { grid: old, cells } = this;
    const bounds = { ...this.#bounds };
    extend(bounds, old.xOf(0), old.yOf(0));
    extend(bounds, old.xOf(cells.length - 1), old.yOf(cells.length - 1));
    // The margin grows with the grid, so that a spreading chain is copied only a few times.
    const grid = new Grid(bounds, MAX_CELLS + (Math.min(old.width, old.height) >> 2));
    const moved = (offset: number): number => grid.offsetOf(old.xOf(offset), old.yOf(offset));

    this.grid = grid;
    [this.cells, this.scratch] = buffersFor(grid);
    for (let row = 0; row < cells.length; row += old.width) {
      this.cells.set(cells.subarray(row, row + old.width), moved(row));
    }
    this.offsets = this.offsets.map(moved);
  }
}

function buffersFor({ width, height }: Grid): [Uint16Array, Uint16Array] {
  return [new Uint16Array(width * height), new Uint16Array(width * height)];
}
