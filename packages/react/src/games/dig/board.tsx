import {
  machine,
  rules,
  ticks,
  timeLeft,
  type Config,
  type Effect,
  type Move,
  type Power,
  type State,
} from '@games/dig';
import { lazy, useId, useMemo, type ReactElement } from 'react';
import {
  Canvas,
  defineBoard,
  formatFixed,
  isRunning,
  LazyBoundary,
  useGameUi,
  useLayoutEffect,
  useSelector,
  useTranslate,
  type BareProps,
  type BoardDefinition,
  type GameSession,
} from '../../kit/index.ts';
import { Swatch } from './art/tiles.tsx';
import { useBestRun } from './best-run.ts';
import { descentCode, useIsDescent, type Parts } from './by-mode.tsx';
import { InputController, ScreenButtons, useControls } from './controls.tsx';
import { readSkin, type SkinProps } from './custom-skin.ts';
import { useDigLook } from './look.ts';
import { RaceScene } from './scene/scene.ts';
import { depthOf, describeRowsAhead, narrate, tileName } from './text.ts';

export const board: BoardDefinition<
  State,
  Move,
  Config,
  Effect,
  typeof machine,
  InputController,
  SkinProps
> = {
  rules,
  machine,
  CanvasBoard: Board,
  Controls: ScreenButtons,
  createController: (session) => new InputController(session),
  checkProps({ skin }) {
    if (skin !== undefined) readSkin(skin);
  },
  narrate,
  sounds: () => import('./sounds.ts'),
  music: () => import('./music.ts'),
  looks: {
    load: () => import('./looks.tsx'),
    isOffered: () => true,
    replacedBy: ({ skin }) => skin && 'skin',
    findMedals: () => import('./earlier-medals.ts'),
  },
  gamepad: { keys: { a: 'Space' } },
};

export interface DigBoardProps extends BareProps<State, Move, Config, Effect>, SkinProps {}

/** The shaft alone, with its keys and its three buttons, for a game from `useGame`. */
export const DigBoard = /* @__PURE__ */ defineBoard(board);

const Rivals = /* @__PURE__ */ lazy(() => import('./rivals.tsx'));
const DescentBoard = /* @__PURE__ */ lazy(async () => ({
  default: (await descentCode.load()).Board,
}));

function Board(parts: Parts): ReactElement {
  const { session } = parts;
  const { isReadOnly } = useGameUi();
  const isDescent = useIsDescent(session);
  const isUnseen = !descentCode.use(isDescent) && isDescent && !isReadOnly;
  // Air must not run out while the shaft's code is on its way.
  const mustPause = useSelector(session.actor, (snapshot) => isUnseen && isRunning(snapshot));
  useLayoutEffect(() => {
    if (mustPause) session.setPaused(true);
  }, [session, mustPause]);

  return isDescent ? (
    <LazyBoundary>
      <DescentBoard {...parts} />
    </LazyBoundary>
  ) : (
    <RaceBoard {...parts} />
  );
}

/** Renders once per race. The scene draws everything that moves. */
function RaceBoard({ session, controller, props }: Parts): ReactElement {
  const t = useTranslate();
  const first = useSelector(
    session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  const look = useDigLook(props.skin);
  useControls(session, controller, describeRowsAhead);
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
      <LazyBoundary isQuiet>
        {props.rivals && <Rivals rivals={props.rivals} {...{ session, scene, first }} />}
      </LazyBoundary>
      <DepthMeter session={session} bottom={rows} />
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

interface SessionProps {
  session: GameSession<typeof machine>;
}

const TICKS_PER_TENTH = 6;

/** For a screen reader. The visible gauge is on the canvas. */
function DepthMeter({ session, bottom }: SessionProps & { bottom: number }): ReactElement {
  const t = useTranslate();
  const depth = useSelector(session.actor, ({ context }) => depthOf(context.state.player.y));
  return (
    <div
      className="gh-unseen"
      role="meter"
      aria-label={t('Depth')}
      aria-valuemin={1}
      aria-valuemax={bottom}
      aria-valuenow={depth}
    />
  );
}

function PowerGauge({ session, power }: SessionProps & { power: Power }): ReactElement | null {
  const t = useTranslate();
  const tenths = useSelector(session.actor, (snapshot) =>
    snapshot.matches('game-over')
      ? 0
      : Math.ceil(timeLeft(snapshot.context.state, power) / TICKS_PER_TENTH),
  );
  if (tenths === 0) return null;
  const tile = power === 'drill' ? 'D' : 'S';
  return (
    <div className="gh-dig-power" role="timer" aria-label={tileName(t, tile)} data-power={power}>
      <Swatch tiles={tile} />
      <b>{formatFixed(t, tenths / 10, 1)}</b>
      <i style={{ transform: `scaleX(${(tenths * TICKS_PER_TENTH) / ticks[power]})` }} />
    </div>
  );
}
