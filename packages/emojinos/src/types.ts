import type { Rule } from './language/rule.ts';

/** `x` runs right and `y` down, from the top left of `config.board`. */
export interface Cell {
  x: number;
  y: number;
}

/** A fully qualified emoji, on a cell. */
export interface Placed extends Cell {
  tile: string;
}

export type Move = Placed;

export type Strength = 'easy' | 'normal' | 'hard';

/** All of a puzzle but its board. */
export interface Puzzle {
  /** Each is the name of a built-in rule, or one typed rule. */
  rules: string[];
  /** Each of these three is a row of emoji. */
  hand: string;
  make: string;
  clear: string;
  /** The fewest placements that solve it. */
  par: number;
  /** A puzzle that a player has made has one, even if it is empty. */
  title?: string;
}

/** In the fenced modes, `board` replaces the tiles that the game starts with. */
export type Config =
  | { mode: 'garden'; board?: string }
  | {
      mode: 'puzzle';
      /** 0 with `puzzle`. */
      level: number;
      board?: string;
      /** With `board`, in place of a level. */
      puzzle?: Puzzle;
    }
  | {
      mode: 'duel';
      opponent: 'human' | 'bot';
      /** The bot's. `parseConfig` leaves out `normal`, which is the default. */
      strength?: Strength;
      target: number;
      board?: string;
    }
  | {
      mode: 'sandbox';
      rules: string;
      board: string;
      /** The rules as they stand in the editor, with comments and any errors. Play ignores it. */
      draft?: string;
    };

/** The edge of a board, around the cells from 0, 0. */
export interface Fence {
  width: number;
  height: number;
}

/** At least `count` of a tile on the board, or none at all if `count` is 0. */
export interface Goal {
  tile: string;
  count: number;
}

/** Asks the rules to make `count` of a tile, over any number of moves, and pays in draws. */
export interface Order {
  tile: string;
  count: number;
  made: number;
  draws: number;
}

/** A garden that ends on at least `score` wins it. */
export interface Medal {
  kind: 'bronze' | 'silver' | 'gold';
  score: number;
}

export interface Player {
  /** `null` is a slot whose tile has been played. The sandbox has no slots: any tile goes. */
  readonly hand: readonly (string | null)[];
  readonly score: number;
}

export interface State {
  /** The version of the rules that the game is played by. */
  readonly version: number;
  readonly mode: Config['mode'];
  readonly rules: readonly Rule[];
  readonly fence: Fence | null;
  /** In reading order. */
  readonly tiles: readonly Placed[];
  /** Two in a duel, and otherwise one. */
  readonly players: readonly Player[];
  /** The index of the player who places next. */
  readonly turn: number;
  /** The tiles to come, the next one first. No player sees them. */
  readonly bag: readonly string[];
  /** How many of them may be drawn. The others have to be earned. */
  readonly draws: number;
  /** A garden's, from version 2. The first is open, and no player sees the others. */
  readonly orders?: readonly Order[];
  /** A garden's, from version 2. The lowest comes first. */
  readonly medals?: readonly Medal[];
  /** What solves a puzzle. */
  readonly goal: readonly Goal[];
  /** The score that wins a duel. */
  readonly target: number | null;
  /** The strength of a duel's second player, if that is the bot. */
  readonly strength?: Strength;
}

/** What one step does to one tile. Tiles leave their cells before any other takes them. */
export type Change =
  | ({ type: 'remove' } & Placed)
  | ({ type: 'change'; was: string } & Placed)
  | ({ type: 'arrive' } & Placed)
  | ({ type: 'move'; from: Cell } & Placed);

/** One step of a chain: one rule, fired at all its matches. */
export interface Rewrite {
  type: 'rewrite';
  rule: Rule;
  /** The rule's place in `State.rules`. */
  index: number;
  /** How many matches it took. */
  matches: number;
  /** Every cell that they cover, changed or not. */
  cells: Cell[];
  changes: Change[];
  points: number;
}

/** The chain was stopped before this rule could fire. */
export interface Halt {
  type: 'halt';
  rule: Rule;
  index: number;
  reason: 'loop' | 'too-many-steps' | 'too-many-tiles';
}

export type Effect =
  | ({ type: 'place'; player: number } & Placed)
  | Rewrite
  | Halt
  /** The open order is filled. Its draws are among those of the `earn` that follows. */
  | ({ type: 'fill' } & Order)
  | { type: 'earn'; draws: number }
  | { type: 'draw'; tile: string; slot: number };
