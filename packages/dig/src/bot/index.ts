import { finishActions, play, timeLeft } from '../rules.ts';
import type { Move, State } from '../types.ts';
import { findRoute } from './route.ts';

export { searchRoute, type Route } from './route.ts';

const keyOf = (state: State): string =>
  [
    state.version,
    state.player.x,
    state.player.y,
    timeLeft(state, 'drill'),
    timeLeft(state, 'shield'),
  ].join();

const isSameShaft = (a: State, b: State): boolean =>
  a.shaft.length === b.shaft.length && a.shaft.every((row, y) => row === b.shaft[y]);

/** The remaining moves of the last route found, and the state that they start from. */
let cached: { from: State; moves: Move[] } | undefined;

/**
 * Returns the next move of the fastest route, or `undefined` while the player is busy. The route is
 * cached while it is followed, so a whole run costs one search and ends at par.
 */
export function bot(state: State): Move | undefined {
  if (state.action) return undefined;
  const isAt = (from: State): boolean => keyOf(from) === keyOf(state) && isSameShaft(from, state);

  const [last, ...later] = cached?.moves ?? [];
  const step = cached && last && !isAt(cached.from) && play(cached.from, last);
  if (step) cached = { from: finishActions(step.state), moves: later };
  if (!cached || !isAt(cached.from)) cached = { from: state, moves: findRoute(state)?.moves ?? [] };
  return cached.moves[0];
}
