import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { historyKey } from '../input/keys.ts';
import { useKeys } from '../input/use-keys.ts';
import { useWords } from '../words/use-words.ts';
import { EventButton } from './event-button.tsx';
import { PauseButton } from './pause.tsx';
import { useTable } from './table.ts';

/** Undo, redo or pause, and a new game. `New game` has no key, so that no stray one can end a game. */
export function Actions(): ReactElement {
  const t = useWords();
  const { rules, actor } = useTable().session;
  // `can` is too slow to ask at every tick, and to ask about a redo is to play its move.
  const canUndo = useSelector(actor, (snapshot) =>
    rules.tick ? snapshot.context.abandoned !== null : snapshot.can({ type: 'undo' }),
  );
  const canRedo = useSelector(
    actor,
    (snapshot) =>
      !rules.tick && (snapshot.context.undone.length > 0 || snapshot.can({ type: 'redo' })),
  );

  useKeys((key) => {
    const type = historyKey(key);
    return (
      type &&
      (() => {
        actor.send({ type });
      })
    );
  });

  return (
    <div className="gh-actions">
      <EventButton icon="undo" event={{ type: 'undo' }} disabled={!canUndo}>
        {t('Undo')}
      </EventButton>
      {rules.tick ? (
        <PauseButton />
      ) : (
        <EventButton icon="redo" event={{ type: 'redo' }} disabled={!canRedo}>
          {t('Redo')}
        </EventButton>
      )}
      <EventButton icon="plus" event={{ type: 'restart' }} primary>
        {t('New game')}
      </EventButton>
    </div>
  );
}
