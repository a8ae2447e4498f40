import type { GameRecord } from '../record.ts';

/** A game put aside: its record, with the moves that `redo` would play. */
export interface ShelvedGame<Move = unknown> {
  record: GameRecord<Move>;
  undone: Move[];
}

/** `seed` and `config` start a game. `record` resumes one, with whatever could be undone. */
export interface GameInput {
  seed?: string;
  config?: unknown;
  record?: unknown;
  undone?: unknown;
  abandoned?: unknown;
}

/** Plain JSON throughout, so that an inspector can show it. */
export interface GameContext<State = unknown, Move = unknown, Effect = unknown> {
  /** Where the record ends, even while its last effects are still being shown. */
  state: State;
  record: GameRecord<Move>;
  /** What brought the game to `state`. */
  cause: 'start' | 'load' | 'move' | 'tick' | 'undo' | 'redo' | 'seek';
  /** The state that the latest move was played in, from which a board shows its effects. */
  before: State;
  /** What the latest move or tick did. */
  effects: Effect[];
  /** How many of `effects` the player has seen, or is seeing now. */
  shown: number;
  /** The moves taken back. `redo` plays the last one. */
  undone: Move[];
  /** The game that was left by `restart`, or by playing on from the past, until the next move. */
  abandoned: ShelvedGame<Move> | null;
  /** The state at every 64th move, so that no undo or seek replays a whole long game. */
  checkpoints: State[];
  /** The whole game, while `seek` shows an earlier moment of it. */
  present: Present<State, Move> | null;
}

export type Present<State = unknown, Move = unknown> = Pick<
  GameContext<State, Move>,
  'state' | 'record' | 'undone' | 'abandoned' | 'checkpoints'
>;

export const CHECKPOINT_EVERY = 64;
