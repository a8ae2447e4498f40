import { useRef, type RefObject } from 'react';
import { useLayoutEffect } from '../../../kit/index.ts';
import { useDesk, useEmojinos, useScene } from '../desk/game.ts';
import { choreograph } from './choreography.ts';

const GLIDE = 220;
const SHAKE = [0, -0.08, 0.08, -0.05, 0].map((x) => `translateX(${x}em)`);

/** Plays all that moves on the board: the chain, the view, and the shake of a refusal. */
export function useMovement(board: RefObject<HTMLElement | null>): void {
  const { actor } = useEmojinos();
  const { motion } = useEmojinos();
  const { phase, placement, step } = useScene();
  const camera = useDesk((desk) => desk.camera);
  const refusal = useDesk((desk) => desk.refusal);
  const lastCamera = useRef(camera);

  useLayoutEffect(
    () =>
      motion.play((animate) => {
        const { pace } = actor.getSnapshot().context;
        if (board.current) choreograph(animate, board.current, { phase, placement, step }, pace);
      }),
    [motion, actor, board, phase, placement, step],
  );

  useLayoutEffect(() => {
    const from = lastCamera.current;
    lastCamera.current = camera;
    if (!camera.glides || from === camera) return undefined;
    const [x, y] = [camera.x - from.x, camera.y - from.y].map((way) => (100 * way) / from.span);
    const was = `translate(${x ?? 0}%, ${y ?? 0}%) scale(${camera.span / from.span})`;
    return motion.playDecorative((animate) => {
      const view = board.current?.querySelector<HTMLElement>('.gh-emo-view');
      animate(view, { transform: [was, 'translate(0%, 0%) scale(1)'] }, { duration: GLIDE });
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
