import { ticks, timeLeft, type Power } from '@games/dig';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { Run } from '../runs.ts';
import type { DigProps } from '../session.ts';
import { Swatch } from '../swatch.tsx';

const TICKS_A_TENTH = 6;

interface DepthProps extends DigProps {
  bottom: number;
  run: Run | undefined;
}

const downTo = (depth: number, bottom: number) => ({
  transform: `translateY(${(100 * depth) / Math.max(bottom, 1)}%)`,
});

export function DepthGauge({ session, bottom, run }: DepthProps): ReactElement {
  const depth = useSelector(session.actor, ({ context }) => context.state.player.y);
  return (
    <div
      className="gh-dig-gauge"
      role="meter"
      aria-label="Depth"
      aria-valuemin={0}
      aria-valuemax={bottom}
      aria-valuenow={depth}
    >
      {run && <GhostDepth session={session} run={run} bottom={bottom} />}
      <div style={downTo(depth, bottom)}>
        <b>{depth}</b>
      </div>
    </div>
  );
}

function GhostDepth({
  session,
  run,
  bottom,
}: DigProps & { run: Run; bottom: number }): ReactElement {
  const depth = useSelector(
    session.actor,
    ({ context: { state } }) =>
      run.actions.findLast(({ end }) => end <= (state.time ?? 0))?.to.y ?? run.start.y,
  );
  return (
    <div style={downTo(depth, bottom)}>
      <i />
    </div>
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
