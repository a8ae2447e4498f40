import { useEffect, useState } from 'react';

const MINUTE = 60_000;

/** The time, renewed as each minute begins, and when the page is shown again after its timers slept. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function schedule(): void {
      timer = setTimeout(update, MINUTE - (Date.now() % MINUTE));
    }
    function update(): void {
      clearTimeout(timer);
      setNow(Date.now());
      schedule();
    }
    schedule();
    addEventListener('visibilitychange', update);
    return () => {
      clearTimeout(timer);
      removeEventListener('visibilitychange', update);
    };
  }, []);
  return now;
}
