import { listen, wheelUnit } from '../../../kit/index.ts';
import { sceneNow, type Game } from '../desk/game.ts';
import { aim, objectionTo, place } from '../desk/placing.ts';
import { paint } from '../desk/sandbox.ts';
import { zoom } from './camera.ts';
import { isSameCell } from './cell.ts';
import { cellAt, pointAt, type Point } from './locate.ts';

/** In CSS pixels: past a tap's wobble. */
export const DRAG_DISTANCE = 8;
const BRUSH_PIXELS = 3;
const WHEEL_PIXELS_TO_DOUBLE = 400;

export const distance = (a: Point, b: Point): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * A mouse previews by hovering and places with a click. A finger previews with one tap and places
 * with a second. With no fence, a drag pans and a pinch or the wheel zooms.
 */
export function followPointer(game: Game, board: HTMLElement, hasFocus: () => boolean): () => void {
  const { desk } = game;
  const down = new Map<number, PointerEvent>();
  /** Where the press began, until it has become a drag or a pinch. */
  let tap: PointerEvent | undefined;
  let hasPainted = false;
  const canRoam = (): boolean => sceneNow(game).position.fence === null;
  const isBrush = (): boolean => desk.getState().isPainting && down.size === 1;

  /** Paints every cell between two points: a quick stroke reports only a few on its way. */
  function brush(from: Point, to: Point): void {
    const count = Math.ceil(distance(from, to) / BRUSH_PIXELS) || 1;
    const cells = Array.from({ length: count + 1 }, (_, step) => {
      const clientX = from.clientX + ((to.clientX - from.clientX) * step) / count;
      const clientY = from.clientY + ((to.clientY - from.clientY) * step) / count;
      return cellAt(game, board, { clientX, clientY }) ?? [];
    }).flat();
    aim(game, cellAt(game, board, to));
    hasPainted = paint(game, cells, hasPainted) || hasPainted;
  }

  /** Keeps the board's point under a moving pointer, while a second one holds its own in place. */
  function roam(from: PointerEvent, to: PointerEvent): void {
    const other = [...down.values()].find(({ pointerId }) => pointerId !== to.pointerId);
    const [was, now] = [pointAt(game, board, from), pointAt(game, board, to)];
    const share = other ? 0.5 : 1;
    const { x, y, span } = desk.getState().camera;
    const panned = { x: x + (was.x - now.x) * share, y: y + (was.y - now.y) * share, span };
    const factor = other ? (distance(to, other) + 1) / (distance(from, other) + 1) : 1;
    const held = other ? pointAt(game, board, other) : now;
    const middle = { x: (held.x + now.x) / 2, y: (held.y + now.y) / 2 };
    desk.setState({ camera: zoom(panned, factor, middle) });
  }

  function release(event: PointerEvent): void {
    const cell = cellAt(game, board, event);
    const { cursor, isPainting } = desk.getState();
    const isTouch = event.pointerType === 'touch';
    const isFirstTap = isTouch && !isPainting && !isSameCell(cell, cursor);
    if (!cell || (isFirstTap && !objectionTo(cell, sceneNow(game)))) {
      aim(game, cell);
      return;
    }
    aim(game, undefined);
    place(game, cell);
  }

  return listen(board, {
    pointerdown(event) {
      if (event.button !== 0) return;
      down.set(event.pointerId, event);
      hasPainted = false;
      tap = down.size === 1 ? event : undefined;
      if (event.isTrusted) board.setPointerCapture(event.pointerId);
    },
    pointermove(event) {
      const last = down.get(event.pointerId);
      if (!last) {
        if (event.pointerType !== 'touch') aim(game, cellAt(game, board, event));
        return;
      }
      if (tap && (distance(tap, event) < DRAG_DISTANCE || !canRoam())) return;
      if (isBrush()) {
        brush(last, event);
      } else if (canRoam()) {
        roam(last, event);
      }
      tap = undefined;
      down.set(event.pointerId, event);
    },
    pointerup(event) {
      if (down.delete(event.pointerId) && tap) release(event);
      tap = undefined;
    },
    pointercancel(event) {
      down.delete(event.pointerId);
      tap = undefined;
    },
    pointerleave(event) {
      if (event.pointerType !== 'touch') aim(game, undefined);
    },
    wheel(event) {
      if (!canRoam() || !hasFocus()) return;
      event.preventDefault();
      // A trackpad's pinch comes as small turns of the wheel, with Ctrl.
      const pixels = event.deltaY * wheelUnit(event) * (event.ctrlKey ? 4 : 1);
      const factor = 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE);
      desk.setState(({ camera }) => ({
        camera: zoom(camera, factor, pointAt(game, board, event)),
      }));
    },
  });
}
