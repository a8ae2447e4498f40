// Models of people who play the Garden. They see the board, the hand, the open order and the
// previews, and never the bag or the orders to come.
import type { Random } from '@games/core/kit';
import {
  previewChain,
  previewSetup,
  rules,
  type Move,
  type Rewrite,
  type State,
} from '@games/emojinos';

export type Player = (state: State, random: Random) => Move | undefined;

export const pointsOf = (steps: Rewrite[]): number =>
  steps.reduce((sum, { points }) => sum + points, 0);

/** The points of a chain, and three more for each tile that it makes for the open order. */
function worthOf({ orders }: State, steps: Rewrite[]): number {
  const made = steps
    .flatMap(({ changes }) => changes)
    .filter(({ type, tile }) => tile === orders?.[0]?.tile && ['change', 'arrive'].includes(type));
  return pointsOf(steps) + 3 * made.length;
}

/** Looks at each move with a chance of `percent`, and at one at least. */
export function noticed(state: State, random: Random, percent: number): Move[] {
  const moves = rules.moves(state);
  const seen = moves.filter(() => random.below(100) < percent);
  return seen.length > 0 || moves.length === 0 ? seen : [random.pick(moves)];
}

/** Takes the move that `rate` puts highest of those it notices, and any one among equals. */
export const choosing =
  (rate: (state: State, move: Move, random: Random) => number, percent = 100): Player =>
  (state, random) => {
    const moves = noticed(state, random, percent);
    const ratings = moves.map((move) => rate(state, move, random));
    const most = Math.max(...ratings);
    const best = moves.filter((_, index) => ratings[index] === most);
    return best.length > 0 ? random.pick(best) : undefined;
  };

/** The position after a move, as the player can foresee it: no tile is drawn. */
const after = (state: State, move: Move): State =>
  rules.play({ ...state, bag: [], draws: 0, orders: undefined }, move)?.state ?? state;

/** Rates a move together with the best that it notices for the rest of the hand. */
const planning = (percent: number): Player =>
  choosing((state, move, random) => {
    const next = after(state, move);
    const replies = noticed(next, random, percent).map((reply) =>
      worthOf(state, previewChain(next, reply)),
    );
    return worthOf(state, previewChain(state, move)) + Math.max(0, ...replies);
  }, percent);

export const mindless = choosing(() => 0);

/** Each fires a rule whenever one can be fired, and never looks beyond that move. */
export const sparkFollowers = {
  'any spark': choosing((state, move) => previewChain(state, move, 1).length),
  'most points': choosing((state, move) => pointsOf(previewChain(state, move))),
  'longest chain': choosing((state, move) => previewChain(state, move).length),
  'points and orders': choosing((state, move) => worthOf(state, previewChain(state, move))),
} satisfies Record<string, Player>;

/** Goes by the marks alone: the longest chain, whether it fires now or is set up for next. */
export const markReader = choosing((state, move) => {
  const { length } = previewChain(state, move, 3);
  return Math.max(length, Math.min(previewSetup(state, move)?.steps ?? 0, 3) - 0.5);
}, 70);

/** Plans one move ahead, and overlooks half of the moves at each of the two. */
export const planner = planning(50);

export const keen = planning(90);
