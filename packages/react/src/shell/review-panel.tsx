import type { GameRecord } from '@games/core';
import { presentOf } from '@games/core/kit';
import {
  createRef,
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLatest, useLayoutEffect } from '../hooks.ts';
import type { ReviewDefinition } from '../review/definition.ts';
import { ReviewScreen, type StillBoard } from '../review/screen.tsx';
import { createSession } from '../runtime/create-session.ts';
import { useExpert } from '../runtime/expert.ts';
import { listenTo } from '../runtime/game-events.ts';
import type { Session } from '../runtime/session.ts';
import { GameUiContext, InputDisabledContext, useMountedGame } from '../ui/context.ts';
import { useControls } from '../ui/controls.ts';
import type { AnyGame, AnyGameDefinition, AnyPartProps } from './definition.ts';
import { AnyBoard } from './layout.tsx';

export interface ReviewPanelProps {
  game: AnyGameDefinition;
  props: AnyPartProps['props'];
  onClose: () => void;
}

/** Reviews the game that is on the board, and shows its moments on copies of that board. */
export function ReviewPanel(panel: ReviewPanelProps & { definition: ReviewDefinition }): ReactNode {
  const { game, props, definition, onClose } = panel;
  const { session, isReadOnly } = useMountedGame();
  const { rules, actor, sessionActor } = session;
  const { undo, newGame } = useControls();
  const [{ record, state }] = useState(() => presentOf(actor.getSnapshot().context));
  const expert = useExpert(session, props.expert);
  const input = useMemo(
    () => ({ rules, record, definition, expert }),
    [rules, record, definition, expert],
  );

  const close = useLatest(onClose);
  useEffect(
    () =>
      listenTo(actor, {
        replaced() {
          if (presentOf(actor.getSnapshot().context).record.moves !== record.moves) close.current();
        },
      }),
    [actor, record, close],
  );

  useEffect(() => {
    sessionActor.getSnapshot().children.replay?.send({ type: 'pause' });
  }, [sessionActor]);

  const latest = useLatest(props);
  const boardAt = useCallback(
    (shown: GameRecord): StillBoard => {
      // Its actor is never started, so nothing can move it.
      const still = createSession(game, { record: shown });
      still.motion.prefer('reduced');
      still.clock.setPaused(true);
      const key = shown.moves.length;
      return {
        state: still.actor.getSnapshot().context.state,
        render: (marks) => (
          <Board key={key} {...{ game, marks }} props={latest.current} session={still} />
        ),
      };
    },
    [game, latest],
  );

  // In place, it would end a won game that can still be played on.
  const mayBranch = !isReadOnly && undo && newGame && rules.moves(state).length === 0;
  function tryAgain(from: GameRecord): void {
    onClose();
    if (!mayBranch) {
      props.review?.onTryAgain?.(from);
      return;
    }
    actor.send({ type: 'seek', moves: from.moves.length });
    actor.send({ type: 'branch' });
  }

  if (props.expert && !expert) return null;
  return (
    <ReviewScreen
      {...{ input, boardAt }}
      onDone={props.review?.onDone}
      onTryAgain={mayBranch || props.review?.onTryAgain ? tryAgain : undefined}
    />
  );
}

interface BoardProps extends Omit<ReviewPanelProps, 'onClose'> {
  session: Session;
  marks: ReactNode;
}

/** The game's board on a session of its own, with the look that the player has chosen. */
function Board({ game, props, session, marks }: BoardProps): ReactElement {
  const outer = useMountedGame();
  const ui = useMemo(
    () => ({
      ...outer,
      session,
      surface: createRef<HTMLDivElement>(),
      isReadOnly: true,
      pageKeys: false,
      hasFocus: () => false,
    }),
    [outer, session],
  );
  const running = useMemo((): AnyGame => {
    const typed = session as unknown as AnyGame['session'];
    return { session: typed, controller: game.createController?.(typed) };
  }, [game, session]);
  useLayoutEffect(() => {
    session.showIn(outer.session.clock.view);
  }, [session, outer]);

  const { Provider } = game;
  const parts = { ...running, props };
  const board = (
    <fieldset className="gh-stage" role="none" disabled>
      <AnyBoard game={game} parts={parts} />
      {marks}
    </fieldset>
  );
  return (
    <GameUiContext.Provider value={ui}>
      <InputDisabledContext.Provider value>
        {Provider ? <Provider {...parts}>{board}</Provider> : board}
      </InputDisabledContext.Provider>
    </GameUiContext.Provider>
  );
}
