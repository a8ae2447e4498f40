import { rules } from '../rules.ts';
import type { Move, State } from '../types.ts';
import { GridSearch } from './grid-search.ts';
import { fitsPacked, PackedSearch } from './packed-search.ts';
import { sampledSearch } from './sampled-search.ts';
import { deepen, rankOf } from './search.ts';

/**
 * Returns the move with the best expected outcome, `continue` after a win, or `undefined` after a
 * loss. It reads only the board, so the same board always gets the same move.
 */
export function bot(state: State): Move | undefined {
  const moves = rules.moves(state);
  if (moves.length < 2) return moves[0];
  if (state.spawns) return sampledSearch(state);

  const ranks = state.cells.map(rankOf);
  const search = fitsPacked(state) ? new PackedSearch(ranks) : new GridSearch(ranks, state.size);
  const directions = moves.filter((move) => move !== 'continue');
  return deepen(search, directions);
}
