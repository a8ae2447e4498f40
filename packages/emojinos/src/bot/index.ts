import type { Move, State } from '../types.ts';
import { duelMove } from './duel.ts';
import { plan } from './plan.ts';
import { solve } from './solve.ts';

export { checkPuzzle, type PuzzleProgress, type PuzzleVerdict } from './check.ts';
export { evaluate } from './evaluate.ts';
export { duelMove };

/**
 * Returns a move for the player whose turn it is, or `undefined` if the game is over or the puzzle
 * can no longer be solved within the solver's limit. In a duel, it is the move of the strongest bot that the game's version had.
 */
export function bot(state: State): Move | undefined {
  if (state.mode === 'puzzle') return solve(state)?.[0];
  if (state.mode !== 'duel') return plan(state);
  // `Watch` plays both sides ahead, so the opposing bot's moves must be those that it will make.
  const opposing = state.turn === 1 ? state.strength : undefined;
  return duelMove(state, opposing ?? (state.version > 1 ? 'hard' : 'normal'));
}
