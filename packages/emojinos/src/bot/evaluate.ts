import type { Evaluation } from '@games/core/review';
import { promisingCells } from '../preview.ts';
import { moves, openCells, playerOf } from '../turn.ts';
import type { Move, State } from '../types.ts';
import { threatOf } from './duel.ts';
import { CLUTTER, DISCOUNT, tryMove, type Outcome } from './plan.ts';

/** In points: what a tile that is never laid would have scored, and what deciding a duel is worth. */
const UNPLAYED_TILE = 3;
const DECIDED = 30;

const isFull = ({ fence }: State, { tiles }: Outcome): boolean =>
  tiles.length === (fence ? fence.width * fence.height : Infinity);

/** The move, and the best that the rest of the hand could do next. */
function gardenValue(state: State, outcome: Outcome): number {
  const { hand } = playerOf(state);
  const rest = hand.toSpliced(hand.indexOf(outcome.move.tile), 1).filter((tile) => tile !== null);
  // A full board ends the game.
  if (isFull(state, outcome)) return outcome.points - UNPLAYED_TILE * (rest.length + state.draws);

  const next = { ...state, tiles: outcome.tiles, orders: outcome.orders };
  const open = openCells(next);
  const followUps = [...new Set(rest)].flatMap((tile) =>
    promisingCells(next, open, tile).map((cell) => tryMove(next, { tile, ...cell }).utility),
  );
  return outcome.utility + DISCOUNT.alone * Math.max(-CLUTTER, ...followUps);
}

/** The move's points, less those that it leaves to an opponent whose hand may be any. */
function duelValues(state: State, outcomes: Outcome[]): number[] {
  const { score } = playerOf(state);
  const theirs = state.players[1 - state.turn]?.score ?? 0;
  const most = Math.max(...outcomes.map(({ points }) => points));
  return outcomes.map((outcome) => {
    const total = score + outcome.points;
    if (total < (state.target ?? Infinity) && !isFull(state, outcome)) {
      return outcome.points - threatOf(state, outcome.tiles);
    }
    // A tie goes to the second player. All wins are equal, and so are all losses.
    return total + state.turn > theirs ? most + DECIDED : -DECIDED - most;
  });
}

/**
 * Values each legal move of a garden or a duel, in points. It reads the board, the mover's hand and
 * the open order, and never the bag or the other hand. A puzzle or a sandbox has no values.
 */
export function evaluate(state: State): Evaluation<Move>[] {
  if (state.mode !== 'garden' && state.mode !== 'duel') return [];
  const outcomes = moves(state).map((move) => tryMove(state, move));
  const values =
    state.mode === 'duel'
      ? duelValues(state, outcomes)
      : outcomes.map((outcome) => gardenValue(state, outcome));
  return outcomes.map(({ move }, index) => ({ move, value: values[index] ?? 0 }));
}
