// What `useGame` and every game's component take, and what their callbacks get.
import type { GameEffect, GameRecord, Status } from '@games/core';
import type { InspectionEvent, Observer } from 'xstate';
import type { GameError } from '../game-error.ts';

export interface GameResult<Move = unknown, Config = unknown> {
  score: number;
  status: Status;
  record: GameRecord<Move, Config>;
}

export interface MoveResult<Move = unknown, Config = unknown> extends GameResult<Move, Config> {
  move: Move;
}

export interface RecordChange<Move = unknown, Config = unknown> {
  record: GameRecord<Move, Config>;
  /** `assist` is help from the bot, `tick` elapsed time, and `edit` a text that the player typed. */
  cause: 'move' | 'undo' | 'redo' | 'start' | 'load' | 'assist' | 'tick' | 'edit';
}

export type PlayEvent<Move = unknown, Config = unknown, Effect = GameEffect> =
  /** A new game is on the board, or with `load` one that had begun. */
  | { type: 'start' | 'load'; seed: string }
  | { type: 'move' | 'redo' | 'hint'; move: Move }
  | { type: 'undo' | 'pause' | 'resume' | 'watch' }
  | { type: 'effect'; effect: Effect }
  | ({ type: 'end' } & GameResult<Move, Config>);

/** As zustand's `persist` takes it. Each function may return a promise, and throws if it fails. */
export interface GameStorage {
  getItem: (name: string) => string | null | undefined | Promise<string | null | undefined>;
  setItem: (name: string, text: string) => unknown;
  removeItem?: (name: string) => unknown;
}

interface NewGameRequest<Config = unknown> {
  config: Config;
  /** Aborts when the seed is no longer wanted. */
  signal: AbortSignal;
}

export type Inspect = (event: InspectionEvent) => void;

export interface GameOptions<Config = unknown, Move = unknown, Effect = GameEffect> {
  /** Any text. The same seed and moves give the same game. Random if left out. */
  seed?: string;
  config?: Partial<Config>;
  /** A game to resume or show, in place of `seed` and `config`. It is not saved. */
  record?: unknown;
  /** Pins new games to this version of the rules. They get the latest if it is left out. */
  version?: number;
  /** The prefix of the keys for saves and scores. Nothing is stored without it or `storage`. */
  storageKey?: string;
  /** Keeps saves and scores in place of localStorage, as one item for each game. */
  storage?: GameStorage;
  /** With `config`: saves the game apart from others that have the same config and seed. */
  saveAs?: string;
  /** XState's inspection observer. It sees the game's actor alone. */
  inspect?: Observer<InspectionEvent> | Inspect;
  /** Gives the seed of each game that would get a random one. `undefined` leaves it random. */
  onNewGame?: (request: NewGameRequest<Config>) => string | undefined | Promise<string | undefined>;
  /** Called as each move is played or redone, before its effects are shown. */
  onMove?: (result: MoveResult<Move, Config>) => void;
  /** Called when play ends the game, and again if it is played on to another end. */
  onGameOver?: (result: GameResult<Move, Config>) => void;
  /** Called when the record changes. Time alone is reported each second, and when it stops. */
  onChange?: (change: RecordChange<Move, Config>) => void;
  /** Called for all that happens in the game: for analytics, say, or the app's own sounds. */
  onEvent?(event: PlayEvent<Move, Config, Effect>): void;
  onError?: (error: GameError) => void;
}

/** A game takes no move while it waits for `storage` or for `onNewGame`. */
export interface Waiting {
  /** Why it has stopped waiting. */
  error?: GameError;
  retry?: () => void;
  /** Returns to the game in play, if there is one. */
  cancel?: () => void;
  /** Keeps a damaged item of `storage` aside, and starts without it. */
  startOver?: () => void;
}

/** Whether there is no game yet, as against one that waits to be replaced. */
export const isEmpty = (waiting?: Waiting): boolean => waiting !== undefined && !waiting.cancel;

export interface LatestOptions {
  readonly current: GameOptions;
}
