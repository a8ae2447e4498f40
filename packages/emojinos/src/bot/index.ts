import type { Move, State } from '../types.ts';
import { plan } from './plan.ts';
import { solve } from './solve.ts';

/**
 * A move for the player whose turn it is. It gives nothing once the game is over, or in a puzzle
 * that can no longer be solved.
 */
export function bot(state: State): Move | undefined {
  return state.mode === 'puzzle' ? solve(state)?.[0] : plan(state);
}
