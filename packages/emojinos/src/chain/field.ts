import { EMPTY } from '../language/rule.ts';
import { MAX_CELLS, MAX_STEPS } from '../limits.ts';
import type { Fence, Placed } from '../types.ts';
import { WALL, type Program } from './compile.ts';
import { Grid, stretch, type Bounds } from './grid.ts';
import { stirHigh, stirLow } from './prints.ts';

/** No chain gets this far from its placed tile. */
const REACH = 2 * MAX_CELLS + MAX_CELLS * MAX_STEPS;

/** What one step writes: `ids[n]` on `spots[n]`. */
export interface Writes {
  spots: number[];
  ids: number[];
}

/** How many tiles a board has, and 64 bits that tell it from the chain's other boards. */
export interface Summary {
  count: number;
  low: number;
  high: number;
}

/** The board while one chain plays. Tiles are small numbers here, and 0 is an empty cell. */
export class Field {
  /** Takes in every cell that a pattern can cover. It is replaced as the tiles spread. */
  grid: Grid;
  /** For each spot, twice its tile's number, plus 1 if this chain has placed or changed it. */
  cells: Uint16Array;
  /** Room for `merge` to work in, with a 0 for each spot. */
  draft: Uint16Array;
  /** The spots that have a tile, in reading order. */
  spots: number[] = [];
  /** How many there are of each tile that the rules name. */
  readonly census: number[];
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
      if (isNear) stretch(this.#bounds, each.x, each.y);
    }

    this.grid = new Grid(this.#bounds, program.reach);
    [this.cells, this.draft] = layersOf(this.grid);
    if (fence) this.#wallIn(fence);
    this.census = program.names.map(() => 0);
    this.summary = { count: tiles.length + 1, low: 0, high: 0 };

    const unnamed = new Map<string, number>();
    for (const each of near) {
      let id = program.ids.get(each.tile) ?? unnamed.get(each.tile);
      if (id === undefined) {
        id = program.names.length + this.#unnamed.push(each.tile) - 1;
        unnamed.set(each.tile, id);
      }
      const spot = this.grid.spotOf(each.x, each.y);
      this.cells[spot] = 2 * id + (each === placed ? 1 : 0);
      this.#count(id, 1);
      this.spots.push(spot);
    }
    this.spots.sort((a, b) => a - b);
  }

  at(spot: number): number {
    return (this.cells[spot] ?? 0) >> 1;
  }

  nameOf(id: number): string {
    const { names } = this.#program;
    return (id < names.length ? names[id] : this.#unnamed[id - names.length]) ?? EMPTY;
  }

  /** A small number for a spot's cell, which stays the same when the grid is replaced. */
  keyOf(spot: number): number {
    return (this.grid.yOf(spot) & 0xfff) * 0x1000 + (this.grid.xOf(spot) & 0xfff);
  }

  /** The summary that the board would have after `writes`. */
  preview({ spots, ids }: Writes): Summary {
    let { count, low, high } = this.summary;
    spots.forEach((spot, index) => {
      const was = this.at(spot);
      const id = ids[index] ?? 0;
      if (id === was) return;
      const key = this.keyOf(spot);
      count += Math.sign(id) - Math.sign(was);
      low ^= stirLow(stirLow(stirLow(0, key), was), 0) ^ stirLow(stirLow(stirLow(0, key), id), 0);
      high ^= stirHigh(stirHigh(stirHigh(0, was), key), 0);
      high ^= stirHigh(stirHigh(stirHigh(0, id), key), 0);
    });
    return { count, low, high };
  }

  /** @param summary What `preview` gave for these writes. */
  write({ spots, ids }: Writes, summary: Summary): void {
    const arrivals: number[] = [];
    spots.forEach((spot, index) => {
      const was = this.at(spot);
      const id = ids[index] ?? 0;
      if (id === was) return;
      this.cells[spot] = 2 * id + 1;
      this.#count(was, -1);
      this.#count(id, 1);
      if (was === 0) arrivals.push(spot);
    });
    this.summary = summary;
    this.spots = this.spots.filter((spot) => this.at(spot) !== 0);
    if (arrivals.length === 0) return;

    this.spots = this.spots.concat(arrivals).sort((a, b) => a - b);
    for (const spot of arrivals) stretch(this.#bounds, this.grid.xOf(spot), this.grid.yOf(spot));
    if (!this.grid.holds(this.#bounds, this.#program.reach)) this.#widen();
  }

  /** Every tile, in reading order. */
  toTiles(): Placed[] {
    const { grid } = this;
    const near = this.spots.map((spot) => ({
      tile: this.nameOf(this.at(spot)),
      x: grid.xOf(spot),
      y: grid.yOf(spot),
    }));
    if (this.#outOfReach.length === 0) return near;
    return [...near, ...this.#outOfReach].sort((a, b) => a.y - b.y || a.x - b.x);
  }

  #count(id: number, change: number): void {
    if (id < this.census.length) this.census[id] = (this.census[id] ?? 0) + change;
  }

  #wallIn({ width, height }: Fence): void {
    this.cells.fill(2 * WALL);
    for (let y = 0; y < height; y++) {
      this.cells.fill(0, this.grid.spotOf(0, y), this.grid.spotOf(width, y));
    }
  }

  #widen(): void {
    const { grid: old, cells } = this;
    const bounds = { ...this.#bounds };
    stretch(bounds, old.xOf(0), old.yOf(0));
    stretch(bounds, old.xOf(cells.length - 1), old.yOf(cells.length - 1));
    // The margin grows with the grid, so that a spreading chain is copied only a few times.
    const grid = new Grid(bounds, MAX_CELLS + (Math.min(old.width, old.height) >> 2));
    const moved = (spot: number): number => grid.spotOf(old.xOf(spot), old.yOf(spot));

    this.grid = grid;
    [this.cells, this.draft] = layersOf(grid);
    for (let row = 0; row < cells.length; row += old.width) {
      this.cells.set(cells.subarray(row, row + old.width), moved(row));
    }
    this.spots = this.spots.map(moved);
  }
}

function layersOf({ width, height }: Grid): [Uint16Array, Uint16Array] {
  return [new Uint16Array(width * height), new Uint16Array(width * height)];
}
