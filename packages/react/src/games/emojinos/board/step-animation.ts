// Only lazy modules may import this.
import { delays, type Change, type Rewrite } from '@games/emojinos';
import type { Animate } from '../../../kit/index.ts';
import { AT_REST, tileAt, transformOf } from '../animations.ts';
import type { ViewState } from '../view-state.ts';

/** Animates either half of a step: its matched tiles rise, and then they change. */
export function animateStep(
  animate: Animate,
  board: HTMLElement,
  step: Rewrite,
  phase: ViewState['phase'],
  pace: number,
): void {
  if (phase === 'replaced') animateChanges(animate, board, step.changes, pace);
  if (phase !== 'matched') return;
  const transform = [AT_REST, transformOf(0, -0.06, 1.1), AT_REST];
  for (const cell of step.cells) {
    animate(tileAt(board, cell), { transform }, { duration: delays.flash / pace });
  }
}

function animateChanges(
  animate: Animate,
  board: HTMLElement,
  changes: readonly Change[],
  pace: number,
): void {
  const duration = delays.replace / pace;
  const half = duration / 2;
  const results = changes.filter(({ type }) => type === 'change');

  for (const change of changes) {
    const [tile, leaving] = [tileAt(board, change), tileAt(board, change, 'leaving')];
    if (change.type === 'move') {
      const [x, y] = [change.from.x - change.x, change.from.y - change.y];
      const transform = [transformOf(x, y, 1), transformOf(x / 2, y / 2 - 0.3, 1.15), AT_REST];
      animate(tile, { transform }, { duration, ease: 'linear' });
    } else if (change.type === 'remove') {
      // It shrinks towards a nearby tile that the step changed.
      const to = results.find(({ x, y }) => Math.hypot(x - change.x, y - change.y) <= 2) ?? change;
      const transform = [AT_REST, transformOf((to.x - change.x) * 0.7, (to.y - change.y) * 0.7, 0)];
      animate(leaving, { transform }, { duration: duration * 0.7, ease: 'easeIn' });
    } else if (change.type === 'change') {
      const edgeOn = transformOf(0, -0.1, 0, 1.15);
      animate(leaving, { transform: [AT_REST, edgeOn] }, { duration: half, ease: 'easeIn' });
      animate(tile, { transform: [edgeOn, AT_REST] }, { duration: half, delay: half });
    } else {
      const transform = [transformOf(0, 0, 0), transformOf(0, 0, 1.15), AT_REST];
      animate(tile, { transform }, { duration: half * 1.4, delay: half * 0.6, times: [0, 0.7, 1] });
    }
  }

  const rise = [transformOf(0, 0, 0), transformOf(0, -0.3, 1), transformOf(0, -0.45, 1)];
  const timing = { duration: duration + delays.rest / pace, times: [0, 0.4, 1] };
  animate(board.querySelector<HTMLElement>('.gh-emo-points'), { transform: rise }, timing);
}
