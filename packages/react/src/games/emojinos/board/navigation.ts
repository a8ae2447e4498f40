// Moves the view over a board with no fence. Only lazy modules may import this.
import type { Cell } from '@games/emojinos';
import { wheelUnit } from '../../../kit/index.ts';
import { currentView, type EmojinosController } from '../controller.ts';
import { boundsOf, clamp, firstCamera, MARGIN, spanOf, SPANS, type Camera } from './camera.ts';
import { distance, pointAt, type Point } from './pointer.ts';

const ZOOM_STEP = 1.4;
const WHEEL_PIXELS_TO_DOUBLE = 400;

/** Moves and widens the view just enough to show the cells. */
export function reveal(camera: Camera, cells: readonly Cell[]): Camera {
  if (cells.length === 0) return camera;
  const all = boundsOf(cells);
  const bounds = spanOf(all) > SPANS.max ? boundsOf(cells.slice(0, 1)) : all;
  const span = Math.max(camera.span, spanOf(bounds));
  const reach = span / 2 - MARGIN;
  const x = clamp(camera.x, bounds.right - reach, bounds.left + reach);
  const y = clamp(camera.y, bounds.bottom - reach, bounds.top + reach);
  const isUnchanged = Math.abs(x - camera.x) + Math.abs(y - camera.y) + span - camera.span < 0.01;
  return isUnchanged ? camera : { ...camera, x, y, span, glides: true };
}

/** Keeps all the tiles in view while they fit, and always the cells where something happens. */
export function follow(camera: Camera, tiles: readonly Cell[], active: readonly Cell[]): Camera {
  const all = [...active, ...tiles];
  const fits = !camera.isManual && spanOf(boundsOf(all)) <= SPANS.followed;
  return reveal(camera, fits ? all : active);
}

/** Zooms in by `factor`, about a point given in cells. */
export function zoom(camera: Camera, factor: number, about: Cell = camera): Camera {
  const span = clamp(camera.span / factor, SPANS.min, SPANS.max);
  const scale = span / camera.span;
  const x = about.x + (camera.x - about.x) * scale;
  const y = about.y + (camera.y - about.y) * scale;
  return { x, y, span, isManual: true };
}

export type ZoomChange = 'in' | 'out' | 'fit';

export function changeZoom(controller: EmojinosController, change: ZoomChange): void {
  const { position } = currentView(controller);
  const factor = change === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP;
  controller.store.setState(({ camera }) => ({
    camera: { ...(change === 'fit' ? firstCamera(position) : zoom(camera, factor)), glides: true },
  }));
}

/** Keeps the board's point under a moving pointer, while any `other` holds its own in place. */
export function panAndZoom(
  controller: EmojinosController,
  board: Element,
  from: Point,
  to: Point,
  other?: Point,
): void {
  const { store } = controller;
  const [was, now] = [pointAt(controller, board, from), pointAt(controller, board, to)];
  const share = other ? 0.5 : 1;
  const { x, y, span } = store.getState().camera;
  const panned = { x: x + (was.x - now.x) * share, y: y + (was.y - now.y) * share, span };
  const factor = other ? (distance(to, other) + 1) / (distance(from, other) + 1) : 1;
  const held = other ? pointAt(controller, board, other) : now;
  const middle = { x: (held.x + now.x) / 2, y: (held.y + now.y) / 2 };
  store.setState({ camera: zoom(panned, factor, middle) });
}

export function zoomByWheel(
  controller: EmojinosController,
  board: Element,
  event: WheelEvent,
): void {
  // A trackpad's pinch arrives as small wheel events with `ctrlKey`.
  const pixels = event.deltaY * wheelUnit(event) * (event.ctrlKey ? 4 : 1);
  const factor = 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE);
  controller.store.setState(({ camera }) => ({
    camera: zoom(camera, factor, pointAt(controller, board, event)),
  }));
}
