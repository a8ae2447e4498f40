import type { Colour, Point } from './types.ts';

/** The dimensions of the playing field. The cannon is at its centre, unless it sails. */
export const field = {
  width: 960,
  height: 720,
  /** A bubble's diameter. */
  bubble: 44,
  /** How far from the cannon a shot starts, and how far it flies in a tick. */
  muzzle: 48,
  shotSpeed: 20,
  /** How far a bomb reaches. */
  blast: 120,
  /** Steps along a track for each unit of the field. Whole steps make "touching" exact. */
  steps: 100,
} as const;

export const CENTRE: Point = { x: field.width / 2, y: field.height / 2 };

/** A bubble's diameter, in steps. */
export const SPAN = field.bubble * field.steps;

/** In ticks. */
export const SECOND = 60;

/** In the order in which they come into play. */
export const COLOURS: readonly Colour[] = ['R', 'G', 'B', 'Y', 'P', 'O'];

export function distance(a: Point, b: Point): number {
  const [x, y] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(x * x + y * y);
}

/** In tenths of a degree. */
export const FULL_TURN = 3600;
const QUARTER = FULL_TURN / 4;

/**
 * `Math.sin` differs between JavaScript engines, so a record would not replay everywhere. This
 * Taylor series uses only arithmetic, and is accurate to 12 places.
 */
function sine(angle: number): number {
  if (angle > 2 * QUARTER) return -sine(angle - 2 * QUARTER);
  const x = (Math.min(angle, 2 * QUARTER - angle) * Math.PI) / (2 * QUARTER);
  let sum = 1;
  for (let n = 16; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return x * sum;
}

export const directionOf = (angle: number): Point => ({
  x: sine((angle + QUARTER) % FULL_TURN),
  y: sine(angle),
});

/** The path of a shot. Its `direction` is a unit vector. */
export interface Ray {
  origin: Point;
  direction: Point;
}

export const pointOn = ({ origin, direction }: Ray, flown: number): Point => ({
  x: origin.x + direction.x * flown,
  y: origin.y + direction.y * flown,
});
