import { finishActions, isFinished, millisecondsOf, MOVES, play, timeLeft } from '../race.ts';
import { tileAt } from '../shaft.ts';
import type { Move, State } from '../types.ts';

/** How many search nodes are expanded for one cell. Only a wide shaft has more that matter. */
const NODES_PER_CELL = 16;
/** Rows further below the player than this are assumed equal on every route. */
const ROWS_COMPARED = 8;

export interface Route {
  moves: Move[];
  /** The score of a player who makes each move as soon as they are free. */
  score: number;
}

interface SearchNode {
  state: State;
  last?: { move: Move; node: SearchNode };
}

/**
 * Searches for the fastest route to the bottom, earliest states first. It yields after each one, so
 * that a page can spread the work over frames. Returns `undefined` if there is no route.
 */
export function* searchRoute(from: State): Generator<undefined, Route | undefined> {
  const first = finishActions(from);
  const origin = first.time ?? 0;
  /** A bucket queue of the nodes to expand, by the ticks that they took. */
  const byTime: (SearchNode[] | undefined)[] = [[{ state: first }]];
  const shouldExpand = createPruner();

  for (let time = 0; time < byTime.length; time++) {
    for (const node of byTime[time] ?? []) {
      if (isFinished(node.state)) return routeOf(node);
      if (!shouldExpand(node.state)) continue;
      for (const move of MOVES) {
        const step = play(node.state, move);
        if (!step) continue;
        const state = finishActions(step.state);
        (byTime[(state.time ?? 0) - origin] ??= []).push({ state, last: { move, node } });
      }
      yield;
    }
    byTime[time] = undefined;
  }
  return undefined;
}

/**
 * Returns a filter that prunes a state if an earlier one had the same tiles below it, and at least
 * as much power-up time left.
 */
function createPruner(): (state: State) => boolean {
  const cells = new Map<string, { ground: string; drill: number; shield: number }[]>();
  return (state) => {
    const { shaft, player } = state;
    // Each crack in a rock counts as another cell, or the limit could end a route halfway through.
    const cell = `${player.x} ${player.y} ${tileAt(shaft, player)}`;
    const earlier = cells.get(cell) ?? [];
    if (earlier.length === NODES_PER_CELL) return false;

    const ground = shaft.slice(Math.max(0, player.y - 1), player.y + ROWS_COMPARED).join('');
    const [drill, shield] = [timeLeft(state, 'drill'), timeLeft(state, 'shield')];
    const isDominated = earlier.some(
      (other) => other.ground === ground && other.drill >= drill && other.shield >= shield,
    );
    if (!isDominated) cells.set(cell, [...earlier, { ground, drill, shield }]);
    return !isDominated;
  };
}

function routeOf(end: SearchNode): Route {
  const moves: Move[] = [];
  for (let { last } = end; last; { last } = last.node) moves.push(last.move);
  return { moves: moves.reverse(), score: millisecondsOf(end.state.time ?? 0) };
}

export function findRoute(state: State): Route | undefined {
  const search = searchRoute(state);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
