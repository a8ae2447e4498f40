import { useRef, type RefObject } from 'react';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { useTable } from './table.ts';

/** A ref for a screen over the board. It takes the focus from the board, and gives it back. */
export function useOverlayFocus(): RefObject<HTMLDivElement | null> {
  const { hasFocus, focusPlay } = useTable();
  const screen = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = screen.current;
    if (hasFocus()) focusPlay();
    return () => {
      // The focused button is about to leave the page, and the focus would be lost with it.
      if (element?.contains(document.activeElement)) queueMicrotask(focusPlay);
    };
  }, [hasFocus, focusPlay]);

  return screen;
}
