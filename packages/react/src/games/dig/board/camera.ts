import type { Cell } from '@games/dig';
import { clamp } from 'framer-motion/dom';
import type { Size } from '../../../kit/index.ts';

/** The part of the shaft that is in view, in cells, from its top left. */
export type View = Cell & Size;

/** A wider shaft pans sideways. */
const COLUMNS_IN_VIEW = 8;
const ROWS_IN_VIEW = 10.5;
/** In CSS pixels. */
const LARGEST_CELL = 68;
/** How many rows are in view above the player. */
const HEADROOM = 2.2;
/** In milliseconds: the view closes two thirds of its distance from the player in this time. */
const LAG = 95;
/** It never lags by more rows, however long the fall. */
const SLACK = 3;

/** The CSS pixels that a cell takes. There is always some earth to see beside the shaft. */
export const cellSizeIn = ({ width, height }: Size, columns: number): number =>
  Math.min(height / ROWS_IN_VIEW, width / (Math.min(columns, COLUMNS_IN_VIEW) + 2.4), LARGEST_CELL);

/** The point of the shaft that should be at the middle of the view's top edge. */
export function aimAt({ x, y }: Cell, columns: number): Cell {
  const half = Math.min(columns, COLUMNS_IN_VIEW) / 2;
  return { x: clamp(half, columns - half, x + 0.5), y: y - HEADROOM };
}

/** Where the view is after some milliseconds. The same at any frame rate, and at last `aim`. */
export function glide(view: Cell, aim: Cell, elapsed: number): Cell {
  const left = Math.exp(-elapsed / LAG);
  const [x, y] = [(aim.x - view.x) * left, Math.min((aim.y - view.y) * left, SLACK)];
  return Math.hypot(x, y) < 0.005 ? aim : { x: aim.x - x, y: aim.y - y };
}
