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

export interface Config {
  mode: 'sandbox';
  /** One rule a line. */
  rules: string;
  board: string;
}

export interface State {
  readonly rules: readonly Rule[];
  /** In reading order. */
  readonly tiles: readonly Placed[];
  readonly score: number;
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
  /** Each match's cells, in the order of the pattern. */
  matches: Cell[][];
  changes: Change[];
  points: number;
}

/** The chain was stopped before this rule's step. */
export interface Halt {
  type: 'halt';
  rule: Rule;
  index: number;
  reason: 'loop' | 'too-many-steps' | 'too-many-tiles';
}

export type Effect = ({ type: 'place' } & Placed) | Rewrite | Halt;
