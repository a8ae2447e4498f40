import { machine, rules, type Config, type Effect, type Move, type State } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useId, useMemo, type ReactElement } from 'react';
import {
  Canvas,
  defineBoard,
  useTranslate,
  type BareProps,
  type BoardDefinition,
  type PartProps,
} from '../../../kit/index.ts';
import { readSkin, type SkinProps } from '../custom-skin.ts';
import { useLook } from '../looks.ts';
import { narrate } from '../narration.ts';
import { Pad } from '../pad.tsx';
import { Presses } from '../presses.ts';
import { useBestRun } from '../use-best-run.ts';
import { useControls } from '../use-controls.ts';
import { DepthMeter, PowerGauge } from './gauges.tsx';
import { RaceScene } from './scene.ts';

export const board: BoardDefinition<
  State,
  Move,
  Config,
  Effect,
  typeof machine,
  Presses,
  SkinProps
> = {
  rules,
  machine,
  CanvasBoard: Board,
  Controls: Pad,
  createController: (session) => new Presses(session),
  checkProps({ skin }) {
    if (skin !== undefined) readSkin(skin);
  },
  narrate,
  sounds: () => import('../sounds.ts'),
  gamepad: { keys: { a: 'Space' } },
};

export interface DigBoardProps extends BareProps<State, Move, Config, Effect>, SkinProps {}

/** The shaft alone, with its keys and its three buttons, for a game from `useGame`. */
export const DigBoard = /* @__PURE__ */ defineBoard(board);

/** It renders once for a race, and the scene does the rest. */
function Board({
  session,
  controller,
  props,
}: PartProps<typeof machine, Presses, SkinProps>): ReactElement {
  const t = useTranslate();
  const first = useSelector(
    session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  const look = useLook(props.skin);
  useControls(session, controller);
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
