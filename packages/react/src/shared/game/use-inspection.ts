import type { GameActor } from '@games/core/kit';
import { useEffect, useRef } from 'react';
import { toObserver, type InspectionEvent } from 'xstate';
import { useLatest } from '../use-latest.ts';
import type { GameOptions } from './session.ts';

/**
 * Connects an inspector to a running actor. Handing it to `createActor` would be too early:
 * StrictMode makes two actors and keeps one, and an inspector may be opened in mid-game.
 */
export function useInspection(actor: GameActor, inspect: GameOptions['inspect']): void {
  const latest = useLatest(inspect);
  const introduced = useRef<GameActor>(undefined);
  const isInspected = inspect !== undefined;

  useEffect(() => {
    if (!isInspected) {
      introduced.current = undefined;
      return undefined;
    }
    const forward = (event: InspectionEvent): void => {
      toObserver(latest.current).next?.(event);
    };
    if (introduced.current !== actor) {
      introduced.current = actor;
      const about = { actorRef: actor.ref, rootId: actor.sessionId };
      const snapshot = actor.getSnapshot();
      forward({ ...about, type: '@xstate.actor' });
      forward({ ...about, type: '@xstate.snapshot', event: { type: 'xstate.init' }, snapshot });
    }
    const subscription = actor.system.inspect(forward);
    return () => {
      subscription.unsubscribe();
    };
  }, [actor, isInspected, latest]);
}
