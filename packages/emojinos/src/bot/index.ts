import type { Move, State } from '../types.ts';
import { duelMove } from './duel.ts';
import { plan } from './plan.ts';
import { solve } from './solve.ts';

export { duelMove };

/**
 * Returns a move for the player whose turn it is, or `undefined` if the game is over or the puzzle
 * can no longer be solved. In a duel it is that of the strongest bot that the game's version had.
 */
export function bot(state: State): Move | undefined {
  if (state.mode === 'puzzle') return solve(state)?.[0];
  return state.mode === 'duel' && state.version > 1 ? duelMove(state, 'hard') : plan(state);
}
