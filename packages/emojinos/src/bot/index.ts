import type { Move, State } from '../types.ts';
import { plan } from './plan.ts';
import { solve } from './solve.ts';

/**
 * Returns a move for the player whose turn it is, or `undefined` if the game is over or the puzzle
 * can no longer be solved.
 */
export function bot(state: State): Move | undefined {
  return state.mode === 'puzzle' ? solve(state)?.[0] : plan(state);
}
