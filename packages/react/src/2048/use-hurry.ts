import { useMemo, useSyncExternalStore } from 'react';
import { watch } from '../shared/game/watch.ts';
import type { Session2048 } from './session.ts';

/** In milliseconds. At this pace the next move would cut a pop off before its peak. */
const HURRIED = 160;

/** Whether the latest move came hard on the heels of the one before. */
export function useHurry(session: Session2048): boolean {
  const pace = useMemo(() => trackPace(session), [session]);
  return useSyncExternalStore(pace.subscribe, pace.isHurried, pace.isHurried);
}

function trackPace({ actor, clock }: Session2048) {
  let last = { state: actor.getSnapshot().context.state, at: -Infinity, isHurried: false };
  return {
    isHurried: () => last.isHurried,
    subscribe: (listener: () => void) =>
      watch(actor, ({ context: { state } }) => {
        if (state === last.state) return;
        last = { state, at: clock.now(), isHurried: clock.now() - last.at < HURRIED };
        listener();
      }),
  };
}
