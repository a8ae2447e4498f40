import { millisecondsOf } from '../pace.ts';
import { isFinished, MOVES, play, rest, timeLeft } from '../race.ts';
import { tileAt } from '../shaft.ts';
import type { Move, State } from '../types.ts';

/** How many different ways to one cell are followed. Only a wide shaft has more that matter. */
const WAYS_TO_A_CELL = 16;
/** Rows further below the player than this are taken to be alike on every route. */
const ROWS_COMPARED = 8;

export interface Route {
  moves: Move[];
  /** The score of a player who makes each move as soon as they are free. */
  score: number;
}

interface Way {
  state: State;
  last?: { move: Move; way: Way };
}

/**
 * Searches for the fastest route to the bottom, earliest states first. It yields after each one,
 * so that a page can spread the work over its frames. It gives nothing if there is no way down.
 */
export function* searchRoute(from: State): Generator<undefined, Route | undefined> {
  const first = rest(from);
  const origin = first.time ?? 0;
  /** The ways that are still to follow, by the ticks that they took. */
  const byTime: (Way[] | undefined)[] = [[{ state: first }]];
  const isWorthFollowing = createJudge();

  for (let time = 0; time < byTime.length; time++) {
    for (const way of byTime[time] ?? []) {
      if (isFinished(way.state)) return routeOf(way);
      if (!isWorthFollowing(way.state)) continue;
      for (const move of MOVES) {
        const step = play(way.state, move);
        if (!step) continue;
        const state = rest(step.state);
        (byTime[(state.time ?? 0) - origin] ??= []).push({ state, last: { move, way } });
      }
      yield;
    }
    byTime[time] = undefined;
  }
  return undefined;
}

/** Turns down a state if an earlier one had the same ground under it, and as much power left. */
function createJudge(): (state: State) => boolean {
  const cells = new Map<string, { ground: string; drill: number; shield: number }[]>();
  return (state) => {
    const { shaft, player } = state;
    // Each crack in a rock counts as another cell, or the limit could end a route halfway through.
    const cell = `${player.x} ${player.y} ${tileAt(shaft, player)}`;
    const earlier = cells.get(cell) ?? [];
    if (earlier.length === WAYS_TO_A_CELL) return false;

    const ground = shaft.slice(Math.max(0, player.y - 1), player.y + ROWS_COMPARED).join('');
    const [drill, shield] = [timeLeft(state, 'drill'), timeLeft(state, 'shield')];
    const isBeaten = earlier.some(
      (other) => other.ground === ground && other.drill >= drill && other.shield >= shield,
    );
    if (!isBeaten) cells.set(cell, [...earlier, { ground, drill, shield }]);
    return !isBeaten;
  };
}

function routeOf(end: Way): Route {
  const moves: Move[] = [];
  for (let { last } = end; last; { last } = last.way) moves.push(last.move);
  return { moves: moves.reverse(), score: millisecondsOf(end.state.time ?? 0) };
}

export function findRoute(state: State): Route | undefined {
  const search = searchRoute(state);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
