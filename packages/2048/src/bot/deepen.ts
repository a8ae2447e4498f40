import type { Direction } from '../types.ts';

export const CHANCE_OF_TWO = 0.9;
export const CHANCE_OF_FOUR = 0.1;
export const MAX_DEPTH = 10;

/** How far one pass of a search looks. */
export interface Horizon {
  /** The new tiles that it looks past, each with the slide that answers it. */
  depth: number;
  /** A future less likely than this is judged as it stands. */
  leastChance: number;
}

/** Expectimax from one position: the player takes the best slide, and chance the mean tile. */
export interface Search {
  /** The new tiles tried so far. */
  readonly nodes: number;
  /** No pass starts after `enough` nodes, and a pass gives up at `most`. */
  readonly budget: { enough: number; most: number };
  /** What a legal slide is worth. It means nothing once the search has given up. */
  worthOf(direction: Direction, horizon: Horizon): number;
}

/** Searches ever deeper until the budget is spent, so a crowded board gets the longest look. */
export function deepen(search: Search, directions: readonly Direction[]): Direction | undefined {
  let best = directions[0];
  for (let depth = 0; depth <= MAX_DEPTH && search.nodes < search.budget.enough; depth++) {
    const horizon = { depth, leastChance: 1 / (32 << depth) };
    const worths = directions.map((direction) => search.worthOf(direction, horizon));
    if (search.nodes >= search.budget.most) break;
    best = directions[worths.indexOf(Math.max(...worths))];
  }
  return best;
}
