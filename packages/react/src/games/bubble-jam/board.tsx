import { machine, rules, type Config, type Effect, type Move, type State } from '@games/bubble-jam';
import { useId, useMemo, useRef, type ReactElement } from 'react';
import {
  Canvas,
  combineCleanups,
  defineBoard,
  EventButton,
  hasBegun,
  listenTo,
  useAnimation,
  useGameUi,
  useLayoutEffect,
  useLook,
  useSelector,
  useTranslate,
  type BareProps,
  type BoardDefinition,
  type GameSession,
  type RunningGame,
} from '../../kit/index.ts';
import { AimController, useControls } from './controls.ts';
import { isInDanger } from './danger.ts';
import { FieldScene, type Look } from './scene/scene.ts';
import { viewFor } from './scene/view.ts';
import { bannerText, goalOf, narrate, newHazardOf } from './text.ts';
import { useWorld, worldOf } from './worlds/index.ts';

export const board: BoardDefinition<State, Move, Config, Effect, typeof machine, AimController> = {
  rules,
  machine,
  CanvasBoard: Board,
  createController: (session) => new AimController(session),
  narrate,
  sounds: () => import('./sounds.ts'),
  music: () => import('./music.ts'),
  looks: { load: () => import('./looks.tsx') },
  gamepad: {
    // A thumb that rolls on the d-pad while it turns the cannon must not fire or swap.
    keys: { up: null, down: null, a: 'Enter', x: 'ArrowDown' },
    aim({ controller }, angle, field) {
      controller.point(angle - viewFor(field).turn);
    },
  },
};

export type BubbleJamBoardProps = BareProps<State, Move, Config, Effect>;

/** The field alone, with its pointer and keys, for a game from `useGame`. */
export const BubbleJamBoard = /* @__PURE__ */ defineBoard(board);

function Board({ session, controller }: RunningGame<typeof machine, AimController>): ReactElement {
  const t = useTranslate();
  const look = useLook<Look>();
  const world = useWorld(useSelector(session.actor, ({ context }) => worldOf(context.state.level)));
  const scene = useMemo(
    () => new FieldScene(session, controller, look, world),
    [session, controller, look, world],
  );
  const isWaiting = useSelector(
    session.actor,
    (snapshot) => snapshot.matches('idle') && !hasBegun(snapshot),
  );
  const isUrgent = useSelector(session.actor, ({ context }) => isInDanger(context.state));
  const field = useRef<HTMLDivElement>(null);
  const instructions = useId();
  useControls(session, controller, field);

  return (
    <>
      <div
        ref={field}
        className="gh-on-canvas gh-jam-field"
        role="img"
        aria-label={t('Field, with the cannon in the middle')}
        aria-describedby={instructions}
        tabIndex={0}
        data-urgent={isUrgent || undefined}
      >
        <Canvas scene={scene} />
      </div>
      <Banner session={session} />
      {isWaiting && <StartPanel session={session} />}
      <p id={instructions} hidden>
        {t('Left and right aim, Space fires and down swaps. B reads the chain, and P pauses.')}
      </p>
    </>
  );
}

interface SessionProps {
  session: GameSession<typeof machine>;
}

/** In milliseconds. */
const BANNER_DURATION = 1200;
const POP = ['scale(0.4)', 'scale(1.15)', 'scale(1)', 'scale(1)', 'scale(0)'];
const TIMING = { duration: BANNER_DURATION, times: [0, 0.1, 0.18, 0.9, 1] };

/** Praises a good shot. It writes its text to the DOM itself, so that React renders nothing. */
function Banner({ session: { actor, clock, motion } }: SessionProps): ReactElement {
  const banner = useRef<HTMLDivElement>(null);
  const { t } = useGameUi();
  const playAnimation = useAnimation(motion);

  useLayoutEffect(() => {
    const element = banner.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof clock.setTimeout> | undefined;
    function hide(): void {
      if (timer) clock.clearTimeout(timer);
      element?.replaceChildren();
    }
    return combineCleanups(
      listenTo(actor, {
        effects({ effects }) {
          const text = effects.map((effect) => bannerText(t, effect)).findLast(Boolean);
          if (!text) return;
          hide();
          element.textContent = text;
          timer = clock.setTimeout(hide, BANNER_DURATION);
          playAnimation((animate) => {
            animate(element, { transform: POP }, TIMING);
          });
        },
      }),
      hide,
    );
  }, [actor, clock, playAnimation, t]);

  return <div ref={banner} className="gh-jam-banner" aria-hidden="true" />;
}

/** Shows the goal, and what is new in a level. It leaves the field clickable, since a first shot starts the game too. */
function StartPanel({ session: { actor, motion } }: SessionProps): ReactElement {
  const t = useTranslate();
  const goal = useSelector(actor, ({ context }) => goalOf(t, context.state));
  const hazard = useSelector(actor, ({ context }) => newHazardOf(t, context.state));
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      motion.playDecorative((animate) => {
        animate(
          panel.current,
          { transform: ['translateY(25%) scale(0.9)', 'none'] },
          { duration: 260 },
        );
      }),
    [motion, goal],
  );

  return (
    <div ref={panel} className="gh-jam-start" data-for-play>
      {hazard && <strong>{hazard}</strong>}
      <p>{goal}</p>
      <EventButton icon="play" event={{ type: 'tick' }} primary>
        {t('Start')}
      </EventButton>
    </div>
  );
}
