import { useSelector } from '@xstate/react';
import { useContext, type ReactElement } from 'react';
import { isRunning } from '../game/ticker.ts';
import { isPlain, letterOf } from '../input/keys.ts';
import { useKeys } from '../input/use-keys.ts';
import { useWords } from '../words/use-words.ts';
import { EventButton } from './event-button.tsx';
import { HeldContext, useTable } from './table.ts';
import { useIsOver } from './use-is-over.ts';
import { useOverlayFocus } from './use-overlay-focus.ts';

export function PauseButton(): ReactElement {
  const t = useWords();
  const { session, pageKeys } = useTable();
  const { actor } = session;
  const isPaused = useSelector(actor, (snapshot) => snapshot.matches('paused'));
  const isOver = useIsOver();
  const type = isPaused ? 'resume' : 'pause';

  useKeys((key) => {
    // In a dialog of the app's, a second Escape must close it.
    const isEscape = key.key === 'Escape' && (pageKeys || isRunning(actor.getSnapshot()));
    if (isOver || !isPlain(key) || (!isEscape && letterOf(key) !== 'p')) return undefined;
    return () => {
      if (!key.repeat) actor.send({ type });
    };
  });

  return (
    <EventButton icon="pause" event={{ type }} aria-pressed={isPaused} disabled={isOver}>
      {t('Pause')}
    </EventButton>
  );
}

/** Stands in for the board of a clocked game, which must not be studied while time stands still. */
export function PauseScreen(): ReactElement {
  const t = useWords();
  const screen = useOverlayFocus();
  const isHeld = useContext(HeldContext);

  return (
    <div ref={screen} className="gh-pause">
      <h2>{t('Paused')}</h2>
      {!isHeld && (
        <EventButton icon="play" event={{ type: 'resume' }} primary>
          {t('Resume')}
        </EventButton>
      )}
    </div>
  );
}
