import type { Cell, State } from '@games/emojinos';

/** The square of the board that is in view: the cell at its middle, and how many cells across. */
export interface Camera extends Cell {
  span: number;
  /** The view glides here, and does not jump. */
  glides?: boolean;
  /** The player has moved it, so it follows only what would happen out of sight. */
  isManual?: boolean;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const SPANS = { least: 4, first: 7, followed: 15, most: 100 };

/** Past the outermost tile's middle: half of it, one cell to place on, and a little air. */
const MARGIN = 1.6;

// framer-motion has one, but its entry would bring the other games' springs to this game's page.
const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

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

const spanOf = ({ left, top, right, bottom }: Bounds): number =>
  Math.max(right - left, bottom - top) + 2 * MARGIN;

/** Shows the whole fence, or all the tiles, or the middle ones if they are too far apart. */
export function firstCamera({ fence, tiles }: Pick<State, 'fence' | 'tiles'>): Camera {
  if (fence) {
    const span = Math.max(fence.width, fence.height, SPANS.least) + 0.56;
    return { x: (fence.width - 1) / 2, y: (fence.height - 1) / 2, span };
  }
  const all = boundsOf(tiles);
  const middle = { x: (all.left + all.right) / 2, y: (all.top + all.bottom) / 2 };
  if (spanOf(all) <= SPANS.most) return { ...middle, span: Math.max(spanOf(all), SPANS.first) };
  const away = ({ x, y }: Cell): number => Math.hypot(x - middle.x, y - middle.y);
  const { x, y } = tiles.toSorted((a, b) => away(a) - away(b))[0] ?? middle;
  return { x, y, span: SPANS.most };
}

/** Moves and widens the view as little as brings some cells into it. */
export function reveal(camera: Camera, cells: readonly Cell[]): Camera {
  if (cells.length === 0) return camera;
  const all = boundsOf(cells);
  const bounds = spanOf(all) > SPANS.most ? boundsOf(cells.slice(0, 1)) : all;
  const span = Math.max(camera.span, spanOf(bounds));
  const reach = span / 2 - MARGIN;
  const x = clamp(camera.x, bounds.right - reach, bounds.left + reach);
  const y = clamp(camera.y, bounds.bottom - reach, bounds.top + reach);
  const isThere = Math.abs(x - camera.x) + Math.abs(y - camera.y) + span - camera.span < 0.01;
  return isThere ? camera : { ...camera, x, y, span, glides: true };
}

/** Keeps all the tiles in view while they fit, and always the cells where something happens. */
export function follow(camera: Camera, tiles: readonly Cell[], action: readonly Cell[]): Camera {
  const all = [...action, ...tiles];
  const fits = !camera.isManual && spanOf(boundsOf(all)) <= SPANS.followed;
  return reveal(camera, fits ? all : action);
}

/** Zooms in by `factor`, about a point given in cells. */
export function zoom(camera: Camera, factor: number, about: Cell = camera): Camera {
  const span = clamp(camera.span / factor, SPANS.least, SPANS.most);
  const scale = span / camera.span;
  const x = about.x + (camera.x - about.x) * scale;
  const y = about.y + (camera.y - about.y) * scale;
  return { x, y, span, isManual: true };
}

/** The cells to draw. They change in steps, so that most of a pan draws nothing new. */
export function windowOf({ x, y, span }: Camera): Bounds {
  const from = (middle: number): number => Math.floor((middle - span / 2) / 4) * 4 - 2;
  const to = (middle: number): number => Math.ceil((middle + span / 2) / 4) * 4 + 2;
  return { left: from(x), top: from(y), right: to(x), bottom: to(y) };
}

export const isWithin = ({ x, y }: Cell, { left, top, right, bottom }: Bounds): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
