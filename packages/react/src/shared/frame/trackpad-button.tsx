import { useEffect, type ReactElement } from 'react';
import { useKeys } from '../input/use-keys.ts';
import { useIsPointerLocked } from '../input/use-pointer-lock.ts';
import { useIsInBrowser } from '../use-is-in-browser.ts';
import { useWords } from '../words/use-words.ts';
import { Button } from './button.tsx';
import { useTable } from './table.ts';
import { useIsOver } from './use-is-over.ts';

function unlock(): void {
  document.exitPointerLock();
}

/** Locks the pointer to the board, so that flicks play with no click. */
export function TrackpadButton(): ReactElement | null {
  const t = useWords();
  const { session, surface, focusPlay } = useTable();
  const isLocked = useIsPointerLocked();
  const isInBrowser = useIsInBrowser();
  const isOver = useIsOver();

  // The end screen has buttons, which need the pointer back.
  useEffect(() => {
    if (isLocked && isOver) unlock();
  }, [isLocked, isOver]);

  // Browsers end the lock on Esc themselves, except where a page has the key, as in a kiosk.
  useKeys(({ key }) => (isLocked && key === 'Escape' ? unlock : undefined));

  async function toggle(): Promise<void> {
    focusPlay();
    if (isLocked) {
      unlock();
      return;
    }
    try {
      await surface.current?.requestPointerLock();
    } catch {
      const { notify } = session.notices.getState();
      notify((t) =>
        t('The browser would not lock the pointer for trackpad mode. Wait a moment and try again.'),
      );
    }
  }

  if (isInBrowser && !('exitPointerLock' in document)) return null;
  return (
    <Button
      quiet
      icon="trackpad"
      className="gh-for-keys"
      aria-label={t('Trackpad mode')}
      aria-pressed={isLocked}
      disabled={isOver}
      onClick={() => void toggle()}
    >
      {t('Trackpad')}
    </Button>
  );
}
