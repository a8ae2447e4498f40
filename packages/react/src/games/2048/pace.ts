import { listenTo } from '../../kit/index.ts';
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
  let last = { at: -Infinity, isHurried: false };
  return {
    isHurried: () => last.isHurried,
    subscribe(listener) {
      function note(): void {
        last = { at: clock.now(), isHurried: clock.now() - last.at < HURRIED };
        listener?.();
      }
      return listenTo(actor, { moved: note, replaced: note });
    },
  };
}
