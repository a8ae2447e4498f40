import { DIRECTIONS } from '../rules.ts';
import { axes } from '../slide.ts';
import type { Direction } from '../types.ts';
import {
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  lineUtility,
  lossUtility,
  MAX_DEPTH,
  slideLine,
  type Horizon,
  type Line,
  type Search,
} from './search.ts';

/** The cost of a node grows with the number of cells, so the budget is in cells. */
const ENOUGH_CELLS = 1500;
const MOST_CELLS = 60_000;

/** The plain search, for any size and any tile. */
export class GridSearch implements Search {
  nodes = 0;
  readonly budget: Search['budget'];
  readonly #size: number;
  /** The ranks at the start, then after each slide of the branch being searched. */
  readonly #boards: Uint8Array;
  readonly #line: Line;
  readonly #lossUtility: number;
  #leastChance = 0;

  constructor(ranks: readonly number[], size: number) {
    this.budget = { enough: ENOUGH_CELLS / ranks.length, most: MOST_CELLS / ranks.length };
    this.#size = size;
    this.#boards = new Uint8Array((MAX_DEPTH + 2) * ranks.length);
    this.#boards.set(ranks);
    this.#line = new Uint8Array(size);
    this.#lossUtility = lossUtility(ranks);
  }

  utilityOf(direction: Direction, { depth, leastChance }: Horizon): number {
    this.#leastChance = leastChance;
    this.#slide(0, direction);
    return this.#meanSpawn(this.#after(0), depth, 1);
  }

  #meanSpawn(board: number, depth: number, chance: number): number {
    const isLast = depth === 0 || chance < this.#leastChance || this.nodes >= this.budget.most;
    if (isLast) return this.#boardUtility(board);

    const empty: number[] = [];
    for (let cell = board; cell < this.#after(board); cell++) {
      if (this.#boards[cell] === 0) empty.push(cell);
    }
    this.nodes += 2 * empty.length;

    const share = chance / empty.length;
    let sum = 0;
    for (const cell of empty) {
      this.#boards[cell] = 1;
      sum += CHANCE_OF_TWO * this.#bestSlide(board, depth - 1, share * CHANCE_OF_TWO);
      this.#boards[cell] = 2;
      sum += CHANCE_OF_FOUR * this.#bestSlide(board, depth - 1, share * CHANCE_OF_FOUR);
      this.#boards[cell] = 0;
    }
    return sum / empty.length;
  }

  #bestSlide(board: number, depth: number, chance: number): number {
    let best = -Infinity;
    for (const direction of DIRECTIONS) {
      if (!this.#slide(board, direction)) continue;
      best = Math.max(best, this.#meanSpawn(this.#after(board), depth, chance));
    }
    return best === -Infinity ? this.#lossUtility : best;
  }

  /** Writes the slid board after this one, and returns whether anything moved. */
  #slide(board: number, direction: Direction): boolean {
    const [firstWall, across, back] = axes(direction, this.#size);
    let hasMoved = false;
    for (let index = 0; index < this.#size; index++) {
      const wall = board + firstWall + index * across;
      const line = this.#read(wall, back);
      slideLine(line);
      for (let depth = 0, cell = wall; depth < line.length; depth++, cell += back) {
        hasMoved ||= line[depth] !== this.#boards[cell];
        this.#boards[this.#after(cell)] = line[depth] ?? 0;
      }
    }
    return hasMoved;
  }

  #boardUtility(board: number): number {
    let utility = 0;
    for (let index = 0; index < this.#size; index++) {
      utility += lineUtility(this.#read(board + index * this.#size, 1));
      utility += lineUtility(this.#read(board + index, this.#size));
    }
    return utility;
  }

  #read(start: number, step: number): Line {
    for (let depth = 0; depth < this.#size; depth++) {
      this.#line[depth] = this.#boards[start + depth * step] ?? 0;
    }
    return this.#line;
  }

  /** The same place on the next board. */
  #after(place: number): number {
    return place + this.#size * this.#size;
  }
}
