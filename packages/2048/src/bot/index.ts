import { DIRECTIONS, rules } from '../rules.ts';
import type { Move, State } from '../types.ts';
import { searchSlides } from './evaluate.ts';
import { sampledSearch } from './sampled-search.ts';

export { evaluate } from './evaluate.ts';

/**
 * Returns the move with the best expected outcome, `continue` after a win, or `undefined` after a
 * loss. It reads only the board, so the same board always gets the same move.
 */
export function bot(state: State): Move | undefined {
  const moves = rules.moves(state);
  if (moves.length < 2) return moves[0];
  const directions = DIRECTIONS.filter((direction) => moves.includes(direction));
  const utilities = (state.spawns ? sampledSearch : searchSlides)(state, directions);
  return directions[utilities.indexOf(Math.max(...utilities))];
}
