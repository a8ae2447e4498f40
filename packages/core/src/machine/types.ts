import type { AnyActor, Snapshot, StateValue, Subscription } from 'xstate';
import type { InputError } from '../read.ts';
import type { GameRecord } from '../record.ts';
import type { Status } from '../rules.ts';

/** `seed`, `config` and `version` start a game. `record` resumes one, with whatever could be undone. */
export interface GameInput {
  seed?: string;
  config?: unknown;
  /** The version of the rules for a new game: in `input`, also for every later one. The latest, if left out. */
  version?: number;
  record?: unknown;
  undone?: unknown;
  isEndUnassisted?: unknown;
  abandoned?: unknown;
}

/** A game that is not in play: its record, with the moves that `redo` would play. */
export interface ShelvedGame<Move = unknown> {
  record: GameRecord<Move>;
  undone: Move[];
  isEndUnassisted?: boolean;
}

/** Plain JSON throughout, so that an inspector can show it. */
export interface GameContext<State = unknown, Move = unknown, Effect = unknown, Config = unknown> {
  /** Where the record ends, even while its last effects are still being shown. */
  state: State;
  record: GameRecord<Move, Config>;
  /** What brought the game to `state`. It is for drawing: to react to a change, listen for its event. */
  cause: 'start' | 'load' | 'move' | 'tick' | 'undo' | 'redo' | 'seek';
  /** The state that the latest move was played in, from which a board shows its effects. */
  before: State;
  /** What the latest move or tick did. */
  effects: Effect[];
  /** How many of `effects` the player has seen, or is seeing now. */
  shown: number;
  /** The moves taken back. `redo` plays the last one. */
  undone: Move[];
  /** The last move that `redo` would play ended the game, with no help up to then. */
  isEndUnassisted: boolean;
  /** The game that was left by `restart`, or by playing on from the past, until the next move. */
  abandoned: ShelvedGame<Move> | null;
  /**
   * The state at every 64th move, so that no undo or seek replays a whole long game. A game that
   * resumed from a save has the first and the last, and gets the others when they are needed.
   */
  checkpoints: State[];
  /** The whole game, while `seek` shows an earlier moment of it. */
  present: Present<State, Move> | null;
  /** `input.version`, if there was one: the version of the rules that each new game gets. */
  pinnedVersion?: number;
}

export type Present<State = unknown, Move = unknown> = Pick<
  GameContext<State, Move>,
  'state' | 'record' | 'undone' | 'isEndUnassisted' | 'abandoned' | 'checkpoints'
>;

export const CHECKPOINT_EVERY = 64;

export type GameEvent<Move = unknown> =
  | { type: 'move'; move: Move }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'restart'; seed?: string; config?: unknown; version?: number }
  | ({ type: 'load' } & GameInput)
  | { type: 'seek'; moves: number; ticks?: number }
  | { type: 'branch' }
  | { type: 'assist' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'tick' };

/** Emitted for each move or tick that had effects. The next one replaces `context.effects`. */
export interface Happening<Effect = unknown> {
  type: 'effects';
  effects: Effect[];
}

/** Emitted for a malformed event, which leaves the game as it was. */
export interface Rejection {
  type: 'rejected';
  error: InputError;
}

/**
 * What a game's machine emits. A listener is called once the snapshot holds the change.
 * `isReplay` marks play in the past that only repeats the record.
 */
export type GameEmitted<Move = unknown, Effect = unknown> =
  /** A move was played or redone. Its effects are about to be shown. */
  | { type: 'moved'; move: Move; effects: Effect[]; isReplay: boolean }
  /** A well-formed move was not taken: it is not legal, or the machine takes none just now. */
  | { type: 'refused'; move: Move }
  /** Something other than play put another position on the board. */
  | { type: 'replaced'; cause: 'start' | 'load' | 'undo' | 'seek' }
  /** A move or a tick decided the game. `game-over` follows once its effects have been shown. */
  | { type: 'ended'; status: Exclude<Status, 'playing'>; isReplay: boolean }
  | Happening<Effect>
  | Rejection;

// XState's own types tie a snapshot to one machine. These say only what holds for every game, so
// that any game's actor can be handed to code that serves them all.

export type GameSnapshot<State = unknown, Move = unknown, Effect = unknown> = Snapshot<unknown> & {
  context: GameContext<State, Move, Effect>;
  value: StateValue;
  matches(state: StateValue): boolean;
  can(event: GameEvent<Move>): boolean;
};

export interface GameActor<State = unknown, Move = unknown, Effect = unknown> extends Omit<
  AnyActor,
  'on'
> {
  getSnapshot(): GameSnapshot<State, Move, Effect>;
  send(event: GameEvent<Move>): void;
  on(type: '*', handler: (event: GameEmitted<Move, Effect>) => void): Subscription;
  on<Type extends GameEmitted['type']>(
    type: Type,
    handler: (event: Extract<GameEmitted<Move, Effect>, { type: Type }>) => void,
  ): Subscription;
}

/** `idle`, `animating`, `paused` or `game-over`. */
export function topState({ value }: { value: StateValue }): string {
  return typeof value === 'string' ? value : Object.keys(value).join();
}
