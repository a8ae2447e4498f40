import { listen } from '../listeners.ts';
import type { Direction } from './direction.ts';
import { createFlickReader } from './flick.ts';
import { unitOf } from './wheel-unit.ts';

/** One swipe for each two-finger stroke. While `isActive` says no, the page scrolls as usual. */
export function onWheel(
  surface: HTMLElement,
  isActive: () => boolean,
  swipe: (direction: Direction) => void,
): () => void {
  const read = createFlickReader({ distance: 30, quiet: 200 });
  return listen(surface, {
    wheel(event) {
      // A pinch arrives as a wheel event with Ctrl, and is the browser's zoom.
      if (event.ctrlKey || !isActive()) return;
      event.preventDefault();
      const unit = unitOf(event);
      // Tiles go the way that a page's content would.
      const direction = read(-event.deltaX * unit, -event.deltaY * unit, event.timeStamp);
      if (direction) swipe(direction);
    },
  });
}
