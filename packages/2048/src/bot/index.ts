import { DIRECTIONS, rules } from '../rules.ts';
import type { Move, State } from '../types.ts';
import { searchSlides } from './evaluate.ts';
import { sampledSearch } from './sampled-search.ts';

export { evaluate } from './evaluate.ts';

/** A large board that is three quarters full needs room more than it needs order. */
const needsRoom = ({ size, cells }: State): boolean =>
  size >= 7 && 4 * cells.filter((value) => value === 0).length < cells.length;

/**
 * Returns the move with the best expected outcome, `continue` after a win, or `undefined` after a
 * loss. It reads only the board, so the same board always gets the same move.
 */
export function bot(state: State): Move | undefined {
  const moves = rules.moves(state);
  if (moves.length < 2) return moves[0];
  const directions = DIRECTIONS.filter((direction) => moves.includes(direction));
  const search = state.spawns || needsRoom(state) ? sampledSearch : searchSlides;
  const utilities = search(state, directions);
  return directions[utilities.indexOf(Math.max(...utilities))];
}
