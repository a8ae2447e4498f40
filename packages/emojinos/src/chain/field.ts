import { EMPTY } from '../language/rule.ts';
import type { Cell, Placed } from '../types.ts';

/**
 * A spot is a cell as one small number, counted from the placed tile, so that spots sort in
 * reading order. A chain goes at most 7 cells a step, so it never comes near this many.
 */
const REACH = 2048;
const ROW = 2 * REACH;

export const RIGHT = 1;
export const DOWN = ROW;

/** Spreads the bits of a number, for the fingerprint. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** The board while one chain plays. Tiles are small numbers here, and 0 is an empty cell. */
export class Field {
  /** What is on each spot that has a tile. */
  readonly tiles = new Map<number, number>();
  /** The spots that were placed on or changed in this chain. */
  readonly touched = new Set<number>();
  readonly #names: string[];
  readonly #origin: Cell;
  readonly #outOfReach: Placed[] = [];
  #print = [0, 0] as [number, number];

  /** @param names What each number stands for. Tiles that it lacks get the next numbers. */
  constructor(names: readonly string[], tiles: readonly Placed[], placed: Placed) {
    this.#names = [...names];
    this.#origin = placed;
    const ids = new Map(names.map((name, id) => [name, id]));
    for (const each of [...tiles, placed]) {
      const [x, y] = [each.x - placed.x, each.y - placed.y];
      if (Math.max(Math.abs(x), Math.abs(y)) >= REACH) {
        this.#outOfReach.push(each);
        continue;
      }
      const id = ids.get(each.tile) ?? this.#names.push(each.tile) - 1;
      ids.set(each.tile, id);
      this.tiles.set((y + REACH) * ROW + x + REACH, id);
    }
    this.touched.add(REACH * ROW + REACH);
  }

  at(spot: number): number {
    return this.tiles.get(spot) ?? 0;
  }

  nameOf(id: number): string {
    return this.#names[id] ?? EMPTY;
  }

  cellOf(spot: number): Cell {
    const { x, y } = this.#origin;
    return { x: x + (spot % ROW) - REACH, y: y + Math.floor(spot / ROW) - REACH };
  }

  /** How many tiles there would be after `writes`, and 64 bits that stand for that board. */
  preview(writes: ReadonlyMap<number, number>): { count: number; print: [number, number] } {
    let count = this.tiles.size + this.#outOfReach.length;
    let [low, high] = this.#print;
    for (const [spot, id] of writes) {
      const was = this.at(spot);
      count += Math.sign(id) - Math.sign(was);
      low ^= mix(mix(spot) + was) ^ mix(mix(spot) + id);
      high ^= mix(mix(~was) + spot) ^ mix(mix(~id) + spot);
    }
    return { count, print: [low, high] };
  }

  write(writes: ReadonlyMap<number, number>): void {
    this.#print = this.preview(writes).print;
    for (const [spot, id] of writes) {
      if (id === this.at(spot)) continue;
      this.touched.add(spot);
      if (id === 0) this.tiles.delete(spot);
      else this.tiles.set(spot, id);
    }
  }

  /** Every tile, in reading order. */
  toTiles(): Placed[] {
    const near = [...this.tiles].map(([spot, id]) => ({
      tile: this.nameOf(id),
      ...this.cellOf(spot),
    }));
    return [...near, ...this.#outOfReach].sort((a, b) => a.y - b.y || a.x - b.x);
  }
}
