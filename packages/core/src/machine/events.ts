import type { InputError } from '../input-error.ts';
import type { GameInput } from './context.ts';

export type GameEvent<Move = unknown> =
  | { type: 'move'; move: Move }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'restart'; seed?: string; config?: unknown }
  | ({ type: 'load' } & GameInput)
  | { type: 'assist' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'tick' };

/** Emitted for a malformed event, which leaves the game as it was. */
export interface Rejection {
  type: 'rejected';
  error: InputError;
}
