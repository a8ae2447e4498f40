import type { Cell, State } from '@games/emojinos';

/** The square of the board that is in view: the cell at its middle, and how many cells across. */
export interface Camera extends Cell {
  span: number;
  /** The move to this position is animated. */
  glides?: boolean;
  /** The player has moved it, so it follows only what happens out of view. */
  isManual?: boolean;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const SPANS = { min: 4, first: 7, followed: 15, max: 100 };

/** In cells from the outermost tile's centre: half that tile, one cell to place on, and padding. */
export const MARGIN = 1.6;

// framer-motion has one, but its entry would bring the other games' springs to this game's page.
export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

export const keyOf = ({ x, y }: Cell): string => `${x} ${y}`;

export const isSameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y;

/** Adding 0 turns -0 into 0. */
export const roundToCell = ({ x, y }: Cell): Cell => ({
  x: Math.round(x) + 0,
  y: Math.round(y) + 0,
});

export function nearestTo(point: Cell, cells: readonly Cell[]): Cell | undefined {
  const distance = ({ x, y }: Cell): number => Math.hypot(x - point.x, y - point.y);
  return cells.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** With no cells, it is the cell at 0, 0. */
export function boundsOf(cells: readonly Cell[]): Bounds {
  const { x: left, y: top } = cells[0] ?? { x: 0, y: 0 };
  const bounds = { left, top, right: left, bottom: top };
  for (const { x, y } of cells) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export const spanOf = ({ left, top, right, bottom }: Bounds): number =>
  Math.max(right - left, bottom - top) + 2 * MARGIN;

/** Shows the whole fence, or all the tiles, or the middle ones if they are too far apart. */
export function firstCamera({ fence, tiles }: Pick<State, 'fence' | 'tiles'>): Camera {
  if (fence) {
    const span = Math.max(fence.width, fence.height, SPANS.min) + 0.56;
    return { x: (fence.width - 1) / 2, y: (fence.height - 1) / 2, span };
  }
  const all = boundsOf(tiles);
  const middle = { x: (all.left + all.right) / 2, y: (all.top + all.bottom) / 2 };
  if (spanOf(all) <= SPANS.max) return { ...middle, span: Math.max(spanOf(all), SPANS.first) };
  const { x, y } = nearestTo(middle, tiles) ?? middle;
  return { x, y, span: SPANS.max };
}

/** The style that puts an element on a cell of the plane. */
export const placeIn = (bounds: Bounds, { x, y }: Cell): { left: string; top: string } => ({
  left: `${x - bounds.left}em`,
  top: `${y - bounds.top}em`,
});

/** The cells to render. The bounds move four cells at a time, so most of a pan renders nothing new. */
export function renderedBounds({ x, y, span }: Camera): Bounds {
  const from = (middle: number): number => Math.floor((middle - span / 2) / 4) * 4 - 2;
  const to = (middle: number): number => Math.ceil((middle + span / 2) / 4) * 4 + 2;
  return { left: from(x), top: from(y), right: to(x), bottom: to(y) };
}

export const isWithin = ({ x, y }: Cell, { left, top, right, bottom }: Bounds): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
