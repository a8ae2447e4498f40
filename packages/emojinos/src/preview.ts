// What a move would do. All of it follows from the board and the mover's hand, never from the bag.
import { prepareChain, runChain } from './chain/chain.ts';
import { EMPTY, isVariable } from './language/rule.ts';
import { parseMove } from './notation.ts';
import { isLegal, keyOf, openCells, playerOf } from './turn.ts';
import type { Cell, Move, Rewrite, State } from './types.ts';

/** A tile of the hand, and the steps of the longest chain that it can fire. */
export interface Setup {
  tile: string;
  steps: number;
}

const stepsOf = (state: State, move: Move, most?: number): Rewrite[] =>
  runChain(state, move, most).effects.filter((effect) => effect.type === 'rewrite');

/** The steps that a move would trigger, or the first `most` of them. An illegal move has none. */
export function previewChain(state: State, move: Move, most?: number): Rewrite[] {
  const placed = parseMove(move);
  return isLegal(state, placed) ? stepsOf(state, placed, most) : [];
}

/** The first step that a move would trigger, without the cost of its whole chain. */
export const preview = (state: State, move: Move): Rewrite | undefined =>
  previewChain(state, move, 1)[0];

/**
 * Computes a few milliseconds of a move's chain, and returns whether `rules.play` has none left to
 * compute. A page that calls this until then is never held by a long chain. The result is the same.
 */
export function prepareMove(state: State, move: Move): boolean {
  const placed = parseMove(move);
  return !isLegal(state, placed) || prepareChain(state, placed);
}

/**
 * The open cells that have what some rule wants on each side of a tile. No rule can fire on the
 * others, which are most, and this costs far less than a chain.
 */
export function promisingCells({ rules, tiles }: State, open: Cell[], tile: string): Cell[] {
  const fits = (wanted: string, found: string): boolean =>
    wanted === found || (isVariable(wanted) && found !== EMPTY);
  const sides = rules.flatMap(({ pattern }) =>
    pattern.flatMap((wanted, at) => {
      const pair = [pattern[at - 1], pattern[at + 1]];
      return fits(wanted, tile) ? [pair.map((side) => (side === wanted ? tile : side))] : [];
    }),
  );
  const board = new Map(tiles.map((placed) => [keyOf(placed), placed.tile]));
  const tileAt = (x: number, y: number): string => board.get(keyOf({ x, y })) ?? EMPTY;
  return open.filter(({ x, y }) => {
    const around = [tileAt(x - 1, y), tileAt(x + 1, y), tileAt(x, y - 1), tileAt(x, y + 1)];
    const isAround = (wanted?: string): boolean =>
      !wanted || around.some((found) => fits(wanted, found));
    return sides.some((pair) => pair.every(isAround));
  });
}

function longestChain(state: State, held: Iterable<string | null>): Setup {
  const open = openCells(state);
  let longest = { tile: '', steps: 0 };
  for (const tile of held) {
    if (tile === null) continue;
    const cells = promisingCells(state, open, tile);
    const steps = Math.max(...cells.map((cell) => stepsOf(state, { tile, ...cell }).length));
    if (steps > longest.steps) longest = { tile, steps };
  }
  return longest;
}

/**
 * The chain that a move in a garden would set up: one of two steps or more, which the rest of the
 * hand could fire next, and which is longer than any that it can fire now.
 */
export function previewSetup(state: State, move: Move): Setup | undefined {
  const placed = parseMove(move);
  if (state.mode !== 'garden' || !isLegal(state, placed)) return undefined;
  const { hand } = playerOf(state);
  const rest = new Set(hand.toSpliced(hand.indexOf(placed.tile), 1));
  const next = longestChain({ ...state, tiles: runChain(state, placed).tiles }, rest);
  return next.steps > 1 && next.steps > longestChain(state, rest).steps ? next : undefined;
}
