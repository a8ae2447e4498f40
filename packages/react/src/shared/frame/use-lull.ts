import { useEffect, useState } from 'react';
import { useTable } from './table.ts';

// In milliseconds.
const FLOURISH = 750;
const QUIET = 500;

/**
 * Whether a clocked game's end screen may come. It waits for the board's last flourish, and then
 * until the controls are quiet, so that a player who is still hammering them presses no button.
 *
 * @param controls Has the time of the latest press, on the game's clock.
 */
export function useLull(controls: { readonly latest: number }): boolean {
  const { actor, clock } = useTable().session;
  const [isCalm, setCalm] = useState(
    () => actor.getSnapshot().context.cause !== 'tick' || clock.rate === 0,
  );

  useEffect(() => {
    let timer = clock.setTimeout(function look() {
      const left = controls.latest + QUIET - clock.now();
      if (left > 0) timer = clock.setTimeout(look, left);
      else setCalm(true);
    }, FLOURISH);
    return () => {
      clock.clearTimeout(timer);
    };
  }, [clock, controls]);
  return isCalm;
}
