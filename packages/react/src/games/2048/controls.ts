import { rules, type machine } from '@games/2048';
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
  type GameSession,
} from '../../kit/index.ts';
import { nudge } from './animation.tsx';
import { describeBoard } from './text.ts';

export function useBoardInput(
  { actor, motion, play }: GameSession<typeof machine>,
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
      say(describeBoard(t, actor.getSnapshot().context.state));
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
