import type { Move, State } from '@games/2048';
import { phrase, type MomentView, type ReviewMoment, type Translate } from '../../kit/index.ts';

export { evaluate } from '@games/2048/bot';

export const startWorker = (): Worker =>
  new Worker(new URL('./review.worker.js', import.meta.url), { type: 'module' });

const SLIDES = {
  left: { name: phrase('slide left'), x: -1, y: 0 },
  right: { name: phrase('slide right'), x: 1, y: 0 },
  up: { name: phrase('slide up'), x: 0, y: -1 },
  down: { name: phrase('slide down'), x: 0, y: 1 },
};

export function describe(t: Translate, moment: ReviewMoment<State, Move>): MomentView {
  const { state, played, best, cost } = moment;
  // An arrow runs between two rows, where it hides no number.
  const gap = 0.02 + (0.96 * Math.floor(state.size / 2)) / state.size;

  function viewOf(move: Move): MomentView['best'] {
    if (move === 'continue') return { text: t('Keep going') };
    const { name, x, y } = SLIDES[move];
    const pointAt = (far: number): [number, number] => [
      x ? 0.5 + x * far : gap,
      y ? 0.5 + y * far : gap,
    ];
    return { text: t(name), path: [pointAt(0.24), pointAt(0.5)] };
  }

  const risk = Math.max((100 * cost) / best.value, 0.1);
  const percent = Number(risk.toFixed(risk < 10 ? 1 : 0));
  return {
    cost: t('{percent}% more risk of losing', { percent }),
    played: viewOf(played.move),
    best: viewOf(best.move),
  };
}
