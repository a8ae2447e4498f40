import type { RuleName } from '../modes/book.ts';

/** A puzzle as it is written. Lists of tiles are parted by spaces. */
interface Puzzle {
  name: string;
  rules: RuleName[];
  /** The fence runs around it. */
  board: string;
  hand: string;
  /** The tiles to have on the board, each as often as it is needed. */
  make?: string;
  /** The tiles to have none of. */
  clear?: string;
  /** The fewest placements that solve it. A test holds it to what the solver finds. */
  par: number;
}

export interface Chapter {
  name: string;
  levels: Puzzle[];
}
