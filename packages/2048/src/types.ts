import type { RandomState } from '@games/core/kit';

export type Direction = 'left' | 'right' | 'up' | 'down';
export type Move = Direction | 'continue';

export interface Config {
  /** Rows, and columns. */
  size: number;
  /** The tile that wins. */
  goal: number;
  /** How many tiles each move adds, if more than one: a 2, then a 4, then an 8, and so on. */
  spawns?: number;
  /** The game ends, and is won, after this many slides. */
  limit?: number;
  /** A starting position, in the notation that `rules.draw` writes. */
  board?: string;
}

export interface State {
  readonly size: number;
  readonly goal: number;
  readonly spawns?: number;
  /** The slides that are left, in a game with a `limit`. */
  readonly left?: number;
  /** Tile values in reading order, with 0 for an empty cell. Effects name cells by this index. */
  readonly cells: readonly number[];
  readonly score: number;
  /** The player reached the goal and chose to play on. */
  readonly continued: boolean;
  readonly random: RandomState;
}

export interface Tile {
  cell: number;
  value: number;
}

/** Where one tile slides, and its value before any merge. */
export interface Path {
  from: number;
  to: number;
  value: number;
}

/** A slide's effects come in this order. `paths` has every tile, also those that stay. */
export type Effect =
  | { type: 'slide'; direction: Direction; paths: Path[] }
  | ({ type: 'merge' } & Tile)
  | ({ type: 'spawn' } & Tile);
