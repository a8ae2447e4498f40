import { useSelector } from '@xstate/react';
import { useId, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useStored } from '../../shared/frame/use-stored.ts';
import { paintOf } from '../art/grounds.tsx';
import { LOOK } from '../looks.ts';
import { useBestRun } from '../runs.ts';
import type { DigProps } from '../session.ts';
import { COLUMNS_IN_VIEW } from './camera.ts';
import { Digger, Poses } from './digger.tsx';
import { direct } from './director.ts';
import { Earth } from './earth.tsx';
import { DepthGauge, PowerGauge } from './gauges.tsx';

/** It renders once for a race, and the director does the rest. */
export function Board({ session }: DigProps): ReactElement {
  const first = useSelector(
    session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  const [{ skin, ground }] = useStored(LOOK);
  const run = useBestRun(session);
  const instructions = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const earth = useRef<HTMLDivElement>(null);
  const digger = useRef<HTMLDivElement>(null);
  const ghost = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const box = earth.current?.parentElement;
    if (!box || !canvas.current || !earth.current || !digger.current) return undefined;
    const stage = {
      box,
      canvas: canvas.current,
      earth: earth.current,
      digger: digger.current,
      ghost: ghost.current,
    };
    return direct(session, stage, first, run);
  }, [session, first, run]);

  const [rows, columns] = [first.shaft.length, first.shaft[0]?.length ?? 0];
  const size = {
    '--rows': rows,
    '--columns': columns,
    '--shown': Math.min(columns, COLUMNS_IN_VIEW),
  };

  return (
    <>
      <div className="gh-dig-board" style={{ ...paintOf(ground), ...size }}>
        <div
          className="gh-dig-view"
          role="img"
          aria-label={`Shaft, ${columns} columns by ${rows} rows`}
          aria-describedby={instructions}
          tabIndex={0}
        >
          <div ref={earth} className="gh-dig-world">
            <Earth ground={ground} rows={rows} columns={columns} />
            <canvas ref={canvas} />
          </div>
          {run && (
            <div ref={ghost} className="gh-dig-figure gh-dig-ghost">
              <Poses skin={skin} />
            </div>
          )}
          <div ref={digger} className="gh-dig-figure">
            <Digger session={session} skin={skin} />
          </div>
        </div>
        <DepthGauge session={session} bottom={rows - 1} run={run} />
        <div className="gh-dig-powers">
          <PowerGauge session={session} power="drill" />
          <PowerGauge session={session} power="shield" />
        </div>
        <p id={instructions} hidden>
          Left and right step, and Space digs. B reads the rows ahead, and P pauses.
        </p>
      </div>
      <div className="gh-dig-corners">
        <i />
        <i />
        <i />
        <i />
      </div>
    </>
  );
}
