import { useSelector } from '@xstate/react';
import { useId, useMemo, type ReactElement } from 'react';
import { Canvas } from '../../shared/canvas/canvas.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useArcade } from '../../shared/use-arcade.ts';
import { useLayoutEffect } from '../../shared/use-layout-effect.ts';
import { useWords } from '../../shared/words/use-words.ts';
import type { SkinProps } from '../custom-skin.ts';
import { useLook } from '../looks.ts';
import { narrate } from '../narration.ts';
import type { PartProps } from '../session.ts';
import { useBestRun } from '../use-best-run.ts';
import { DepthMeter, PowerGauge } from './gauges.tsx';
import { RaceScene } from './scene.ts';

const loadArcade = () => import('../arcade.ts');

/** It renders once for a race, and the scene does the rest. */
export function Board({ session, skin }: PartProps & SkinProps): ReactElement {
  const t = useWords();
  const first = useSelector(
    session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  const look = useLook(skin);
  const { speech } = useTable();
  useLayoutEffect(() => narrate(session, speech.getState()), [session, speech]);
  useArcade(loadArcade, session);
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
        aria-label={
          run
            ? t('Shaft, {columns} columns by {rows} rows, with a ghost', { columns, rows })
            : t('Shaft, {columns} columns by {rows} rows', { columns, rows })
        }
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
        {t('Left and right step, and Space digs. B reads the rows ahead, and P pauses.')}
      </p>
    </>
  );
}
