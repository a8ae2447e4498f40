import type { Move } from '@games/dig';
import { useMemo } from 'react';
import { useTable } from '../shared/frame/table.ts';
import { directionKey, isLetter, isOnControl, isPlain } from '../shared/input/keys.ts';
import { useKeys } from '../shared/input/use-keys.ts';
import { useLayoutEffect } from '../shared/use-layout-effect.ts';
import { Presses } from './presses.ts';
import type { DigSession } from './session.ts';
import { readAhead } from './words.ts';

const MOVES = { left: 'left', right: 'right', down: 'dig', up: undefined } as const;

/** Takes the keys, and gives the presses, which the buttons on the screen share. */
export function useControls(session: DigSession): Presses {
  const { speech, focusPlay } = useTable();
  const presses = useMemo(() => new Presses(session), [session]);
  useLayoutEffect(() => presses.attach(), [presses]);

  useKeys((event) => {
    const snapshot = session.actor.getSnapshot();
    const direction = directionKey(event);

    const isSpace = event.key === ' ' && isPlain(event) && !isOnControl(event);

    if (direction ?? isSpace) {
      const move: Move | undefined = direction ? MOVES[direction] : 'dig';
      // The keyboard's own repeats are passed over: a held key goes at the game's pace.
      return () => {
        if (!move || event.repeat || snapshot.matches('paused')) return;
        if (isOnControl(event) && !snapshot.matches('game-over')) focusPlay();
        presses.press(event.code || event.key, move);
      };
    }
    if (!isLetter(event, 'b') || snapshot.matches('paused')) return undefined;
    return () => {
      const { say, t } = speech.getState();
      say(readAhead(t, snapshot.context.state));
    };
  });
  return presses;
}
