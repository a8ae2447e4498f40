import { delays, type Cell } from '@games/emojinos';
import { useRef, type RefObject } from 'react';
import { useLayoutEffect, type Animate } from '../../kit/index.ts';
import { clamp, keyOf } from './board/camera.ts';
import { useEmojinos, useUiStore, useViewState } from './controller.ts';
import { lazyPartsIfLoaded } from './lazy.ts';
import type { ViewState } from './view-state.ts';

/** A step with more tiles is not animated, since that would stall the page. */
export const MAX_ANIMATED = 120;

const POP = ['scale(0.5)', 'scale(1.18)', 'scale(1)'];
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

export const transformOf = (x: number, y: number, scaleX: number, scaleY = scaleX): string =>
  `translate(${x}em, ${y}em) scale(${scaleX}, ${scaleY})`;
export const AT_REST = transformOf(0, 0, 1);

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
  // The first move fetches this code. A step that is shown before it has come has no motion.
  if (step && step.cells.length <= MAX_ANIMATED)
    lazyPartsIfLoaded()?.animateStep(animate, board, step, phase, pace);
}

export const tileAt = (
  board: HTMLElement,
  cell: Cell,
  layer: 'cell' | 'leaving' = 'cell',
): HTMLElement | null => board.querySelector<HTMLElement>(`[data-${layer}="${keyOf(cell)}"] > *`);

/** A ref for an element that pops each time that `value` changes. */
export function usePop<Element extends HTMLElement>(value: unknown): RefObject<Element | null> {
  const { motion } = useEmojinos();
  const element = useRef<Element>(null);
  useLayoutEffect(
    () =>
      motion.playDecorative((animate) => {
        animate(element.current, { transform: POP }, { duration: 240, times: [0, 0.6, 1] });
      }),
    [motion, value],
  );
  return element;
}

/** Scrolls a list, and nothing around it, just enough to show one of its items. */
export function scrollWithin(list: HTMLElement | null, selector: string): void {
  const item = list?.querySelector<HTMLElement>(selector);
  if (!list || !item) return;
  const { offsetLeft: x, offsetTop: y } = item;
  const left = clamp(list.scrollLeft, x + item.offsetWidth - list.clientWidth, x);
  const top = clamp(list.scrollTop, y + item.offsetHeight - list.clientHeight, y);
  if (left !== list.scrollLeft || top !== list.scrollTop) list.scrollTo({ left, top });
}
