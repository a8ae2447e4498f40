import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { Button } from './button.tsx';
import { useMountedGame } from './context.ts';
import { useControls } from './controls.ts';
import { useIsPointerLocked } from './use-keys.ts';

/** By then the player has seen what the controls do. */
const MOVES_TO_LEARN = 8;

interface InstructionsProps {
  /** How to begin. Style sheets choose between the two. */
  touch: string;
  keys: string;
  /** What the game has to say at this moment, which comes before all else. */
  children?: ReactNode;
}

/** The one line that the player needs now. */
export function Instructions({ touch, keys, children }: InstructionsProps): ReactElement {
  const t = useTranslate();
  const { actor } = useMountedGame().session;
  const { undo, newGame } = useControls();
  const isLocked = useIsPointerLocked();
  const isLearning = useSelector(
    actor,
    ({ context }) => context.record.moves.length < MOVES_TO_LEARN,
  );
  const hasLeftGame = useSelector(
    actor,
    ({ context: { abandoned } }) => abandoned !== null && abandoned.record.moves.length > 0,
  );

  if (children) return <p className="gh-hint">{children}</p>;
  if (isLocked) return <p className="gh-hint">{t('Flick one finger to move. Esc leaves.')}</p>;
  if (hasLeftGame && undo && newGame)
    return <p className="gh-hint">{t('Undo brings your last game back.')}</p>;
  return <p className="gh-hint">{isLearning && <DeviceLine touch={touch} keys={keys} />}</p>;
}

export function DeviceLine({ touch, keys }: InstructionsProps): ReactElement {
  return (
    <>
      <span className="gh-for-touch">{touch}</span>
      <span className="gh-for-keys">{keys}</span>
    </>
  );
}

export function Notices(): ReactElement {
  const t = useTranslate();
  const { session, focusPlay } = useMountedGame();
  const { notices, dismiss } = useStore(session.notices);
  return (
    <div className="gh-notices">
      {notices.map((notice) => (
        <div key={notice(t)} className="gh-notice" role="alert">
          <p>{notice(t)}</p>
          <Button
            quiet
            icon="close"
            aria-label={t('Dismiss')}
            onClick={() => {
              dismiss(notice);
              focusPlay();
            }}
          />
        </div>
      ))}
    </div>
  );
}

export function Announcer(): ReactElement {
  const { text, count } = useStore(useMountedGame().announcement);
  // Screen readers pass over a text equal to the last, so every other one ends in a silent space.
  return (
    <div className="gh-unseen" role="status" aria-live="polite" aria-atomic="true">
      {count % 2 === 0 ? text : `${text}\u00a0`}
    </div>
  );
}
