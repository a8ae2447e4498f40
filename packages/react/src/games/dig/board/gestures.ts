import type { Effect } from '@games/dig';
import { easeOut, spring } from 'framer-motion/dom';
import { TICK } from '../../../kit/index.ts';

/** How a body is shifted, in cells, and how flat it is: above 0 squashed, and below 0 stretched. */
export interface Strain {
  x?: number;
  y?: number;
  squash?: number;
}

export interface Gesture {
  /** In milliseconds. */
  lasts: number;
  at: (age: number) => Strain;
}

/** Goes to and fro once in `period`, and dies away by the end. */
const wobble = (age: number, period: number, lasts: number): number =>
  Math.sin((2 * Math.PI * age) / period) * (1 - age / lasts);

/** A squash that springs back, and overshoots a little. */
function rebound(squash: number): (age: number) => number {
  const motion = spring({ keyframes: [squash, 0], stiffness: 900, damping: 26, restDelta: 0.001 });
  return (age) => motion.next(age).value;
}

export const shake = (lasts = 240): Gesture => ({
  lasts,
  at: (age) => ({ x: 0.14 * wobble(age, 100, lasts) }),
});

/** @param strain How the body is as the effect comes. A landing's squash lasts into the next dig. */
export function gestureFor(effect: Effect, strain: Strain): Gesture | undefined {
  switch (effect.type) {
    case 'dig':
    case 'crack': {
      const lasts = effect.ticks * TICK;
      const squash = rebound(Math.max(strain.squash ?? 0, 0.16));
      return { lasts, at: (age) => ({ y: 0.07 * wobble(age, 66, lasts), squash: squash(age) }) };
    }
    case 'fall': {
      const lasts = effect.ticks * TICK;
      return { lasts, at: (age) => ({ squash: -0.16 * easeOut(age / lasts) }) };
    }
    case 'land': {
      // The longer the fall, the flatter the landing.
      const squash = rebound(Math.min(0.16 + 0.05 * effect.rows, 0.42));
      return { lasts: 320, at: (age) => ({ squash: squash(age) }) };
    }
    case 'blast':
      return effect.ticks > 0 ? shake(effect.ticks * TICK) : undefined;
    case 'finish':
      return {
        lasts: 900,
        at(age) {
          const height = Math.abs(Math.sin((Math.PI * age) / 450));
          return { y: -0.7 * height, squash: 0.25 * Math.max(0, 1 - 4 * height) * (1 - age / 900) };
        },
      };
    default:
      return undefined;
  }
}

/** A body that makes one gesture at a time. Times are in milliseconds. */
export class Body {
  #gesture: Gesture | undefined;
  #since = 0;

  begin(gesture: Gesture | undefined, now: number): void {
    if (gesture) [this.#gesture, this.#since] = [gesture, now];
  }

  /** Gives `undefined` at rest. */
  strainAt(now: number): Strain | undefined {
    const age = now - this.#since;
    return this.#gesture && age < this.#gesture.lasts ? this.#gesture.at(age) : undefined;
  }
}
