import { rules, type Direction } from '@games/2048';
import type { RefObject } from 'react';
import { useTable } from '../shared/frame/table.ts';
import { directionKey, isPlain, letterOf } from '../shared/input/keys.ts';
import { useKeys } from '../shared/input/use-keys.ts';
import { useSwipes } from '../shared/input/use-swipes.ts';
import { useCue } from '../shared/motion/use-cue.ts';
import { nudge } from './choreography.ts';
import type { Session2048 } from './session.ts';
import { readBoard, STUCK } from './words.ts';

export function useControls(session: Session2048, board: RefObject<HTMLElement | null>): void {
  const { say, t } = useTable().speech.getState();
  const cue = useCue(session.motion);
  const state = () => session.actor.getSnapshot().context.state;

  function slide(direction: Direction): void {
    if (session.play(direction) || rules.status(state()) !== 'playing') return;
    cue((animate) => {
      nudge(animate, board.current, direction);
    });
    say(t(STUCK[direction]));
  }

  useSwipes(slide);
  useKeys((key) => {
    const direction = directionKey(key);
    if (direction)
      return () => {
        slide(direction);
      };
    if (isPlain(key) && letterOf(key) === 'b')
      return () => {
        say(readBoard(t, state()));
      };
    return undefined;
  });
}
