import { CANNON } from './field.ts';
import type { Point } from './types.ts';

/** In tenths of a degree. */
export const FULL_TURN = 3600;
const QUARTER = FULL_TURN / 4;

/** `Math.sin` differs between engines. This series does not, and is right to 12 places. */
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

/** The point that lies some way from the cannon, in a direction. */
export const outward = (direction: Point, flown: number): Point => ({
  x: CANNON.x + direction.x * flown,
  y: CANNON.y + direction.y * flown,
});
