import { runChain } from '../chain/chain.ts';
import { drawsFor } from '../modes/garden.ts';
import { distance, openCells } from '../placing.ts';
import { moves, playerOf, pointsOf } from '../turn.ts';
import type { Cell, Move, Placed, State } from '../types.ts';

/** In points: what an earned draw is worth, and what a tile that takes up room costs. */
const DRAW = 4;
const CLUTTER = 1;
/** How much of the next move's worth counts now. An opponent may spoil it, or take it. */
const TRUST = { alone: 0.95, opposed: 0.5 };
/** How far from a move's changes its follow-ups are looked for. */
const NEAR = 2;
/** A sandbox can have thousands of moves, and costly ones. */
const SANDBOX = { moves: 200, steps: 10 };

interface Outcome {
  move: Move;
  points: number;
  worth: number;
  tiles: readonly Placed[];
  /** The cells that were placed on or matched. */
  cells: Cell[];
}

function tryMove(state: State, move: Move): Outcome {
  const { tiles, effects } = runChain(state, move, state.fence ? Infinity : SANDBOX.steps);
  const steps = effects.filter((effect) => effect.type === 'rewrite');
  const points = pointsOf(steps);
  const earned = state.mode === 'garden' ? drawsFor(steps.length) : 0;
  const clutter = state.fence ? tiles.length - state.tiles.length : 0;
  return {
    move,
    points,
    worth: points + DRAW * earned - CLUTTER * clutter,
    tiles,
    cells: [move, ...steps.flatMap(({ cells }) => cells)],
  };
}

/** The worth of the best move after `first`, with the tiles that are in the hand already. */
function followUp(state: State, first: Outcome, firing: readonly Move[]): number {
  const { hand } = playerOf(state);
  const held = new Set(hand.toSpliced(hand.indexOf(first.move.tile), 1));
  const next = { ...state, tiles: first.tiles };
  const open = openCells(next);
  let best = open.length === 0 ? -Infinity : -CLUTTER;

  for (const cell of open) {
    const isNear = first.cells.some((changed) => distance(changed, cell) <= NEAR);
    for (const tile of held) {
      const firedBefore = (move: Move): boolean => move.tile === tile && distance(move, cell) === 0;
      if (tile === null || !(isNear || firing.some(firedBefore))) continue;
      best = Math.max(best, tryMove(next, { tile, ...cell }).worth);
    }
  }
  return best;
}

/** Looks two placements ahead. It reads the board and the mover's hand, and never the bag. */
export function plan(state: State): Move | undefined {
  const outcomes = moves(state)
    .slice(0, SANDBOX.moves)
    .map((move) => tryMove(state, move));
  const firing = outcomes.filter(({ cells }) => cells.length > 1).map(({ move }) => move);
  const trust = state.players.length === 1 ? TRUST.alone : TRUST.opposed;
  const needed = (state.target ?? Infinity) - playerOf(state).score;

  let best = { move: outcomes[0]?.move, worth: -Infinity };
  for (const outcome of outcomes) {
    if (outcome.points >= needed) return outcome.move;
    const ahead = state.mode === 'sandbox' ? 0 : followUp(state, outcome, firing);
    const worth = outcome.worth + trust * ahead;
    if (worth > best.worth) best = { move: outcome.move, worth };
  }
  return best.move;
}
