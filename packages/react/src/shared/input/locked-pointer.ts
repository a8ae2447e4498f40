import { listen } from '../listeners.ts';
import type { Direction } from './direction.ts';
import { createFlickReader } from './flick.ts';

/** One swipe for each one-finger flick, while the pointer is locked to `surface`. */
export function onLockedPointer(
  surface: HTMLElement,
  swipe: (direction: Direction) => void,
): () => void {
  // A pointer has no inertia, so a short silence is enough.
  const read = createFlickReader({ distance: 36, quiet: 90 });
  return listen(surface, {
    mousemove(event) {
      if (document.pointerLockElement !== surface) return;
      const direction = read(event.movementX, event.movementY, event.timeStamp);
      if (direction) swipe(direction);
    },
  });
}
