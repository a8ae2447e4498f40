import { ticks, timeLeft, type Power } from '@games/dig';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import type { SessionProps } from '../session.ts';
import { Swatch } from '../swatch.tsx';
import { nameOf } from '../words.ts';

const TICKS_A_TENTH = 6;

/** For a screen reader. The gauge that the eye sees is on the canvas. */
export function DepthMeter({ session, bottom }: SessionProps & { bottom: number }): ReactElement {
  const t = useTranslate();
  const depth = useSelector(session.actor, ({ context }) => context.state.player.y);
  return (
    <div
      className="gh-unseen"
      role="meter"
      aria-label={t('Depth')}
      aria-valuemin={0}
      aria-valuemax={bottom}
      aria-valuenow={depth}
    />
  );
}

export function PowerGauge({
  session,
  power,
}: SessionProps & { power: Power }): ReactElement | null {
  const t = useTranslate();
  const tenths = useSelector(session.actor, (snapshot) =>
    snapshot.matches('game-over')
      ? 0
      : Math.ceil(timeLeft(snapshot.context.state, power) / TICKS_A_TENTH),
  );
  if (tenths === 0) return null;
  const tile = power === 'drill' ? 'D' : 'S';
  return (
    <div className="gh-dig-power" role="timer" aria-label={nameOf(t, tile)} data-power={power}>
      <Swatch tiles={tile} />
      <b>{(tenths / 10).toFixed(1)}</b>
      <i style={{ transform: `scaleX(${(tenths * TICKS_A_TENTH) / ticks[power]})` }} />
    </div>
  );
}
