import { previewChain, previewSetup, type Move, type State } from '@games/emojinos';
import type { MomentView, ReviewMoment, Translate } from '../../kit/index.ts';
import { firstCamera, isSameCell } from './board/camera.ts';
import { isForOrder } from './bot.ts';
import { Tile } from './tile.tsx';

export { evaluate } from './judge.ts';

export const startWorker = (): Worker =>
  new Worker(new URL('./review.worker.js', import.meta.url), { type: 'module' });

function outcomeOf(state: State, move: Move): { steps: number; points: number; ready: number } {
  const chain = previewChain(state, move);
  return {
    steps: chain.length,
    points: chain.reduce((sum, { points }) => sum + points, 0),
    ready: previewSetup(state, move)?.steps ?? 0,
  };
}

/** @param beaten The points of a move that this one is better than. */
function nameOf(t: Translate, state: State, move: Move, beaten = -1): string {
  const { tile } = move;
  const { steps, points, ready } = outcomeOf(state, move);
  if (ready > steps) return t('{tile}, to set up a chain of {steps}', { tile, steps: ready });
  if (points <= beaten && steps < 2) {
    if (state.mode === 'duel') return t('{tile}, to leave less', { tile });
    return isForOrder(state, move)
      ? t('{tile}, for the order', { tile })
      : t('{tile}, for a better next move', { tile });
  }
  return steps > 1
    ? t('{tile}, a chain of {steps} for {count} [point|points]', { tile, steps, count: points })
    : t('{tile}, for {count} [point|points]', { tile, count: points });
}

function costOf(t: Translate, { state, played, best, cost }: ReviewMoment<State, Move>): string {
  const [own, better] = [outcomeOf(state, played.move), outcomeOf(state, best.move)];
  const { target, players, turn } = state;
  if (target !== null && (players[turn]?.score ?? 0) + better.points >= target)
    return t('Missed the win');
  const steps = Math.max(better.steps, better.ready);
  if (steps > Math.max(1, own.steps, own.ready)) return t('Missed a chain of {steps}', { steps });
  const count = Math.max(1, Math.round(cost));
  return state.mode === 'duel' && own.points >= better.points
    ? t('Left about {count} [point|points] to take', { count })
    : t('Cost about {count} [point|points]', { count });
}

export function describe(t: Translate, moment: ReviewMoment<State, Move>): MomentView {
  const { state, played, best } = moment;
  const { x: midX, y: midY, span } = firstCamera(state);
  // Two tiles for one cell share it, corner to corner.
  const isShared = isSameCell(played.move, best.move);

  function viewOf(move: Move, corner: number, beaten?: number): MomentView['best'] {
    const { tile, x, y } = move;
    const shift = isShared ? 0.24 * corner : 0;
    return {
      text: nameOf(t, state, move, beaten),
      spoken: t('row {row}, column {column}', { row: y + 1, column: x + 1 }),
      path: [[0.5 + (x + shift - midX) / span, 0.5 + (y + shift - midY) / span]],
      piece: { node: <Tile tile={tile} />, size: (isShared ? 0.6 : 0.92) / span },
    };
  }

  const isOfTwo = state.mode === 'duel' && !state.strength;
  const cost = costOf(t, moment);
  return {
    cost: isOfTwo ? `${t('Player {number}', { number: state.turn + 1 })}: ${cost}` : cost,
    played: viewOf(played.move, -1),
    best: viewOf(best.move, 1, outcomeOf(state, played.move).points),
  };
}

export const describeTotal = (t: Translate, cost: number): string =>
  t('Mistakes cost about {count} [point|points]', { count: Math.max(1, Math.round(cost)) });
