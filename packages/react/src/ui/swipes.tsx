import { useContext, useEffect, type ReactElement } from 'react';
import { closest, targetOf, windowOf } from '../dom.ts';
import { useLatest } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import type { Direction } from '../input/keys.ts';
import { onDrag, onLockedPointer, onWheel } from '../input/swipes.ts';
import { combineCleanups } from '../listeners.ts';
import { Button } from './button.tsx';
import { InputDisabledContext, useMountedGame, useIsOver } from './context.ts';
import { useIsPointerLocked, useKeys } from './use-keys.ts';

/** Every way to swipe on the board: touch, mouse drag, two fingers, and a locked pointer. */
export function useSwipes(onSwipe: (direction: Direction) => void): void {
  const { root, surface, hasFocus, pageSwipes } = useMountedGame();
  const { document } = windowOf(root);
  const latest = useLatest(onSwipe);
  const isOver = useIsOver();
  const isPageTaken = !useContext(InputDisabledContext) && pageSwipes && !isOver;
  const isLocked = useIsPointerLocked();

  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const swipe = (direction: Direction): void => {
      latest.current(direction);
    };
    return combineCleanups(
      onDrag(element, swipe),
      isPageTaken ? onDrag(document.documentElement, swipe, isBesideBoard) : undefined,
      onWheel(element, hasFocus, swipe),
      onLockedPointer(element, swipe),
    );
  }, [document, surface, hasFocus, latest, isPageTaken]);

  // The end screen has buttons, which need the pointer back.
  useEffect(() => {
    if (isLocked && isOver) document.exitPointerLock();
  }, [document, isLocked, isOver]);
  // Browsers end the lock on Esc themselves, except where a page has the key, as in a kiosk.
  useKeys(({ key }) =>
    isLocked && key === 'Escape' ? document.exitPointerLock.bind(document) : undefined,
  );
}

/** A dialog needs its swipes for scrolling, and so does a game that is too cramped to fit. */
function isBesideBoard(press: PointerEvent): boolean {
  const target = targetOf(press);
  const frame = closest(target, '.gh-frame');
  const scrolls = frame && windowOf(frame).getComputedStyle(frame).overflowY === 'auto';
  return press.pointerType !== 'mouse' && !scrolls && !closest(target, 'dialog, .gh-surface');
}

/** Locks the pointer to the board, so that flicks play with no click. */
export function TrackpadButton(): ReactElement | null {
  const t = useTranslate();
  const { session, root, surface } = useMountedGame();
  const isOver = useIsOver();

  async function lock(): Promise<void> {
    try {
      await surface.current?.requestPointerLock();
    } catch {
      const { notify } = session.notices.getState();
      notify((t) =>
        t('The browser would not lock the pointer for trackpad mode. Wait a moment and try again.'),
      );
    }
  }

  if (isOver || !('exitPointerLock' in windowOf(root).document)) return null;
  return (
    <Button icon="trackpad" className="gh-for-keys" onClick={() => void lock()}>
      {t('Trackpad mode')}
    </Button>
  );
}
