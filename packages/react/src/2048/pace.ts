import { watch } from '../shared/game/watch.ts';
import type { Session2048 } from './session.ts';

/** In milliseconds. At this pace the next move would cut a pop off before its peak. */
const HURRIED = 160;

interface Pace {
  /** Whether the latest move came hard on the heels of the one before. */
  isHurried: () => boolean;
  /** The pace is followed only while this lasts. */
  subscribe: (listener?: () => void) => () => void;
}

export function trackPace({ actor, clock }: Session2048): Pace {
  let last = { state: actor.getSnapshot().context.state, at: -Infinity, isHurried: false };
  return {
    isHurried: () => last.isHurried,
    subscribe: (listener) =>
      watch(actor, ({ context: { state } }) => {
        if (state === last.state) return;
        last = { state, at: clock.now(), isHurried: clock.now() - last.at < HURRIED };
        listener?.();
      }),
  };
}
