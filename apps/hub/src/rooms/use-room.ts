// Hooks that follow a room without a render for each of its events.
import { useEffect, useState } from 'react';
import type { Round } from 'rooms';
import type { Visit } from './connection.ts';

/** In milliseconds. Eight players make some fifty changes a second. */
const SAMPLE_INTERVAL = 150;

/** The round, as it was `interval` milliseconds ago at most. */
export function useLiveRound({ room }: Visit, first: Round, interval = SAMPLE_INTERVAL): Round {
  const [round, setRound] = useState(first);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function sample(): void {
      timer = undefined;
      const latest = room.getSnapshot().context.round;
      if (latest?.number === first.number) setRound(latest);
    }
    const subscription = room.subscribe(() => (timer ??= setTimeout(sample, interval)));
    sample();
    return () => {
      subscription.unsubscribe();
      clearTimeout(timer);
    };
  }, [room, first.number, interval]);
  return round;
}

/** The whole units that are left until a time on the server's clock, rounded up. */
export function useTimeLeft({ time }: Visit, until: number, unit = 1000): number {
  const [now, setNow] = useState(time);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function update(): void {
      clearTimeout(timer);
      const left = until - time();
      setNow(until - left);
      if (left > 0) timer = setTimeout(update, left % unit || unit);
    }
    update();
    // Timers stand still while a phone sleeps.
    addEventListener('visibilitychange', update);
    return () => {
      clearTimeout(timer);
      removeEventListener('visibilitychange', update);
    };
  }, [time, until, unit]);
  return Math.max(Math.ceil((until - now) / unit), 0);
}
