import { useEffect, type ReactElement } from 'react';
import { windowOf } from '../dom.ts';
import { useIsInBrowser, useLatest } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import type { Direction } from '../input/keys.ts';
import { onDrag, onLockedPointer, onWheel } from '../input/swipes.ts';
import { combineCleanups } from '../listeners.ts';
import { Button } from './button.tsx';
import { useMountedGame, useIsOver } from './context.ts';
import { useIsPointerLocked, useKeys } from './use-keys.ts';

/** Every way to swipe on the board: touch, mouse drag, two fingers, and a locked pointer. */
export function useSwipes(onSwipe: (direction: Direction) => void): void {
  const { surface, hasFocus } = useMountedGame();
  const latest = useLatest(onSwipe);

  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const swipe = (direction: Direction): void => {
      latest.current(direction);
    };
    return combineCleanups(
      onDrag(element, swipe),
      onWheel(element, hasFocus, swipe),
      onLockedPointer(element, swipe),
    );
  }, [surface, hasFocus, latest]);
}

/** Locks the pointer to the board, so that flicks play with no click. */
export function TrackpadButton(): ReactElement | null {
  const t = useTranslate();
  const { session, root, surface, focusPlay } = useMountedGame();
  const { document } = windowOf(root);
  const isLocked = useIsPointerLocked();
  const isInBrowser = useIsInBrowser();
  const isOver = useIsOver();

  // The end screen has buttons, which need the pointer back.
  useEffect(() => {
    if (isLocked && isOver) document.exitPointerLock();
  }, [document, isLocked, isOver]);

  function unlock(): void {
    document.exitPointerLock();
  }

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
