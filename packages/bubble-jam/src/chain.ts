// How bubbles move each other. These functions mutate a draft's array in place.
//
// A chain is a flat array, not the doubly linked list that is usual in this genre. A list makes
// insertion cheap, but there are three insertions a second and sixty ticks, and a tick visits every
// bubble anyway. A list's cycles also cannot be JSON, or be copied without rebuilding every link,
// and each tick must leave the previous state intact for the board to interpolate from. So the
// array is copied once a tick and walked from the rear.
//
// A gap is not stored: it is the distance between two neighbours. Distances are whole hundredths of
// a field unit, so the test for touching is exact.
import { SPAN } from './field.ts';
import type { Bubble, Colour } from './types.ts';

/** A shot takes 8 ticks to slide in. */
const GROWTH = SPAN / 8;
const PULL = { gain: 55, most: 1300 };
const RECOIL = { least: 200, friction: 30 };

export const newBubble = (id: number, colour: Colour, at: number): Bubble => ({
  id,
  colour,
  at,
  size: SPAN,
  entry: null,
  power: null,
  isSugared: false,
  pull: 0,
  recoil: 0,
  depth: 0,
});

/** Several times faster than a spread, and a tick copies every bubble. */
export function copyOf({
  id,
  colour,
  at,
  size,
  entry,
  power,
  isSugared = false,
  pull,
  recoil,
  depth,
}: Bubble): Bubble {
  return { id, colour, at, size, entry, power, isSugared, pull, recoil, depth };
}

/** 0 for two bubbles that touch, and Infinity if one is missing. */
export const gapBetween = (ahead: Bubble | undefined, behind: Bubble | undefined): number =>
  ahead && behind ? ahead.at - behind.at - (ahead.size + behind.size) / 2 : Infinity;

/** The first and last index of the touching bubbles around `index` for which `belongs` is true. */
export function stretchAround(
  bubbles: Bubble[],
  index: number,
  belongs: (bubble: Bubble) => boolean,
): [first: number, last: number] {
  const reach = (way: number): number => {
    for (let end = index; ; end += way) {
      const other = bubbles[end + way];
      const gap = way < 0 ? gapBetween(other, bubbles[end]) : gapBetween(bubbles[end], other);
      if (!other || gap > 0 || !belongs(other)) return end;
    }
  };
  return [reach(-1), reach(1)];
}

/** Moves segments backwards: those pulled by a gap or in recoil, and the rearmost by `reverse`. */
export function pullBack(bubbles: Bubble[], reverse: number): void {
  let behind: Bubble | undefined;
  let shift = 0;
  for (const bubble of bubbles.toReversed()) {
    // The bubble behind has already moved by `shift`.
    const gap = gapBetween(bubble, behind);
    if (gap > shift) {
      const isDrawn = bubble.colour === behind?.colour;
      bubble.pull = isDrawn ? Math.min(bubble.pull + PULL.gain, PULL.most) : 0;
      bubble.recoil = Math.max(bubble.recoil - RECOIL.friction, 0);
      shift = Math.min(bubble.pull + bubble.recoil + (behind ? 0 : reverse), gap);
    } else {
      bubble.pull = bubble.recoil = bubble.depth = 0;
    }
    bubble.at -= shift;
    behind = bubble;
  }
}

/** Moves the rearmost bubble forward. Each of the others moves only if the one behind pushes it. */
export function push(bubbles: Bubble[], speed: number): void {
  let behind: Bubble | undefined;
  for (const bubble of bubbles.toReversed()) {
    if (!behind) bubble.at += speed;
    if (bubble.size < SPAN) {
      bubble.size += GROWTH;
      // It grows into any gap behind it first, so that the bubble ahead need not move.
      bubble.at -= Math.min(Math.max(gapBetween(bubble, behind), 0), GROWTH / 2);
    }
    bubble.at -= Math.min(gapBetween(bubble, behind), 0);
    behind = bubble;
  }
}

/** How far the front of a chain reaches. A shot that strikes its tip does not change that. */
export const tipOf = ([front]: Bubble[]): number => (front ? front.at + front.size / 2 : 0);

/** Moves the tip back to `limit`. Each other bubble moves only if the one ahead pushes it. */
export function holdBack(bubbles: Bubble[], limit: number): void {
  let room = limit;
  for (const bubble of bubbles) {
    if (bubble.at + bubble.size / 2 <= room) return;
    bubble.at = room - bubble.size / 2;
    room -= bubble.size;
  }
}

/** Starts the recoil of the segment that holds `bubble`, in proportion to the impact. */
export function startRecoil(bubbles: Bubble[], bubble: Bubble, impact: number): void {
  const [, last] = stretchAround(bubbles, bubbles.indexOf(bubble), () => true);
  const rear = bubbles[last];
  if (rear) rear.recoil = RECOIL.least + Math.round(impact / 3);
}
