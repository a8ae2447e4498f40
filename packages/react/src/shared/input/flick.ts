import { directionOf, type Direction } from './direction.ts';

interface FlickOptions {
  /** How far a stroke travels, in pixels, before it counts. */
  distance: number;
  /** The silence, in milliseconds, that ends a stroke. */
  quiet: number;
}

/** Takes one small movement, and gives a direction when that makes a new stroke count. */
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
