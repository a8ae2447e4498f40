import { rules, type Action, type Cell, type State } from '@games/dig';
import { clamp, easeIn, easeOut } from 'framer-motion/dom';
import type { Drawing, DrawList } from '../../../kit/index.ts';
import type { Pose } from '../art/character.ts';
import type { Run } from '../use-best-run.ts';
import type { Strain } from './gestures.ts';
import { inUnits } from './outline.ts';

/** In cells: how far the feet are below the middle of a figure. */
const FEET = 0.4;
/** In ticks. */
const GATHERS_SPEED = 20;
/** How steep `easeIn` is at its end. */
const FINAL_SLOPE = 1.7;

/** A player or a ghost, at one moment of the race. */
export interface Figure {
  /** In cells, and fractions of them. */
  place: Cell;
  pose: Pose;
  /** Given only by a step. */
  facing?: 'left' | 'right';
}

/** The share of a fall that is done. A long one gathers speed at first, and then keeps it. */
function fallen(passed: number, length: number): number {
  const gathering = Math.min(length, GATHERS_SPEED);
  const steady = (ticks: number): number => FINAL_SLOPE * Math.max(ticks / gathering - 1, 0);
  return (easeIn(Math.min(passed / gathering, 1)) + steady(passed)) / (1 + steady(length));
}

/**
 * @param action The latest action that has begun, which may be over.
 * @param time In ticks, and fractions of them.
 */
function figureIn(action: Action, time: number): Figure {
  const { type, from, to, start, end } = action;
  // A fall gathers speed, and a step loses it.
  const passed = clamp(0, end - start, time - start);
  const share = type === 'falling' ? fallen(passed, end - start) : easeOut(passed / (end - start));
  return {
    place: { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
    pose: time < end ? type : 'standing',
    facing: type === 'stepping' ? (to.x < from.x ? 'left' : 'right') : undefined,
  };
}

/** @param jumps Leaves out the way between two cells, for reduced motion. */
export function playerAt(state: State, time: number, jumps: boolean): Figure {
  const { action, player: place } = state;
  if (!action) return { place, pose: rules.status(state) === 'won' ? 'cheering' : 'standing' };
  return { ...figureIn(action, time), ...(jumps && { place: action.to }) };
}

export function ghostAt({ start, actions }: Run, time: number, jumps: boolean): Figure {
  const action = actions.findLast((each) => each.start <= time);
  if (!action) return { place: start, pose: 'standing' };
  if (action === actions.at(-1) && time >= action.end)
    return { place: action.to, pose: 'cheering' };
  return { ...figureIn(action, time), ...(jumps && { place: action.to }) };
}

export function paintFigure(
  easel: DrawList,
  drawing: Drawing,
  { place, facing }: Figure,
  { x = 0, y = 0, squash = 0, opacity }: Strain & { opacity?: number },
): void {
  const way = facing === 'left' ? -1 : 1;
  easel.draw(drawing, inUnits({ x: place.x + x, y: place.y + y + squash * FEET }), {
    stretch: [way * (1 + squash), 1 - squash],
    opacity,
  });
}
