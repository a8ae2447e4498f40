import { rules, type Direction } from '@games/2048';
import { useRef, type RefObject } from 'react';
import { useTable } from '../shared/frame/table.ts';
import { directionKey, isLetter } from '../shared/input/keys.ts';
import { useKeys } from '../shared/input/use-keys.ts';
import { useSwipes } from '../shared/input/use-swipes.ts';
import { useCue } from '../shared/motion/use-cue.ts';
import { nudge } from './choreography.ts';
import type { Session2048 } from './session.ts';
import { readBoard, STUCK } from './words.ts';

/** Holds the listener for a slide that changes nothing, which leaves no trace in the machine. */
export type Refusals = RefObject<(() => void) | null>;

export function useControls(session: Session2048, board: RefObject<HTMLElement | null>): Refusals {
  const { say, t } = useTable().speech.getState();
  const cue = useCue(session.motion);
  const refusals: Refusals = useRef(null);
  const state = () => session.actor.getSnapshot().context.state;

  function slide(direction: Direction): void {
    if (session.play(direction) || rules.status(state()) !== 'playing') return;
    cue((animate) => {
      nudge(animate, board.current, direction);
    });
    say(t(STUCK[direction]));
    refusals.current?.();
  }

  useSwipes(slide);
  useKeys((key) => {
    const direction = directionKey(key);
    if (direction)
      return () => {
        slide(direction);
      };
    if (isLetter(key, 'b'))
      return () => {
        say(readBoard(t, state()));
      };
    return undefined;
  });
  return refusals;
}
