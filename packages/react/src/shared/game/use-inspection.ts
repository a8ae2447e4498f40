import type { GameActor } from '@games/core/kit';
import { useEffect, useRef } from 'react';
import { toObserver, type InspectionEvent } from 'xstate';
import { useLatest } from '../use-latest.ts';
import type { GameOptions } from './options.ts';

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
    const subscription = actor.system.inspect(withoutIdleTicks(actor, forward));
    return () => {
      subscription.unsubscribe();
    };
  }, [actor, isInspected, latest]);
}

type Inspect = (event: InspectionEvent) => void;

/** Passes on a tick only if something came of it, which is known at its end. */
function withoutIdleTicks(actor: GameActor, forward: Inspect): Inspect {
  let before = actor.getSnapshot();
  let held: InspectionEvent[] = [];

  return (event) => {
    const isTick = 'event' in event && event.event.type === 'tick';
    if (isTick || held.length > 0) held.push(event);
    else forward(event);
    if (event.type !== '@xstate.snapshot') return;

    const [now, events] = [actor.getSnapshot(), held];
    const isIdle =
      now.matches(before.value) &&
      events.every((each) => !('event' in each) || each.event.type === 'tick');
    [before, held] = [now, []];
    if (!isIdle) for (const each of events) forward(each);
  };
}
