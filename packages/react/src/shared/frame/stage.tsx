import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/use-words.ts';
import { Boundary } from './boundary.tsx';
import { Button } from './button.tsx';
import { PauseScreen } from './pause.tsx';
import { Problem } from './problem.tsx';
import { useTable } from './table.ts';
import { useIsOver } from './use-is-over.ts';

interface StageProps {
  /** Shown over the board while the game is over. */
  ending?: ReactNode;
  /** The board. The element in it with a `tabIndex` gets the focus. */
  children: ReactNode;
}

/** The board, and the screens that cover it. */
export function Stage({ ending, children }: StageProps): ReactElement {
  const { session, surface, isReadOnly } = useTable();
  const t = useWords();
  const isOver = useIsOver();
  const isHidden = useSelector(
    session.actor,
    (snapshot) => session.rules.tick !== undefined && !isReadOnly && snapshot.matches('paused'),
  );
  // A board that broke on one position gets another chance after an undo or a new game.
  const attempt = useSelector(session.actor, ({ context: { record, undone } }) =>
    [record.seed, undone.length].join(),
  );

  const explain = (error: Error, retry: () => void): ReactElement => (
    <Problem title={t('The board broke, but your game is kept')} cause={error.message}>
      <Button primary onClick={retry}>
        {t('Try again')}
      </Button>
    </Problem>
  );
  return (
    <div className="gh-stage">
      <div className="gh-surface" ref={surface} data-hidden={isHidden || undefined}>
        <Boundary fallback={explain} resetKeys={[session, attempt]}>
          {children}
        </Boundary>
      </div>
      {isHidden && <PauseScreen />}
      {isOver && !isReadOnly && ending}
    </div>
  );
}
