import type { InputError } from '../input-error.ts';
import type { GameInput } from './context.ts';

export type GameEvent<Move = unknown> =
  | { type: 'move'; move: Move }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'restart'; seed?: string; config?: unknown }
  | ({ type: 'load' } & GameInput)
  | { type: 'seek'; moves: number; ticks?: number }
  | { type: 'branch' }
  | { type: 'assist' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'tick' };

/** Emitted by a clocked game, whose next tick or move replaces `context.effects` unseen. */
export interface Happening<Effect = unknown> {
  type: 'effects';
  effects: Effect[];
}

/** Emitted for a malformed event, which leaves the game as it was. */
export interface Rejection {
  type: 'rejected';
  error: InputError;
}
