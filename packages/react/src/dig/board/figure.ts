import type { Action, Cell } from '@games/dig';
import { easeIn, easeOut } from 'framer-motion';
import type { Pose } from '../art/character.tsx';
import type { Strain } from './gestures.ts';

/** A player or a ghost, at one moment of the race. */
export interface Figure {
  /** In cells, and fractions of them. */
  place: Cell;
  pose: Pose;
  /** Given only by a step. */
  facing?: 'left' | 'right';
}

/**
 * @param action The latest action that has begun, which may be over.
 * @param time In ticks, and fractions of them.
 */
export function figureIn(action: Action, time: number): Figure {
  const { type, from, to, start, end } = action;
  // A fall gathers speed, and a step loses it.
  const ease = type === 'falling' ? easeIn : easeOut;
  const share = ease(Math.min(Math.max((time - start) / (end - start), 0), 1));
  return {
    place: { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
    pose: time < end ? type : 'standing',
    facing: type === 'stepping' ? (to.x < from.x ? 'left' : 'right') : undefined,
  };
}

/** Puts an element where a figure is. `origin` is the point of the shaft at its parent's corner. */
export function show(
  element: HTMLElement,
  figure: Figure,
  origin: Cell,
  strain: Strain = {},
): void {
  const { place, pose, facing = element.dataset.facing } = figure;
  const { x = 0, y = 0, squash = 0 } = strain;
  const shift = `translate(${place.x - origin.x + x}em, ${place.y - origin.y + y}em)`;
  const way = facing === 'left' ? -1 : 1;
  element.style.transform = `${shift} scale(${way * (1 + squash)}, ${1 - squash})`;
  if (element.dataset.pose !== pose) element.dataset.pose = pose;
  if (element.dataset.facing !== facing) element.dataset.facing = facing;
}
