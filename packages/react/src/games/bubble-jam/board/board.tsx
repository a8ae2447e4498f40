import { machine, rules, type Config, type Effect, type Move, type State } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import { useId, useMemo, useRef, type ReactElement } from 'react';
import {
  Canvas,
  defineBoard,
  hasBegun,
  useGameUi,
  useLayoutEffect,
  useTranslate,
  type BareProps,
  type BoardDefinition,
} from '../../../kit/index.ts';
import { Gunner } from '../controls/gunner.ts';
import { followPointer } from '../controls/pointer.ts';
import { useControls } from '../controls/use-controls.ts';
import { isInDanger } from '../danger.ts';
import { narrate } from '../narration.ts';
import type { JamProps } from '../session.ts';
import { Banner } from './banner.tsx';
import { FieldScene } from './scene.ts';
import { StartPanel } from './start-panel.tsx';
import { viewFor } from './view.ts';

export const board: BoardDefinition<State, Move, Config, Effect, typeof machine, Gunner> = {
  rules,
  machine,
  CanvasBoard: Board,
  createController: (session) => new Gunner(session),
  narrate,
  sounds: () => import('../sounds.ts'),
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

function Board({ session, controller: gunner }: JamProps & { controller: Gunner }): ReactElement {
  const t = useTranslate();
  const { root } = useGameUi();
  useControls(session, gunner);
  const scene = useMemo(() => new FieldScene(session, gunner), [session, gunner]);
  const isWaiting = useSelector(
    session.actor,
    (snapshot) => snapshot.matches('idle') && !hasBegun(snapshot),
  );
  const isUrgent = useSelector(session.actor, ({ context }) => isInDanger(context.state));
  const field = useRef<HTMLDivElement>(null);
  const instructions = useId();
  useLayoutEffect(
    () => (root && field.current ? followPointer(root, field.current, gunner) : undefined),
    [root, gunner],
  );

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
