// Runs a lesson, and draws its line and its marks. tutorial.tsx fetches it.
import {
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { windowOf } from '../dom.ts';
import { useLatest, useLayoutEffect, useSelector } from '../hooks.ts';
import type { Translate } from '../i18n/translate.ts';
import {
  isMinorTick,
  tutorialMachine,
  type Device,
  type Lesson,
} from '../runtime/tutorial-machine.ts';
import { useSessionChild } from '../runtime/use-session-child.ts';
import { useMountedGame, useRootAttribute } from '../ui/context.ts';
import { useControls, type ActiveControls } from '../ui/controls.ts';
import type { AnyGame } from './definition.ts';

function deviceOf(root: Element | null): Device {
  if (root?.hasAttribute('data-gamepad')) return 'gamepad';
  const view: Partial<Window> = windowOf(root);
  return view.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keys';
}

/** From 0 to 1. A step counts from its praise on. */
function progressOf(snapshot: SnapshotFrom<typeof tutorialMachine> | undefined): number {
  if (!snapshot) return 0;
  const { index, lesson } = snapshot.context;
  return (index + Number(snapshot.matches('praising'))) / lesson.steps.length;
}

interface LessonLineProps {
  parts: AnyGame;
  create: (game: AnyGame, t: Translate, controls: ActiveControls) => Lesson;
  movesBefore: number;
  onFinish: () => void;
  /** The opening, which stands until a step has a line of its own. */
  children: ReactNode;
}

export function LessonLine(props: LessonLineProps): ReactElement {
  const { parts, create, movesBefore, children } = props;
  const { session, root, t } = useMountedGame();
  const { session: typed, controller } = parts;
  const controls = useControls();
  const input = useMemo(
    () => ({
      lesson: create({ session: typed, controller }, t, controls),
      movesBefore,
      getDevice: () => deviceOf(root),
    }),
    [create, typed, controller, t, controls, movesBefore, root],
  );
  const tutorial = useSessionChild(session, tutorialMachine, input);
  // At the first render, the session may still have the actor of the lesson before.
  const snapshot = useSelector(tutorial, (now) =>
    now?.context.lesson === input.lesson ? now : undefined,
  );
  const { steps } = input.lesson;
  // A line changes with a move, whose frame is busy enough, so it is shown just after.
  const shown = useDeferredValue(snapshot);
  const { index = 0, line } = shown?.context ?? {};
  const isPraising = shown?.matches('praising') ?? false;
  useRootAttribute('data-lesson-step', steps[index]?.id);

  // A player may go on to the next level while the last step is still being praised.
  const onFinish = useLatest(props.onFinish);
  const [isLearnt, isFinished] = [progressOf(snapshot) >= 1, snapshot?.matches('finished')];
  useEffect(() => (isLearnt ? onFinish.current : undefined), [isLearnt, onFinish]);
  useEffect(() => {
    if (isFinished) onFinish.current();
  }, [isFinished, onFinish]);

  return (
    <>
      <p data-step={steps[index]?.id} data-done={isPraising}>
        {line === undefined ? children : <span>{line}</span>}
      </p>
      <i style={{ scale: `${progressOf(shown)} 1` }} />
    </>
  );
}

/** Rings on the tiles that the step is about. */
export function LessonMarks(): ReactElement {
  const { session, surface } = useMountedGame();
  const [board, setBoard] = useState<{ width: number; height: number }>();
  const tutorial = useSelector(session.sessionActor, ({ children }) => children.tutorial) as
    ActorRefFrom<typeof tutorialMachine> | undefined;
  const step = useSelector(tutorial, (now) =>
    now?.matches('asking') ? now.context.lesson.steps[now.context.index] : undefined,
  );
  const game = useSelector(
    session.actor,
    (now) => (step?.marks && !now.matches('game-over') ? now : undefined),
    (before, now) => before === now || (!!before && !!now && isMinorTick(now, before)),
  );
  const marks = (board && game && step?.marks?.(game.context.state, board)) ?? [];

  useLayoutEffect(() => {
    const { ResizeObserver } = windowOf(surface.current);
    if (!surface.current || typeof ResizeObserver !== 'function') return undefined;
    const observer = new ResizeObserver(([entry]) => {
      setBoard(entry?.contentRect);
    });
    observer.observe(surface.current);
    return () => {
      observer.disconnect();
    };
  }, [surface]);

  return (
    <div className="gh-tutorial-marks">
      {marks.map(({ x, y, size }, index) => (
        <i key={index} style={{ fontSize: size, translate: `${x}px ${y}px` }} />
      ))}
    </div>
  );
}
