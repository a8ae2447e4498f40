import { useSelector } from '@xstate/react';
import { useId, useMemo, type ReactElement } from 'react';
import { Canvas } from '../../shared/canvas/canvas.tsx';
import { useStored } from '../../shared/frame/use-stored.ts';
import { LOOK } from '../looks.ts';
import { useBestRun } from '../runs.ts';
import type { DigProps } from '../session.ts';
import { DepthMeter, PowerGauge } from './gauges.tsx';
import { RaceScene } from './scene.ts';

/** It renders once for a race, and the scene does the rest. */
export function Board({ session }: DigProps): ReactElement {
  const first = useSelector(
    session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  const [look] = useStored(LOOK);
  const run = useBestRun(session);
  const scene = useMemo(
    () => new RaceScene(session, first, look, run),
    [session, first, look, run],
  );
  const instructions = useId();
  const [rows, columns] = [first.shaft.length, first.shaft[0]?.length ?? 0];

  return (
    <>
      <div
        className="gh-on-canvas"
        role="img"
        aria-label={`Shaft, ${columns} columns by ${rows} rows${run ? ', with your ghost' : ''}`}
        aria-describedby={instructions}
        tabIndex={0}
      >
        <Canvas scene={scene} />
      </div>
      <DepthMeter session={session} bottom={rows - 1} />
      <div className="gh-dig-powers">
        <PowerGauge session={session} power="drill" />
        <PowerGauge session={session} power="shield" />
      </div>
      <p id={instructions} hidden>
        Left and right step, and Space digs. B reads the rows ahead, and P pauses.
      </p>
    </>
  );
}
