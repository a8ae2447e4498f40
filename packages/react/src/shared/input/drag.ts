import { listen } from '../listeners.ts';
import { directionOf, type Direction } from './direction.ts';

/** In CSS pixels: past a tap's wobble, and short enough to feel instant. */
const THRESHOLD = 18;

/** One swipe for each drag of a finger, pen or mouse, as soon as its direction is plain. */
export function onDrag(surface: HTMLElement, swipe: (direction: Direction) => void): () => void {
  let origin: PointerEvent | undefined;

  function follow(event: PointerEvent): void {
    if (event.pointerId !== origin?.pointerId) return;
    const x = event.clientX - origin.clientX;
    const y = event.clientY - origin.clientY;
    if (Math.hypot(x, y) < THRESHOLD) return;
    origin = undefined;
    swipe(directionOf(x, y));
  }

  return listen(surface, {
    pointerdown(event) {
      // A second finger makes it a pinch.
      origin = event.isPrimary && event.button === 0 ? event : undefined;
      // A locked pointer cannot be captured, and a touch is captured already.
      if (event.pointerType === 'mouse' && event.isTrusted && !document.pointerLockElement) {
        surface.setPointerCapture(event.pointerId);
      }
    },
    pointermove: follow,
    pointerup(event) {
      follow(event);
      origin = undefined;
    },
    touchmove(event) {
      // Chromium would take a flick for a fling, and the next tap for the one that stops it.
      if (event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    pointercancel() {
      origin = undefined;
    },
  });
}
