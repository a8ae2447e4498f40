import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { Actions } from './actions.tsx';
import { Boundary } from './boundary.tsx';
import { Button } from './button.tsx';
import { PauseScreen } from './pause.tsx';
import { Problem } from './problem.tsx';
import { useTable } from './table.ts';

interface FrameProps {
  title: ReactNode;
  scores: ReactNode;
  /** Shown beside the board, on a screen with room to spare. */
  aside?: ReactNode;
  /** A game's own parts, which its style sheet lays out. */
  parts?: ReactNode;
  /** The one line under the board. */
  hint: ReactNode;
  /** Quiet buttons that open sheets or switch modes. */
  tools: ReactNode;
  /** Shown over the board while the game is over. */
  ending: ReactNode;
  /** The board. The element in it with a `tabIndex` gets the focus. */
  children: ReactNode;
}

/** The layout of every game: the board as large as it can be, with all else around it. */
export function Frame(props: FrameProps): ReactElement {
  const { title, scores, aside, parts, hint, tools, ending, children } = props;
  const { session, surface } = useTable();
  const isOver = useSelector(session.actor, (snapshot) => snapshot.matches('game-over'));
  const isHidden = useSelector(
    session.actor,
    (snapshot) => session.rules.tick !== undefined && snapshot.matches('paused'),
  );
  // A board that broke on one position gets another chance after an undo or a new game.
  const attempt = useSelector(session.actor, ({ context: { record, undone } }) =>
    [record.seed, undone.length].join(),
  );

  return (
    <div className="gh-frame" data-clocked={session.rules.tick && ''}>
      <div className="gh-title">{title}</div>
      {scores}
      <div className="gh-stage">
        <div className="gh-surface" ref={surface} data-hidden={isHidden || undefined}>
          <Boundary fallback={brokenBoard} resetKeys={[session, attempt]}>
            {children}
          </Boundary>
        </div>
        {isHidden && <PauseScreen />}
        {isOver && ending}
      </div>
      {aside && <div className="gh-aside">{aside}</div>}
      {parts}
      {hint}
      <Actions />
      <div className="gh-tools">{tools}</div>
    </div>
  );
}

function brokenBoard(error: Error, retry: () => void): ReactElement {
  return (
    <Problem title="The board broke, but your game is kept" cause={error.message}>
      <Button primary onClick={retry}>
        Try again
      </Button>
    </Problem>
  );
}
