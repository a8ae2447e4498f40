import { rules } from '../rules.ts';
import type { Move, State } from '../types.ts';
import { deepen } from './deepen.ts';
import { GridSearch } from './grid-search.ts';
import { rankOf } from './line.ts';
import { fitsPacked, PackedSearch } from './packed-search.ts';

/**
 * The move with the best expected outcome, `continue` after a win, or nothing after a loss. It sees
 * only the board, and the same board always gives the same move.
 */
export function bot(state: State): Move | undefined {
  const moves = rules.moves(state);
  if (moves.length < 2) return moves[0];

  const ranks = state.cells.map(rankOf);
  const search = fitsPacked(state) ? new PackedSearch(ranks) : new GridSearch(ranks, state.size);
  const directions = moves.filter((move) => move !== 'continue');
  return deepen(search, directions);
}
