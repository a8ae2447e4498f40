import type { Direction, State } from '../types.ts';
import { Cache } from './cache.ts';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO, MAX_DEPTH, type Horizon, type Search } from './deepen.ts';
import {
  countCells,
  emptyCells,
  halfWorth,
  leftColumns,
  packHalf,
  rightColumns,
  slideHalf,
} from './packed.ts';
import { buildTables, type Tables } from './tables.ts';
import { lossWorth } from './worth.ts';

const FIRST_TILE_PAST_FOUR_BITS = 65_536;

/** Whether every tile that a search could make fits in four bits. */
export function fitsPacked({ size, cells }: State): boolean {
  const total = cells.reduce((sum, value) => sum + value, 4 * MAX_DEPTH);
  return size === 4 && total < FIRST_TILE_PAST_FOUR_BITS;
}

/** Games are lost when many different tiles crowd the board, so each one doubles the budget. */
function budgetFor(ranks: readonly number[]): Search['budget'] {
  const kinds = new Set(ranks.filter((rank) => rank > 0)).size;
  return { enough: 32 << Math.min(Math.max(kinds, 6), 11), most: 400_000 };
}

let tables: Tables | undefined;
let cache: Cache | undefined;

/**
 * The fast search, for 4×4. A board is worth the same transposed, so a slide up or down is a slide
 * of the transposed board, which is never turned back.
 */
export class PackedSearch implements Search {
  nodes = 0;
  readonly budget: Search['budget'];
  readonly #tables = (tables ??= buildTables());
  readonly #cache = (cache ??= new Cache());
  readonly #ranks: readonly number[];
  readonly #lossWorth: number;
  #leastChance = 0;

  constructor(ranks: readonly number[]) {
    this.budget = budgetFor(ranks);
    this.#ranks = ranks;
    this.#lossWorth = lossWorth(ranks);
    // What an earlier search left behind would sway this one.
    this.#cache.clear();
  }

  worthOf(direction: Direction, { depth, leastChance }: Horizon): number {
    this.#leastChance = leastChance;
    let top = packHalf(this.#ranks.slice(0, 8));
    let bottom = packHalf(this.#ranks.slice(8));
    if (direction === 'up' || direction === 'down') {
      [top, bottom] = [leftColumns(top, bottom), rightColumns(top, bottom)];
    }
    const slides = this.#tables[direction === 'left' || direction === 'up' ? 'left' : 'right'];
    return this.#meanSpawn(slideHalf(slides, top), slideHalf(slides, bottom), depth, 1);
  }

  #meanSpawn(top: number, bottom: number, depth: number, chance: number): number {
    if (depth === 0 || this.nodes >= this.budget.most) return this.#boardWorth(top, bottom);
    const known = this.#cache.get(top, bottom, depth);
    if (!Number.isNaN(known)) return known;

    let emptyTop = emptyCells(top);
    let emptyBottom = emptyCells(bottom);
    const count = countCells(emptyTop) + countCells(emptyBottom);
    const chanceOfTwo = (chance * CHANCE_OF_TWO) / count;
    const chanceOfFour = (chance * CHANCE_OF_FOUR) / count;
    const depthOfTwo = chanceOfTwo < this.#leastChance ? 0 : depth - 1;
    const depthOfFour = chanceOfFour < this.#leastChance ? 0 : depth - 1;
    this.nodes += 2 * count;

    let twos = 0;
    let fours = 0;
    while ((emptyTop | emptyBottom) !== 0) {
      const inTop = emptyTop & -emptyTop;
      const inBottom = inTop === 0 ? emptyBottom & -emptyBottom : 0;
      emptyTop ^= inTop;
      emptyBottom ^= inBottom;
      twos += this.#bestSlide(top | inTop, bottom | inBottom, depthOfTwo, chanceOfTwo);
      fours += this.#bestSlide(
        top | (inTop << 1),
        bottom | (inBottom << 1),
        depthOfFour,
        chanceOfFour,
      );
    }
    const worth = (CHANCE_OF_TWO * twos + CHANCE_OF_FOUR * fours) / count;
    this.#cache.set(top, bottom, depth, worth);
    return worth;
  }

  #bestSlide(top: number, bottom: number, depth: number, chance: number): number {
    const turnedTop = leftColumns(top, bottom);
    const turnedBottom = rightColumns(top, bottom);
    let best = -Infinity;
    for (let way = 0; way < 4; way++) {
      const slides = way & 1 ? this.#tables.right : this.#tables.left;
      const fromTop = way & 2 ? turnedTop : top;
      const fromBottom = way & 2 ? turnedBottom : bottom;
      const toTop = slideHalf(slides, fromTop);
      const toBottom = slideHalf(slides, fromBottom);
      if (toTop === fromTop && toBottom === fromBottom) continue;
      const worth =
        depth === 0
          ? this.#boardWorth(toTop, toBottom)
          : this.#meanSpawn(toTop, toBottom, depth, chance);
      if (worth > best) best = worth;
    }
    return best === -Infinity ? this.#lossWorth : best;
  }

  #boardWorth(top: number, bottom: number): number {
    const { worth } = this.#tables;
    return (
      halfWorth(worth, top) +
      halfWorth(worth, bottom) +
      halfWorth(worth, leftColumns(top, bottom)) +
      halfWorth(worth, rightColumns(top, bottom))
    );
  }
}
