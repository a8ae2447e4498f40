import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { isPlain, letterOf } from '../input/keys.ts';
import { useKeys } from '../input/use-keys.ts';
import { EventButton } from './event-button.tsx';
import { useTable } from './table.ts';
import { useOverlayFocus } from './use-overlay-focus.ts';

export function PauseButton(): ReactElement {
  const { actor } = useTable().session;
  const isPaused = useSelector(actor, (snapshot) => snapshot.matches('paused'));
  const isOver = useSelector(actor, (snapshot) => snapshot.matches('game-over'));
  const type = isPaused ? 'resume' : 'pause';

  useKeys((key) => {
    if (isOver || !isPlain(key) || (key.key !== 'Escape' && letterOf(key) !== 'p'))
      return undefined;
    return () => {
      if (!key.repeat) actor.send({ type });
    };
  });

  return (
    <EventButton icon="pause" event={{ type }} aria-pressed={isPaused} disabled={isOver}>
      Pause
    </EventButton>
  );
}

/** Stands in for the board of a clocked game, which must not be studied while time stands still. */
export function PauseScreen(): ReactElement {
  const screen = useOverlayFocus();

  return (
    <div ref={screen} className="gh-pause">
      <h2>Paused</h2>
      <EventButton icon="play" event={{ type: 'resume' }} primary>
        Resume
      </EventButton>
    </div>
  );
}
