import { isDescent, type DescentState, type Move } from '@games/dig';
import { clamp } from 'framer-motion/dom';
import { useEffect, useId, useMemo, useRef, type PointerEvent, type ReactElement } from 'react';
import {
  Canvas,
  useBest,
  useGameUi,
  useLayoutEffect,
  useRanking,
  useSelector,
  useTranslate,
} from '../../../kit/index.ts';
import type { Parts } from '../by-mode.tsx';
import { useControls } from '../controls.tsx';
import { useDigLook } from '../look.ts';
import { formatDepth } from '../text.ts';
import { Tiles } from './art.tsx';
import { COLUMNS } from './background.ts';
import { cellSizeIn, DescentScene } from './scene.ts';
import { STRATUM_DEPTH, stratumOf, topOfStratum } from './strata.ts';
import { CAUSES, describeRowsAhead, livesLeft, narrate } from './text.ts';

/** Reads the Descent in play. It gives `undefined` in the moment in which a race takes its place. */
export function useDescent<Value>(
  { actor }: Parts['session'],
  select: (state: DescentState) => Value,
): Value | undefined {
  return useSelector(actor, ({ context: { state } }) =>
    isDescent(state) ? select(state) : undefined,
  );
}

/** Renders once per game. The scene draws everything that moves. */
export function Board({ session, controller, props }: Parts): ReactElement {
  const t = useTranslate();
  const ui = useGameUi();
  const look = useDigLook(props.skin);
  const best = useBest(useRanking());
  const scene = useMemo(() => new DescentScene(session, look, best), [session, look, best]);
  const instructions = useId();
  useControls(session, controller, describeRowsAhead);
  useLayoutEffect(() => narrate(session, ui), [session, ui]);
  // Until this code came, there was no board to take the focus.
  useEffect(() => {
    if (ui.root?.matches(':focus')) ui.focusPlay();
  }, [ui]);

  return (
    <>
      <div
        className="gh-on-canvas"
        role="img"
        aria-label={t('Endless shaft, {columns} columns wide', { columns: COLUMNS })}
        aria-describedby={instructions}
        tabIndex={0}
        {...usePointing({ session, controller })}
      >
        <Canvas scene={scene} />
      </div>
      <AirMeter session={session} />
      <Banner session={session} />
      <p id={instructions} hidden>
        {t(
          'Left and right step, climb or dig, and Space digs down. B reads the rows ahead, and P pauses.',
        )}
      </p>
    </>
  );
}

type PointerHandlers = Record<
  `onPointer${'Down' | 'Move' | 'Up' | 'Leave' | 'Cancel'}`,
  (event: PointerEvent) => void
>;

/** A finger that is held on the shaft leads the player to its column, and then down. */
function usePointing({ session, controller }: Omit<Parts, 'props'>): PointerHandlers {
  const column = useRef(0);
  function point({ clientX, currentTarget }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const x = (clientX - box.left - box.width / 2) / cellSizeIn(box) + COLUMNS / 2;
    column.current = clamp(0, COLUMNS - 1, Math.floor(x));
  }
  function towards(): Move {
    const { x } = session.actor.getSnapshot().context.state.player;
    return column.current === x ? 'dig' : column.current < x ? 'left' : 'right';
  }
  const release = ({ pointerId }: PointerEvent): void => {
    controller.release(pointerId);
  };
  return {
    onPointerDown(event) {
      // A click with a mouse is how the board gets the focus, and must not start the dive.
      if (event.pointerType === 'mouse') return;
      point(event);
      controller.press(event.pointerId, towards);
    },
    onPointerMove(event) {
      if (event.pointerType !== 'mouse') point(event);
    },
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
  };
}

/** For a screen reader. The visible gauge is on the canvas. */
function AirMeter({ session }: Pick<Parts, 'session'>): ReactElement {
  const t = useTranslate();
  const air = useDescent(session, (state) => 5 * Math.ceil(state.air / 5));
  return (
    <div
      className="gh-unseen"
      role="meter"
      aria-label={t('Air')}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={air ?? 0}
    />
  );
}

/** A stratum's banner stays for this many metres. */
const BANNER_DEPTH = 18;

/** Says what took a life, or what is new in this stratum. A screen reader is told by `narrate`. */
function Banner({ session }: Pick<Parts, 'session'>): ReactElement | null {
  const t = useTranslate();
  const loss = useDescent(session, (state) => state.loss);
  const lives = useDescent(session, (state) => state.lives);
  const top = useDescent(session, ({ depth }) =>
    depth === 0 || (depth >= STRATUM_DEPTH && depth % STRATUM_DEPTH < BANNER_DEPTH)
      ? topOfStratum(depth)
      : undefined,
  );
  if (!lives) return null;
  if (loss) {
    return (
      <div className="gh-dig-banner" data-loss aria-hidden="true">
        <p>
          <b>{t(CAUSES[loss])}</b>
          <span>{livesLeft(t, lives)}</span>
        </p>
      </div>
    );
  }
  if (top === undefined) return null;
  const { name, idea, tiles } = stratumOf(top);
  return (
    <div className="gh-dig-banner" aria-hidden="true">
      <Tiles tiles={tiles.charAt(0)} />
      <p>
        <b>{top > 0 ? `${formatDepth(t, top)} · ${t(name)}` : t(name)}</b>
        <span>{t(idea)}</span>
      </p>
    </div>
  );
}
