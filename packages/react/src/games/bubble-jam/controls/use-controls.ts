import { useRef } from 'react';
import {
  directionKey,
  hasBegun,
  isLetter,
  isOnControl,
  isPlain,
  listen,
  useGameUi,
  useKeys,
  useLayoutEffect,
} from '../../../kit/index.ts';
import { angleOf } from '../board/view.ts';
import type { JamSession } from '../session.ts';
import { readAim, readField } from '../words.ts';
import type { Gunner } from './gunner.ts';

/** Takes the keys. The pointer shares `gunner`. */
export function useControls(session: JamSession, gunner: Gunner): void {
  const { say, t, focusPlay } = useGameUi();
  const { actor } = session;
  /** The way that each key which is down turns the cannon, the latest last. */
  const turns = useRef(new Map<string, number>());

  useLayoutEffect(() => {
    const down = turns.current;
    return listen(window, {
      keyup({ code, key }) {
        if (!down.delete(code || key)) return;
        gunner.turn([...down.values()].at(-1) ?? 0);
        if (gunner.isTurning) return;
        say(readAim(t, actor.getSnapshot().context.state, angleOf(gunner.aim)));
      },
      // The keys that go up in another window are never heard of.
      blur() {
        down.clear();
        gunner.turn(0);
      },
    });
  }, [actor, gunner, say, t]);

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const snapshot = actor.getSnapshot();
    const direction = directionKey(event);

    const key = isPlain(event) && !isOnControl(event) ? event.key : undefined;

    if (direction === 'left' || direction === 'right') {
      return () => {
        if (isOnControl(event) && !snapshot.matches('game-over')) focusPlay();
        const way = direction === 'left' ? -1 : 1;
        turns.current.set(event.code || event.key, way);
        gunner.turn(way);
      };
    }
    if (direction === 'down') return gunner.swap.bind(gunner);
    if (key === 'Enter' && !hasBegun(snapshot)) return actor.send.bind(actor, { type: 'tick' });
    if (direction === 'up' || key === ' ' || key === 'Enter') return gunner.fire.bind(gunner);
    if (!isLetter(event, 'b')) return undefined;
    return () => {
      say(readField(t, snapshot.context.state));
    };
  }

  useKeys((event) => {
    const action = actionOf(event);
    return (
      action &&
      (() => {
        if (!event.repeat && !actor.getSnapshot().matches('paused')) action();
      })
    );
  });
}
