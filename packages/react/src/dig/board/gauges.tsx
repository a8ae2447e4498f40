import { ticks, timeLeft, type Power } from '@games/dig';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { DigProps } from '../session.ts';
import { Swatch } from '../swatch.tsx';

const TICKS_A_TENTH = 6;

/** For a screen reader. The gauge that the eye sees is on the canvas. */
export function DepthMeter({ session, bottom }: DigProps & { bottom: number }): ReactElement {
  const depth = useSelector(session.actor, ({ context }) => context.state.player.y);
  return (
    <div
      className="gh-unseen"
      role="meter"
      aria-label="Depth"
      aria-valuemin={0}
      aria-valuemax={bottom}
      aria-valuenow={depth}
    />
  );
}

export function PowerGauge({ session, power }: DigProps & { power: Power }): ReactElement | null {
  const tenths = useSelector(session.actor, (snapshot) =>
    snapshot.matches('game-over')
      ? 0
      : Math.ceil(timeLeft(snapshot.context.state, power) / TICKS_A_TENTH),
  );
  if (tenths === 0) return null;
  return (
    <div className="gh-dig-power" role="timer" aria-label={power} data-power={power}>
      <Swatch tiles={power === 'drill' ? 'D' : 'S'} />
      <b>{(tenths / 10).toFixed(1)}</b>
      <i style={{ transform: `scaleX(${(tenths * TICKS_A_TENTH) / ticks[power]})` }} />
    </div>
  );
}
