import { useEffect } from 'react';
import { useTable } from '../frame/table.ts';
import { together } from '../listeners.ts';
import { useLatest } from '../use-latest.ts';
import type { Direction } from './direction.ts';
import { onDrag } from './drag.ts';
import { onLockedPointer } from './locked-pointer.ts';
import { onWheel } from './wheel.ts';

/** Every way to swipe on the board: touch, mouse drag, two fingers, and a locked pointer. */
export function useSwipes(onSwipe: (direction: Direction) => void): void {
  const { surface, hasFocus } = useTable();
  const latest = useLatest(onSwipe);

  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const swipe = (direction: Direction): void => {
      latest.current(direction);
    };
    return together(
      onDrag(element, swipe),
      onWheel(element, hasFocus, swipe),
      onLockedPointer(element, swipe),
    );
  }, [surface, hasFocus, latest]);
}
