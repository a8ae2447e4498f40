import type { Move, State, Strength } from '../types.ts';
import { duelMove } from './duel.ts';
import { plan } from './plan.ts';
import { solve } from './solve.ts';

/**
 * Returns a move for the player whose turn it is, or `undefined` if the game is over or the puzzle
 * can no longer be solved.
 *
 * @param strength For a duel. By default the strongest that its version of the rules had.
 */
export function bot(
  state: State,
  strength: Strength = state.version > 1 ? 'hard' : 'normal',
): Move | undefined {
  if (state.mode === 'puzzle') return solve(state)?.[0];
  return state.mode === 'duel' ? duelMove(state, strength) : plan(state);
}
