import { BATCH } from '../modes/start.ts';
import { promisingCells } from '../preview.ts';
import { moves, openCells, playerOf } from '../turn.ts';
import type { Move, Placed, State, Strength } from '../types.ts';
import { plan, tryMove } from './plan.ts';

/** How many of its best moves the hard bot checks for what they leave. More would slow its answer. */
const CANDIDATES = 8;

/** The chance that one tile in a hand is not a certain tile of a batch, which has 23. */
const MISS = 22 / 23;

/** The points that the opponent can expect from a board, with five tiles that may be any. */
export function threatOf(state: State, tiles: readonly Placed[]): number {
  const next = { ...state, tiles };
  const open = openCells(next);
  return Object.entries(BATCH)
    .map(([tile, count]) => ({
      points: Math.max(
        0,
        ...promisingCells(next, open, tile).map((cell) => tryMove(next, { tile, ...cell }).points),
      ),
      isHeld:
        1 -
        Array<number>(5 * count)
          .fill(MISS)
          .reduce((all, each) => all * each),
    }))
    .sort((a, b) => a.points - b.points)
    .reduce((lesser, { points, isHeld }) => isHeld * points + (1 - isHeld) * lesser, 0);
}

/**
 * The bot's move in a duel. At any strength it reads the board and its own hand, and never the bag
 * or the other hand.
 *
 * - Easy takes the smallest match that it has.
 * - Normal sets up chains for itself, and does not see that the opponent may take them.
 * - Hard weighs each move's points against those that it leaves to the opponent.
 */
export function duelMove(state: State, strength: Strength = 'normal'): Move | undefined {
  if (strength === 'normal') return plan(state);
  const outcomes = moves(state).map((move) => tryMove(state, move));
  if (strength === 'easy') {
    const scoring = outcomes.filter(({ points }) => points > 0).sort((a, b) => a.points - b.points);
    return (scoring[0] ?? outcomes[0])?.move;
  }

  const needed = (state.target ?? Infinity) - playerOf(state).score;
  const best =
    outcomes.find(({ points }) => points >= needed) ??
    outcomes
      .sort((a, b) => b.utility - a.utility)
      .slice(0, CANDIDATES)
      .map(({ move, utility, tiles }) => ({ move, utility: utility - threatOf(state, tiles) }))
      .sort((a, b) => b.utility - a.utility)[0];
  return best?.move;
}
