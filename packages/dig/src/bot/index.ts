import { play, rest, timeLeft } from '../race.ts';
import type { Move, State } from '../types.ts';
import { findRoute } from './route.ts';

export { searchRoute, type Route } from './route.ts';

const nameOf = (state: State): string =>
  [state.player.x, state.player.y, timeLeft(state, 'drill'), timeLeft(state, 'shield')].join();

const isSameShaft = (a: State, b: State): boolean =>
  a.shaft.length === b.shaft.length && a.shaft.every((row, y) => row === b.shaft[y]);

/** The rest of the route last found, and the state that it goes on from. */
let ahead: { from: State; moves: Move[] } | undefined;

/**
 * The next move of the fastest route that it finds, or nothing while the player is busy. It keeps
 * to one route for as long as it is followed, so a whole run costs one search and ends at par.
 */
export function bot(state: State): Move | undefined {
  if (state.action) return undefined;
  const isAt = (from: State): boolean => nameOf(from) === nameOf(state) && isSameShaft(from, state);

  const [last, ...later] = ahead?.moves ?? [];
  const step = ahead && last && !isAt(ahead.from) && play(ahead.from, last);
  if (step) ahead = { from: rest(step.state), moves: later };
  if (!ahead || !isAt(ahead.from)) ahead = { from: state, moves: findRoute(state)?.moves ?? [] };
  return ahead.moves[0];
}
