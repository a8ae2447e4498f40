import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { historyKey } from '../input/keys.ts';
import { useKeys } from '../input/use-keys.ts';
import { EventButton } from './event-button.tsx';
import { useTable } from './table.ts';

/** Undo, redo and a new game. `New game` has no key, so that no stray one can end a game. */
export function Actions(): ReactElement {
  const { actor } = useTable().session;
  const canUndo = useSelector(actor, (snapshot) => snapshot.can({ type: 'undo' }));
  const canRedo = useSelector(
    actor,
    (snapshot) =>
      // Asking the machine would play the move, which can be costly.
      snapshot.context.undone.length > 0 || snapshot.can({ type: 'redo' }),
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
        Undo
      </EventButton>
      <EventButton icon="redo" event={{ type: 'redo' }} disabled={!canRedo}>
        Redo
      </EventButton>
      <EventButton icon="plus" event={{ type: 'restart' }} primary>
        New game
      </EventButton>
    </div>
  );
}
