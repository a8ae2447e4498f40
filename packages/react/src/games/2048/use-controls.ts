import { rules } from '@games/2048';
import type { RefObject } from 'react';
import {
  directionKey,
  isLetter,
  listenTo,
  useAnimation,
  useGameUi,
  useKeys,
  useLayoutEffect,
  useSwipes,
} from '../../kit/index.ts';
import { nudge } from './choreography.ts';
import type { Session2048 } from './session.ts';
import { readBoard } from './words.ts';

export function useControls(
  { actor, motion, play }: Session2048,
  board: RefObject<HTMLElement | null>,
): void {
  const { say, t } = useGameUi();
  const playAnimation = useAnimation(motion);

  useSwipes(play);
  useKeys((key) => {
    const direction = directionKey(key);
    if (direction) return () => play(direction);
    if (!isLetter(key, 'b')) return undefined;
    return () => {
      say(readBoard(t, actor.getSnapshot().context.state));
    };
  });

  useLayoutEffect(
    () =>
      listenTo(actor, {
        refused({ move }) {
          const isPlaying = rules.status(actor.getSnapshot().context.state) === 'playing';
          if (!isPlaying || move === 'continue') return;
          playAnimation((animate) => {
            nudge(animate, board.current, move);
          });
        },
      }),
    [actor, board, playAnimation],
  );
}
