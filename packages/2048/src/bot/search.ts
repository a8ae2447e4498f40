// What both searches share: iterative deepening, and the heuristic that evaluates a board.
import type { Direction, State } from '../types.ts';

export const CHANCE_OF_TWO = 0.9;
export const CHANCE_OF_FOUR = 0.1;
export const MAX_DEPTH = 10;

/** All that a search reads of a game. */
export type Board = Pick<State, 'size' | 'cells' | 'spawns'>;

/** How far one pass of a search looks. */
export interface Horizon {
  /** How many new tiles it looks ahead, each followed by a slide. */
  depth: number;
  /** A branch less likely than this is evaluated without searching deeper. */
  leastChance: number;
}

/** Expectimax from one position: the maximum over slides, and the mean over new tiles. */
export interface Search {
  /** The new tiles tried so far. */
  readonly nodes: number;
  /** No pass starts after `enough` nodes, and a pass gives up at `most`. */
  readonly budget: { enough: number; most: number };
  /** The utility of a legal slide. It is meaningless once `budget.most` is reached. */
  utilityOf(direction: Direction, horizon: Horizon): number;
}

/**
 * Iterative deepening until the budget is spent, so a crowded board is searched deepest. Returns the
 * utility of each direction in the last pass that finished.
 */
export function deepen(search: Search, directions: readonly Direction[]): number[] {
  let known: number[] = [];
  for (let depth = 0; depth <= MAX_DEPTH && search.nodes < search.budget.enough; depth++) {
    const horizon = { depth, leastChance: 1 / (32 << depth) };
    const utilities = directions.map((direction) => search.utilityOf(direction, horizon));
    if (search.nodes >= search.budget.most) break;
    known = utilities;
  }
  return known;
}

/** A 4×4 game is lost when many different tiles crowd the board, so each one doubles the budget. */
export function budgetScale(ranks: readonly number[]): number {
  const kinds = new Set(ranks.filter((rank) => rank > 0)).size;
  return 1 << Math.min(Math.max(kinds, 6), 11);
}

/** A row or a column, as ranks: 0 for an empty cell, 1 for a 2, 2 for a 4, and so on. */
export type Line = Uint8Array;

export function rankOf(value: number): number {
  let rank = 0;
  for (let tile = 2; tile <= value; tile *= 2) rank++;
  return rank;
}

/** Slides a line toward its start, in place. */
export function slideLine(line: Line): void {
  let free = 0;
  let partner = 0;
  for (let from = 0; from < line.length; from++) {
    const rank = line[from] ?? 0;
    if (rank === 0) continue;
    line[from] = 0;
    if (rank === partner) {
      line[free - 1] = rank + 1;
      partner = 0;
    } else {
      line[free++] = rank;
      partner = rank;
    }
  }
}

/** The penalty for each unit of weight by which a tile exceeds the one before it. */
const RISE_PENALTY = 12;
/** Equal neighbours count for more than their two weights, since they are about to merge. */
const EQUAL_PAIR_FACTOR = 2.5;
/**
 * A long line could collect equal pairs and never merge them, so its total weight counts too. Only
 * merges raise that.
 */
const LONG_LINE_FACTOR = 40;

/** Rank times value, so that a tile outweighs the two that make it. A shift holds only 30 bits. */
function weightOf(rank: number): number {
  return rank * (1 << (rank >> 1)) * (1 << ((rank + 1) >> 1));
}

/** A line is best when its tiles decrease from one end, with equal tiles side by side. */
export function lineUtility(line: Line): number {
  let near = weightOf(line[0] ?? 0);
  let fromStart = near;
  let fromEnd = 0;
  let weight = near;
  for (let cell = 1; cell < line.length; cell++) {
    const far = weightOf(line[cell] ?? 0);
    fromStart += pairUtility(near, far);
    fromEnd += pairUtility(far, near);
    weight += far;
    near = far;
  }
  // Long lines must decrease from their start, or large tiles would gather at both ends.
  if (line.length > 4) return fromStart + LONG_LINE_FACTOR * weight;
  return Math.max(fromStart, fromEnd + near);
}

function pairUtility(near: number, far: number): number {
  if (near < far) return (near - far) * RISE_PENALTY;
  return near === far ? EQUAL_PAIR_FACTOR * near : near + far;
}

/** Lower than any arrangement of these tiles: each is penalised in its row and in its column. */
export function lossUtility(ranks: readonly number[]): number {
  return -2 * RISE_PENALTY * ranks.reduce((sum, rank) => sum + weightOf(rank), 0);
}
