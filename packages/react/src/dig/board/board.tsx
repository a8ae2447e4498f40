import { isCovered } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useId, useMemo, type CSSProperties, type ReactElement } from 'react';
import { useStored } from '../../shared/frame/use-stored.ts';
import { paintOf } from '../art/grounds.tsx';
import { LOOK } from '../looks.ts';
import { useBestRun } from '../runs.ts';
import { refusalOf, type DigProps } from '../session.ts';
import { Atlas } from './atlas.ts';
import { Debris } from './debris.tsx';
import { Digger } from './digger.tsx';
import { Earth } from './earth.tsx';
import { DepthGauge, PowerGauge } from './gauges.tsx';
import { Ghost } from './ghost.tsx';
import { Over, placeOf, Slabs } from './slabs.tsx';
import { COLUMNS_IN_VIEW, useCamera, viewOf } from './use-camera.ts';
import { moveTo } from './use-walk.ts';

/** How many rows are drawn on each side of the player. Those above scroll away after a fall. */
const ROWS = { above: 12, below: 16 };

/** A tick renders nothing here. The board changes when an action begins or ends. */
export function Board({ session }: DigProps): ReactElement {
  const { actor } = session;
  const first = useSelector(actor, ({ context }) => context.checkpoints[0] ?? context.state);
  const state = useSelector(
    actor,
    ({ context }) => context.state,
    (a, b) => a.action === b.action && a.player === b.player,
  );
  // A refusal is shown until the next move.
  const blocked = useSelector(actor, (snapshot) => refusalOf(snapshot)?.move === 'dig');
  const [{ skin, ground }] = useStored(LOOK);
  const run = useBestRun(session);
  const atlas = useMemo(() => new Atlas(first.shaft), [first]);
  const instructions = useId();

  const { shaft, action } = state;
  const cell = action?.to ?? state.player;
  const [rows, columns] = [shaft.length, shaft[0]?.length ?? 0];
  const view = viewOf(cell, columns);
  const world = useCamera(view, action);
  const under = shaft[cell.y]?.[cell.x] !== '.' && cell.y < rows - 1 ? atlas.at(cell) : undefined;
  const covered = isCovered(shaft, cell);
  const size = {
    '--rows': rows,
    '--columns': columns,
    '--shown': Math.min(columns, COLUMNS_IN_VIEW),
  };

  return (
    <div className="gh-dig-board" style={{ ...paintOf(ground), ...size } as CSSProperties}>
      <div
        className="gh-dig-view"
        role="img"
        aria-label={`Shaft, ${columns} columns by ${rows} rows`}
        aria-describedby={instructions}
        tabIndex={0}
      >
        <div ref={world} className="gh-dig-world" style={{ transform: moveTo(view) }}>
          <div className="gh-dig-ground">
            <Earth ground={ground} rows={rows} columns={columns} />
            <Slabs
              atlas={atlas}
              shaft={shaft}
              from={{ x: cell.x - COLUMNS_IN_VIEW, y: cell.y - ROWS.above }}
              to={{ x: Math.min(cell.x + COLUMNS_IN_VIEW, columns - 1), y: cell.y + ROWS.below }}
            />
          </div>
          {under && (
            <Over
              slab={under}
              className={covered ? 'gh-dig-outline gh-dig-covered' : 'gh-dig-outline'}
            >
              <path d={under.outline} />
            </Over>
          )}
          <Debris session={session} atlas={atlas} />
          {blocked && covered && (
            <div className="gh-dig-blocker" style={placeOf({ x: cell.x, y: cell.y - 1 })} />
          )}
          {run && <Ghost session={session} run={run} skin={skin} />}
          <Digger session={session} skin={skin} action={action} cell={cell} />
        </div>
      </div>
      <DepthGauge session={session} depth={cell.y} bottom={rows - 1} run={run} />
      <div className="gh-dig-powers">
        <PowerGauge session={session} power="drill" />
        <PowerGauge session={session} power="shield" />
      </div>
      <p id={instructions} hidden>
        Left and right step, and Space digs. B reads the rows ahead, and P pauses.
      </p>
    </div>
  );
}
