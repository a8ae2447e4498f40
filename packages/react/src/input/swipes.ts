import { hasPointerLock } from '../dom.ts';
import { listen } from '../listeners.ts';
import { directionOf, wheelUnit, type Direction } from './keys.ts';

/** In CSS pixels: past a tap's wobble, and short enough to feel instant. */
const THRESHOLD = 18;

/**
 * One swipe for each drag of a finger, pen or mouse, as soon as its direction is plain.
 *
 * @param accepts Whether a press may begin one. Any other is left to the browser.
 */
export function onDrag(
  surface: HTMLElement,
  swipe: (direction: Direction) => void,
  accepts: (press: PointerEvent) => boolean = () => true,
): () => void {
  let origin: PointerEvent | undefined;
  let isAccepted = true;

  function follow(event: PointerEvent): void {
    if (event.pointerId !== origin?.pointerId) return;
    const x = event.clientX - origin.clientX;
    const y = event.clientY - origin.clientY;
    if (Math.hypot(x, y) < THRESHOLD) return;
    origin = undefined;
    swipe(directionOf(x, y));
  }

  function cancel(): void {
    origin = undefined;
  }

  return listen(surface, {
    pointerdown(event) {
      isAccepted = accepts(event);
      if (!isAccepted) return;
      // A second finger makes it a pinch.
      origin = event.isPrimary && event.button === 0 ? event : undefined;
      // A locked pointer cannot be captured, and a touch is captured already.
      if (
        event.pointerType === 'mouse' &&
        event.isTrusted &&
        !surface.ownerDocument.pointerLockElement
      ) {
        surface.setPointerCapture(event.pointerId);
      }
    },
    pointermove: follow,
    pointerup(event) {
      follow(event);
      cancel();
    },
    touchmove(event) {
      // Chromium would take a flick for a fling, and the next tap for the one that stops it.
      if (isAccepted && event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    pointercancel: cancel,
    // A context menu or another window may take the `pointerup`.
    lostpointercapture: cancel,
  });
}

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
      const unit = wheelUnit(event);
      // Tiles go the way that a page's content would.
      const direction = read(-event.deltaX * unit, -event.deltaY * unit, event.timeStamp);
      if (direction) swipe(direction);
    },
  });
}

/** One swipe for each one-finger flick, while the pointer is locked to `surface`. */
export function onLockedPointer(
  surface: HTMLElement,
  swipe: (direction: Direction) => void,
): () => void {
  // A pointer has no inertia, so a short silence is enough.
  const read = createFlickReader({ distance: 36, quiet: 90 });
  return listen(surface, {
    mousemove(event) {
      if (!hasPointerLock(surface)) return;
      const direction = read(event.movementX, event.movementY, event.timeStamp);
      if (direction) swipe(direction);
    },
  });
}

interface FlickOptions {
  /** How far a stroke travels, in pixels, before it counts. */
  distance: number;
  /** The silence, in milliseconds, that ends a stroke. */
  quiet: number;
}

/** Takes one small movement, and returns a direction when that makes a new stroke count. */
export type FlickReader = (x: number, y: number, time: number) => Direction | undefined;

/** A stroke has faded once its pace is below this share of its peak. */
const FADED = 0.3;
/** A movement shorter than this, in pixels, is too slight to begin a stroke within another. */
const SLIGHT = 6;
/** One odd event may be two that the browser joined. This many in a row are the hand. */
const CONVINCING = 3;

/**
 * Finds strokes in a stream of small movements. Trackpads keep sending events after the fingers
 * lift, so a stroke ends only with silence, a turn, or a fresh push after it has faded.
 */
export function createFlickReader({ distance, quiet }: FlickOptions): FlickReader {
  let lastTime = -Infinity;
  let travel = { x: 0, y: 0 };
  let counted: { direction: Direction; peak: number; low: number; signs: number } | undefined;

  function begin(): void {
    travel = { x: 0, y: 0 };
    counted = undefined;
  }

  function isNewStroke(stroke: NonNullable<typeof counted>, x: number, y: number): boolean {
    const pace = Math.hypot(x, y);
    const hasTurned = directionOf(x, y) !== stroke.direction;
    const isPushed = stroke.low < stroke.peak * FADED && pace > stroke.low * 2.5;
    stroke.signs = pace >= SLIGHT && (hasTurned || isPushed) ? stroke.signs + 1 : 0;
    if (stroke.signs === 0) {
      stroke.low = pace > stroke.peak ? pace : Math.min(stroke.low, pace);
      stroke.peak = Math.max(stroke.peak, pace);
    }
    return stroke.signs >= CONVINCING;
  }

  return (x, y, time) => {
    if (time - lastTime > quiet) begin();
    lastTime = time;
    if (counted && !isNewStroke(counted, x, y)) return undefined;
    if (counted) begin();

    travel = { x: travel.x + x, y: travel.y + y };
    if (Math.hypot(travel.x, travel.y) < distance) return undefined;
    const pace = Math.hypot(x, y);
    counted = { direction: directionOf(travel.x, travel.y), peak: pace, low: pace, signs: 0 };
    return counted.direction;
  };
}
