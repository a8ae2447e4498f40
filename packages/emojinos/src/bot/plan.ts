import { runChain } from '../chain/chain.ts';

import { distance, drawsFor, moves, openCells, playerOf, pointsOf, withMade } from '../turn.ts';
import type { Cell, Move, Order, Placed, State } from '../types.ts';

/** In points: the value of an earned draw, and the cost of a tile that takes up room. */
const DRAW = 4;
export const CLUTTER = 1;
/** The discount on the next move's utility. An opponent may spoil that move, or take it. */
export const DISCOUNT = { alone: 0.95, opposed: 0.5 };
/** How far from a move's changes its follow-ups are looked for. */
const NEAR = 2;
/** A sandbox can have thousands of moves, and costly ones. */
const SANDBOX = { moves: 200, steps: 10 };

export interface Outcome {
  move: Move;
  points: number;
  utility: number;
  tiles: readonly Placed[];
  /** The open order alone, since no player sees the next. */
  orders: Order[];
  /** The cells that were placed on or matched. */
  cells: Cell[];
}

/** The draws that an order has earned so far, if each tile that is made counts for its share. */
const drawsIn = ([order]: readonly Order[]): number =>
  order ? (order.draws * order.made) / order.count : 0;

export function tryMove(state: State, move: Move): Outcome {
  const { tiles, effects } = runChain(state, move, state.fence ? Infinity : SANDBOX.steps);
  const steps = effects.filter((effect) => effect.type === 'rewrite');
  const points = pointsOf(steps);
  const open = state.orders?.slice(0, 1) ?? [];
  const orders = withMade(open, steps);
  const earned =
    state.mode === 'garden' ? drawsFor(steps.length) + drawsIn(orders) - drawsIn(open) : 0;
  const clutter = state.fence ? tiles.length - state.tiles.length : 0;
  return {
    move,
    points,
    utility: points + DRAW * earned - CLUTTER * clutter,
    tiles,
    orders,
    cells: [move, ...steps.flatMap(({ cells }) => cells)],
  };
}

/** The utility of the best move after `first`, with the tiles that are in the hand already. */
function followUp(state: State, first: Outcome, firing: readonly Move[]): number {
  const { hand } = playerOf(state);
  const held = new Set(hand.toSpliced(hand.indexOf(first.move.tile), 1));
  const next = { ...state, tiles: first.tiles, orders: first.orders };
  const open = openCells(next);
  let best = open.length === 0 ? -Infinity : -CLUTTER;

  for (const cell of open) {
    const isNear = first.cells.some((changed) => distance(changed, cell) <= NEAR);
    for (const tile of held) {
      const firedBefore = (move: Move): boolean => move.tile === tile && distance(move, cell) === 0;
      if (tile === null || !(isNear || firing.some(firedBefore))) continue;
      best = Math.max(best, tryMove(next, { tile, ...cell }).utility);
    }
  }
  return best;
}

/**
 * Looks two placements ahead. It reads the board and the mover's hand, and never the bag.
 *
 * The machine plays the normal bot's side of a duel with this, so it loads with the machine.
 */
export function plan(state: State): Move | undefined {
  const outcomes = moves(state)
    .slice(0, SANDBOX.moves)
    .map((move) => tryMove(state, move));
  const firing = outcomes.filter(({ cells }) => cells.length > 1).map(({ move }) => move);
  const discount = state.players.length === 1 ? DISCOUNT.alone : DISCOUNT.opposed;
  const needed = (state.target ?? Infinity) - playerOf(state).score;

  let best = { move: outcomes[0]?.move, utility: -Infinity };
  for (const outcome of outcomes) {
    if (outcome.points >= needed) return outcome.move;
    const ahead = state.mode === 'sandbox' ? 0 : followUp(state, outcome, firing);
    const utility = outcome.utility + discount * ahead;
    if (utility > best.utility) best = { move: outcome.move, utility };
  }
  return best.move;
}
