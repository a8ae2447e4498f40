import type { InspectionEvent, Observer } from 'xstate';
import type { Listeners } from './reports.ts';

export interface GameOptions<Config = unknown, Move = unknown> extends Listeners<Config, Move> {
  /** Any text. The same seed and moves give the same game. Random if left out. */
  seed?: string;
  config?: Partial<Config>;
  /** A game to resume or show, in place of `seed` and `config`. It is not saved. */
  record?: unknown;
  /** The prefix of the localStorage keys for saves and scores. Nothing is stored without one. */
  storageKey?: string;
  /** With `config`: saves the game apart from others that have the same config and seed. */
  saveAs?: string;
  /** XState's inspection observer. */
  inspect?: Observer<InspectionEvent> | ((event: InspectionEvent) => void);
}

export interface SessionOptions<Config = unknown, Move = unknown> extends GameOptions<
  Config,
  Move
> {
  /** Names one of several games that wait for each other. A save's key has it in place of `config`. */
  mode?: string;
}
