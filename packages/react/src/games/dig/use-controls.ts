import type { Move } from '@games/dig';
import {
  directionKey,
  isLetter,
  isOnControl,
  isPlain,
  useGameUi,
  useKeys,
  useLayoutEffect,
} from '../../kit/index.ts';
import type { Presses } from './presses.ts';
import type { DigSession } from './session.ts';
import { readAhead } from './words.ts';

const MOVES = { left: 'left', right: 'right', down: 'dig', up: undefined } as const;

/** Takes the keys. The buttons on the screen share `presses`. */
export function useControls(session: DigSession, presses: Presses): void {
  const { say, t, focusPlay } = useGameUi();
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
      say(readAhead(t, snapshot.context.state));
    };
  });
}
