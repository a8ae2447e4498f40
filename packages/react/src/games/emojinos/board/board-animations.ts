// Only lazy modules may import this.
import { delays, type Cell, type Change, type Rewrite } from '@games/emojinos';
import { useRef, type RefObject } from 'react';
import { useLayoutEffect, type Animate } from '../../../kit/index.ts';
import { useEmojinos, useUiStore, useViewState } from '../controller.ts';
import type { ViewState } from '../view-state.ts';
import { keyOf } from './camera.ts';

/** A step with more tiles is not animated, since that would stall the page. */
export const MAX_ANIMATED = 120;

const GLIDE_DURATION = 220;
const SHAKE = [0, -0.08, 0.08, -0.05, 0].map((x) => `translateX(${x}em)`);

/** Animates the chain, the camera, and the shake of a refusal. */
export function useBoardAnimations(board: RefObject<HTMLElement | null>): void {
  const { actor, motion } = useEmojinos();
  const { phase, placement, step } = useViewState();
  const camera = useUiStore((ui) => ui.camera);
  const refusal = useUiStore((ui) => ui.refusal);
  const lastCamera = useRef(camera);

  useLayoutEffect(
    () =>
      motion.play((animate) => {
        const { pace } = actor.getSnapshot().context;
        if (board.current) animatePhase(animate, board.current, { phase, placement, step }, pace);
      }),
    [motion, actor, board, phase, placement, step],
  );

  useLayoutEffect(() => {
    const from = lastCamera.current;
    lastCamera.current = camera;
    if (!camera.glides || from === camera) return undefined;
    const percent = (axis: keyof Cell): number => (100 * (camera[axis] - from[axis])) / from.span;
    const start = `translate(${percent('x')}%, ${percent('y')}%) scale(${camera.span / from.span})`;
    return motion.playDecorative((animate) => {
      const view = board.current?.querySelector<HTMLElement>('.gh-emo-view');
      animate(
        view,
        { transform: [start, 'translate(0%, 0%) scale(1)'] },
        { duration: GLIDE_DURATION },
      );
    });
  }, [motion, board, camera]);

  useLayoutEffect(
    () =>
      motion.play((animate) => {
        const mark = refusal && board.current?.querySelector<HTMLElement>('.gh-emo-refused');
        animate(mark, { transform: SHAKE }, { duration: 260 });
      }),
    [motion, board, refusal],
  );
}

const transformOf = (x: number, y: number, scaleX: number, scaleY = scaleX): string =>
  `translate(${x}em, ${y}em) scale(${scaleX}, ${scaleY})`;
const AT_REST = transformOf(0, 0, 1);

/** Animates one phase of a chain. The board has already rendered the end of that phase. */
function animatePhase(
  animate: Animate,
  board: HTMLElement,
  { phase, placement, step }: Pick<ViewState, 'phase' | 'placement' | 'step'>,
  pace: number,
): void {
  if (phase === 'placing' && placement) {
    const transform = [transformOf(0, -0.22, 1.25), transformOf(0, 0.02, 1.04, 0.94), AT_REST];
    animate(
      tileAt(board, placement),
      { transform },
      { duration: delays.place / pace, times: [0, 0.6, 1] },
    );
  }
  if (step && step.cells.length <= MAX_ANIMATED) animateStep(animate, board, step, phase, pace);
}

const tileAt = (
  board: HTMLElement,
  cell: Cell,
  layer: 'cell' | 'leaving' = 'cell',
): HTMLElement | null => board.querySelector<HTMLElement>(`[data-${layer}="${keyOf(cell)}"] > *`);

/** Animates either half of a step: its matched tiles rise, and then they change. */
function animateStep(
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
