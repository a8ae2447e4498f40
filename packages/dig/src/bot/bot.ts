import { isDescent } from '../descent/rules.ts';
import { finishActions, play, timeLeft } from '../race.ts';
import type { Move, State } from '../types.ts';
import { descentBot } from './descent.ts';
import { findRoute } from './route.ts';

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
 * Returns the next move of the best route, or `undefined` while the player is busy. In a race the
 * route is cached while it is followed, so a whole run costs one search and ends at par.
 */
export function bot(state: State): Move | undefined {
  if (isDescent(state)) return descentBot(state);
  if (state.action) return undefined;
  const isAt = (from: State): boolean => keyOf(from) === keyOf(state) && isSameShaft(from, state);

  const [last, ...later] = cached?.moves ?? [];
  const step = cached && last && !isAt(cached.from) && play(cached.from, last);
  if (step) cached = { from: finishActions(step.state), moves: later };
  if (!cached || !isAt(cached.from)) cached = { from: state, moves: findRoute(state)?.moves ?? [] };
  return cached.moves[0];
}
