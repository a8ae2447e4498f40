import { rules, ticks, type Action, type Cell, type Effect, type State } from '@games/dig';
import { clamp, easeIn, easeOut } from 'framer-motion/dom';
import { TICK, type Drawing, type DrawList } from '../../../kit/index.ts';
import type { Pose } from '../art/character.ts';
import { inUnits } from '../art/tiles.tsx';
import type { GhostRun } from '../best-run.ts';

/** In cells: how far the feet are below the middle of a character. */
const FEET = 0.4;
/** In ticks. */
const ACCELERATION_TICKS = 20;
/** How steep `easeIn` is at its end. */
const FINAL_SLOPE = 1.7;

/** A player or a ghost, at one moment of the race. */
export interface CharacterState {
  /** In cells, and fractions of them. */
  place: Cell;
  pose: Pose;
  /** Set only during a step. */
  facing?: 'left' | 'right';
}

/** A fall's progress, from 0 to 1. A long fall accelerates at first, and then keeps its speed. */
function fallProgress(passed: number, length: number): number {
  const accelerating = Math.min(length, ACCELERATION_TICKS);
  const steady = (ticks: number): number => FINAL_SLOPE * Math.max(ticks / accelerating - 1, 0);
  return (easeIn(Math.min(passed / accelerating, 1)) + steady(passed)) / (1 + steady(length));
}

/**
 * @param action The latest action that has begun, which may be over.
 * @param time In ticks, and fractions of them.
 */
function characterDuring(action: Action, time: number): CharacterState {
  const { type, from, to, start, end } = action;
  // A fall accelerates, and a step slows down.
  const passed = clamp(0, end - start, time - start);
  const progress =
    type === 'falling' ? fallProgress(passed, end - start) : easeOut(passed / (end - start));
  return {
    place: { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress },
    pose: time < end ? type : 'standing',
    facing: type === 'stepping' ? (to.x < from.x ? 'left' : 'right') : undefined,
  };
}

/** @param jumps Skips the movement between two cells, for reduced motion. */
export function playerAt(state: State, time: number, jumps: boolean): CharacterState {
  const { action, player: place } = state;
  if (!action) return { place, pose: rules.status(state) === 'won' ? 'cheering' : 'standing' };
  return { ...characterDuring(action, time), ...(jumps && { place: action.to }) };
}

export function ghostAt(
  { start, actions }: GhostRun,
  time: number,
  jumps: boolean,
): CharacterState {
  const action = actions.findLast((each) => each.start <= time);
  if (!action) return { place: start, pose: 'standing' };
  if (action === actions.at(-1) && time >= action.end)
    return { place: action.to, pose: 'cheering' };
  return { ...characterDuring(action, time), ...(jumps && { place: action.to }) };
}

export function paintCharacter(
  drawList: DrawList,
  drawing: Drawing,
  { place, facing }: CharacterState,
  { x = 0, y = 0, squash = 0, opacity }: Deformation & { opacity?: number },
): void {
  const direction = facing === 'left' ? -1 : 1;
  drawList.draw(drawing, inUnits({ x: place.x + x, y: place.y + y + squash * FEET }), {
    stretch: [direction * (1 + squash), 1 - squash],
    opacity,
  });
}

/** How a body is shifted, in cells, and how flat it is: above 0 squashed, and below 0 stretched. */
interface Deformation {
  x?: number;
  y?: number;
  squash?: number;
}

interface BodyAnimation {
  /** In milliseconds. */
  duration: number;
  at: (age: number) => Deformation;
}

/** Oscillates once per `period`, and fades out by the end. */
const wobble = (age: number, period: number, duration: number): number =>
  Math.sin((2 * Math.PI * age) / period) * (1 - age / duration);

/**
 * A squash that springs back and overshoots a little: a spring of stiffness 900 and damping 26.
 * It is written out because framer-motion's `spring` would add a kilobyte to the game.
 */
const rebound =
  (squash: number) =>
  (age: number): number =>
    squash * Math.exp(-0.013 * age) * (Math.cos(0.02704 * age) + 0.481 * Math.sin(0.02704 * age));

export const shake = (duration = 240): BodyAnimation => ({
  duration,
  at: (age) => ({ x: 0.14 * wobble(age, 100, duration) }),
});

/** @param deformation The current one, so that a landing's squash carries into the next dig. */
export function bodyAnimationFor(
  effect: Effect,
  deformation: Deformation,
): BodyAnimation | undefined {
  switch (effect.type) {
    case 'dig':
    case 'crack': {
      const duration = effect.ticks * TICK;
      const squash = rebound(Math.max(deformation.squash ?? 0, 0.16));
      return {
        duration,
        at(age) {
          // A slow dig is several blows, and a rock cracks at one.
          const blow = effect.type === 'dig' ? Math.min(duration, ticks.dig * TICK) : duration;
          return { y: 0.07 * wobble(age % blow, 66, blow), squash: squash(age % blow) };
        },
      };
    }
    case 'fall': {
      const duration = effect.ticks * TICK;
      return { duration, at: (age) => ({ squash: -0.16 * easeOut(age / duration) }) };
    }
    case 'land': {
      // The longer the fall, the flatter the landing.
      const squash = rebound(Math.min(0.16 + 0.05 * effect.rows, 0.42));
      return { duration: 320, at: (age) => ({ squash: squash(age) }) };
    }
    case 'blast':
      return effect.ticks > 0 ? shake(effect.ticks * TICK) : undefined;
    case 'finish':
      return {
        duration: 900,
        at(age) {
          const height = Math.abs(Math.sin((Math.PI * age) / 450));
          return { y: -0.7 * height, squash: 0.25 * Math.max(0, 1 - 4 * height) * (1 - age / 900) };
        },
      };
    default:
      return undefined;
  }
}

/** Plays one body animation at a time. Times are in milliseconds. */
export class BodyAnimator {
  #animation: BodyAnimation | undefined;
  #since = 0;

  begin(animation: BodyAnimation | undefined, now: number): void {
    if (animation) [this.#animation, this.#since] = [animation, now];
  }

  /** Returns `undefined` at rest. */
  deformationAt(now: number): Deformation | undefined {
    const age = now - this.#since;
    return this.#animation && age < this.#animation.duration ? this.#animation.at(age) : undefined;
  }
}
