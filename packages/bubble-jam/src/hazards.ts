// What moves by the clock alone in the later worlds: a cannon that sails, and the wasps around it.
import { CENTRE, directionOf, FULL_TURN, pointOn, SECOND } from './field.ts';
import { termsOf, type ModeAndTime, type Terms } from './modes.ts';
import type { Point, State } from './types.ts';

/** In ticks: there and back. */
const LAP = 12 * SECOND;

const sine = (angle: number): number => directionOf(angle % FULL_TURN).y;

export function cannonAt({ sail }: Pick<Terms, 'sail'>, time: number): Point {
  if (!sail) return CENTRE;
  const [x, y, lead] = sail;
  const angle = (time * FULL_TURN) / LAP;
  return { x: CENTRE.x + x * sine(angle), y: CENTRE.y + y * sine(angle + lead) };
}

/** Where the cannon is. */
export const cannonOf = (state: ModeAndTime): Point => cannonAt(termsOf(state), state.time);

/** Whether a cannon that sails is at one end of its way. */
export const isTurning = ({ sail }: Terms, time: number): boolean =>
  sail !== undefined && time % (LAP / 2) === LAP / 4;

/** In ticks: for how long a hit drives a wasp off. */
export const WASP_AWAY = 3 * SECOND;

/**
 * Where each wasp circles, whether or not it is there just now. Every other one goes the other way
 * on a wider circle, and no two at one speed, so that the gaps between them open and close.
 */
export function waspsAt(terms: Terms, time: number): Point[] {
  const origin = cannonAt(terms, time);
  return Array.from({ length: terms.wasps ?? 0 }, (_, index) => {
    const turned = (1300 * index + (5 + index) * time) % FULL_TURN;
    const isOuter = index % 2 === 1;
    const direction = directionOf(isOuter ? FULL_TURN - turned : turned);
    return pointOn({ origin, direction }, isOuter ? 140 : 108);
  });
}

/** The same. `state.wasps` says from when each is there. */
export const waspsOf = (state: State): Point[] => waspsAt(termsOf(state), state.time);
