import type { Evaluation } from '@games/core/review';
import { isDescent } from '../descent/rules.ts';
import { MOVES, play, timeLeft } from '../race.ts';
import type { Move, State } from '../types.ts';
import { findRoute } from './route.ts';

/** What the smallest screen shows: rows above the player, rows from theirs down, and columns. */
const IN_VIEW = { above: 2, rows: 8, columns: 8 };
/** In seconds: what a move is charged if it leaves no way down. */
const WALLED_IN = 30;

/** A race that starts now, in what the screen shows. The last row is taken to go on for one more. */
function inView(state: State): State {
  const { shaft, player, version } = state;
  const width = shaft[0]?.length ?? 0;
  const top = Math.max(0, player.y - IN_VIEW.above);
  const left = Math.max(0, Math.min(player.x - IN_VIEW.columns / 2, width - IN_VIEW.columns));
  const bottom = player.y + IN_VIEW.rows;
  const rows = shaft.slice(top, bottom).map((row) => row.slice(left, left + IN_VIEW.columns));
  return {
    shaft: bottom < shaft.length ? [...rows, ...rows.slice(-1)] : rows,
    player: { x: player.x - left, y: player.y - top },
    action: null,
    time: 0,
    powers: { drill: timeLeft(state, 'drill'), shield: timeLeft(state, 'shield') },
    version,
  };
}

/**
 * Values each legal move of a race by the best route that begins with it: minus the seconds that it
 * takes to the bottom of the screen. It reads no tile that is out of view. A Descent has no values.
 */
export function evaluate(state: State): Evaluation<Move>[] {
  if (isDescent(state)) return [];
  const seen = inView(state);
  return MOVES.filter((move) => play(state, move)).map((move) => {
    const step = play(seen, move);
    const route = step && findRoute(step.state);
    return { move, value: route ? -route.score / 1000 : -WALLED_IN };
  });
}
