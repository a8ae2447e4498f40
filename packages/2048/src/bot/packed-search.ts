import type { Direction } from '../types.ts';
import {
  budgetScale,
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  lineUtility,
  lossUtility,
  MAX_DEPTH,
  slideLine,
  type Board,
  type Horizon,
  type Line,
  type Search,
} from './search.ts';

// The fast search for 4×4, on a bitboard: two 32-bit halves, `top` and `bottom`, of two packed rows
// each, with the upper row in the low bits. One 64-bit number would be a BigInt, which is allocated
// at every operation.

const packHalf = (ranks: readonly number[]): number =>
  ranks.reduce((half, rank, cell) => half | (rank << (4 * cell)), 0);

const slideHalf = (slides: Uint16Array, half: number): number =>
  (slides[half & 0xffff] ?? 0) | ((slides[half >>> 16] ?? 0) << 16);

const halfUtility = (utility: Int32Array, half: number): number =>
  (utility[half & 0xffff] ?? 0) + (utility[half >>> 16] ?? 0);

/** Transposes each of a half's two 2×2 blocks. */
const transposeBlocks = (half: number): number =>
  (half & 0xf0f00f0f) | ((half & 0x0000f0f0) << 12) | ((half >>> 12) & 0x0000f0f0);

/** The two left columns, as the top half of the transposed board. */
const leftColumns = (top: number, bottom: number): number =>
  transposeBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));

/** The two right columns, as the bottom half of the transposed board. */
const rightColumns = (top: number, bottom: number): number =>
  transposeBlocks(((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00));

/** The lowest bit of each empty cell, which is also a 2 in that cell. */
function emptyCells(half: number): number {
  const pairs = half | (half >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** The product sums all eight cells in its highest four bits. */
const countCells = (cells: number): number => Math.imul(cells, 0x11111111) >>> 28;

const ROWS = 0x10000;

/** Lookup tables by packed row: four ranks of four bits, with the leftmost in the low bits. */
interface Tables {
  readonly left: Uint16Array;
  readonly right: Uint16Array;
  readonly utility: Int32Array;
}

const pack = (line: Line): number =>
  (line[0] ?? 0) | ((line[1] ?? 0) << 4) | ((line[2] ?? 0) << 8) | ((line[3] ?? 0) << 12);

const mirror = (row: number): number =>
  ((row & 0xf) << 12) | ((row & 0xf0) << 4) | ((row >> 4) & 0xf0) | ((row >> 12) & 0xf);

function buildTables(): Tables {
  const left = new Uint16Array(ROWS);
  const right = new Uint16Array(ROWS);
  const utility = new Int32Array(ROWS);
  const line = new Uint8Array(4);
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) line[cell] = (row >> (4 * cell)) & 0xf;
    utility[row] = lineUtility(line);
    slideLine(line);
    const slid = pack(line);
    left[row] = slid;
    right[mirror(row)] = mirror(slid);
  }
  return { left, right, utility };
}

const SLOT_BITS = 15;
const SLOTS = 1 << SLOT_BITS;

const slotOf = (top: number, bottom: number): number =>
  Math.imul(Math.imul(top, 0x9e3779b1) ^ (top >>> 15) ^ bottom, 0x85ebca6b) >>> (32 - SLOT_BITS);

/** A transposition table: many move orders lead to the same board. */
class Cache {
  readonly #boards = new Int32Array(2 * SLOTS);
  readonly #utilities = new Float64Array(SLOTS);
  /** 0 marks a free slot. */
  readonly #depths = new Uint8Array(SLOTS);

  clear(): void {
    this.#depths.fill(0);
  }

  /** Returns NaN on a miss. Returning `undefined` would make the engine box every number. */
  get(top: number, bottom: number, depth: number): number {
    const slot = slotOf(top, bottom);
    const isKnown =
      (this.#depths[slot] ?? 0) >= depth &&
      this.#boards[2 * slot] === top &&
      this.#boards[2 * slot + 1] === bottom;
    return isKnown ? (this.#utilities[slot] ?? NaN) : NaN;
  }

  set(top: number, bottom: number, depth: number, utility: number): void {
    const slot = slotOf(top, bottom);
    this.#boards[2 * slot] = top;
    this.#boards[2 * slot + 1] = bottom;
    this.#utilities[slot] = utility;
    this.#depths[slot] = depth;
  }
}

const FIRST_TILE_PAST_FOUR_BITS = 65_536;

/** Whether every tile that a search could make fits in four bits. */
export function fitsPacked({ size, cells }: Board): boolean {
  const total = cells.reduce((sum, value) => sum + value, 4 * MAX_DEPTH);
  return size === 4 && total < FIRST_TILE_PAST_FOUR_BITS;
}

let tables: Tables | undefined;
let cache: Cache | undefined;

/**
 * A board has the same utility when transposed. So a slide up or down is done as a slide left or
 * right of the transposed board, which is never transposed back.
 */
export class PackedSearch implements Search {
  nodes = 0;
  readonly budget: Search['budget'];
  readonly #tables = (tables ??= buildTables());
  readonly #cache = (cache ??= new Cache());
  readonly #ranks: readonly number[];
  readonly #lossUtility: number;
  #leastChance = 0;

  constructor(ranks: readonly number[]) {
    this.budget = { enough: 32 * budgetScale(ranks), most: 400_000 };
    this.#ranks = ranks;
    this.#lossUtility = lossUtility(ranks);
    // Entries from an earlier search would make the result depend on what was asked before.
    this.#cache.clear();
  }

  utilityOf(direction: Direction, { depth, leastChance }: Horizon): number {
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
    if (depth === 0 || this.nodes >= this.budget.most) return this.#boardUtility(top, bottom);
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
    const utility = (CHANCE_OF_TWO * twos + CHANCE_OF_FOUR * fours) / count;
    this.#cache.set(top, bottom, depth, utility);
    return utility;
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
      const utility =
        depth === 0
          ? this.#boardUtility(toTop, toBottom)
          : this.#meanSpawn(toTop, toBottom, depth, chance);
      if (utility > best) best = utility;
    }
    return best === -Infinity ? this.#lossUtility : best;
  }

  #boardUtility(top: number, bottom: number): number {
    const { utility } = this.#tables;
    return (
      halfUtility(utility, top) +
      halfUtility(utility, bottom) +
      halfUtility(utility, leftColumns(top, bottom)) +
      halfUtility(utility, rightColumns(top, bottom))
    );
  }
}
