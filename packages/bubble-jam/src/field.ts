import type { Colour, Point } from './types.ts';

/** The measures of the field, whose middle is the cannon. */
export const field = {
  width: 960,
  height: 720,
  /** A bubble's diameter. */
  bubble: 44,
  /** How far from the middle a shot starts, and how far it flies in a tick. */
  muzzle: 48,
  shotSpeed: 20,
  /** How far a bomb reaches. */
  blast: 120,
  /** Steps along a track for each unit of the field. Whole steps make "touching" exact. */
  steps: 100,
} as const;

export const CANNON: Point = { x: field.width / 2, y: field.height / 2 };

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
