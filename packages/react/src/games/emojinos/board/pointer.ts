import type { Cell } from '@games/emojinos';
import { listen, wheelUnit } from '../../../kit/index.ts';
import { aim, currentView, place, type EmojinosController } from '../controller.ts';
import { refusalReason } from '../view-state.ts';
import { isSameCell, roundToCell, zoom } from './camera.ts';

/** In CSS pixels. A press that moves less is a tap. */
export const DRAG_DISTANCE = 8;

const WHEEL_PIXELS_TO_DOUBLE = 400;

export interface Point {
  clientX: number;
  clientY: number;
}

export const distance = (a: Point, b: Point): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Converts a point on the screen to board coordinates, in fractional cells. */
function pointAt({ store }: EmojinosController, board: Element, { clientX, clientY }: Point): Cell {
  const { left, top, width, height } = board.getBoundingClientRect();
  const { x, y, span } = store.getState().camera;
  return {
    x: x + ((clientX - left) / width - 0.5) * span,
    y: y + ((clientY - top) / height - 0.5) * span,
  };
}

export function isOnBoard(controller: EmojinosController, { x, y }: Cell): boolean {
  const { fence } = currentView(controller).position;
  return !fence || (x >= 0 && y >= 0 && x < fence.width && y < fence.height);
}

/** The cell under a point of the screen, if that point is on the board. */
export function cellAt(
  controller: EmojinosController,
  board: Element | null,
  point: Point,
): Cell | undefined {
  if (!board) return undefined;
  const { x, y } = pointAt(controller, board, point);
  const { camera } = controller.store.getState();
  const isInView = Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) <= camera.span / 2;
  const cell = roundToCell({ x, y });
  return isInView && isOnBoard(controller, cell) ? cell : undefined;
}

/**
 * A mouse previews by hovering and places with a click. A finger previews with one tap and places
 * with a second. With no fence, a drag pans and a pinch or the wheel zooms.
 */
export function listenToPointer(
  controller: EmojinosController,
  board: HTMLElement,
  hasFocus: () => boolean,
): () => void {
  const { store } = controller;
  const down = new Map<number, PointerEvent>();
  /** Where the press began, until it has become a drag or a pinch. */
  let tap: PointerEvent | undefined;
  let hasPainted = false;
  const canPan = (): boolean => currentView(controller).position.fence === null;

  /** Keeps the board's point under a moving pointer, while a second one holds its own in place. */
  function panAndZoom(from: PointerEvent, to: PointerEvent): void {
    const other = [...down.values()].find(({ pointerId }) => pointerId !== to.pointerId);
    const [was, now] = [pointAt(controller, board, from), pointAt(controller, board, to)];
    const share = other ? 0.5 : 1;
    const { x, y, span } = store.getState().camera;
    const panned = { x: x + (was.x - now.x) * share, y: y + (was.y - now.y) * share, span };
    const factor = other ? (distance(to, other) + 1) / (distance(from, other) + 1) : 1;
    const held = other ? pointAt(controller, board, other) : now;
    const middle = { x: (held.x + now.x) / 2, y: (held.y + now.y) / 2 };
    store.setState({ camera: zoom(panned, factor, middle) });
  }

  function release(event: PointerEvent): void {
    const cell = cellAt(controller, board, event);
    const { cursor, brush } = store.getState();
    const isTouch = event.pointerType === 'touch';
    const isFirstTap = isTouch && !brush && !isSameCell(cell, cursor);
    if (!cell || (isFirstTap && !refusalReason(cell, currentView(controller)))) {
      aim(controller, cell);
      return;
    }
    aim(controller, undefined);
    place(controller, cell);
  }

  function cancel({ pointerId }: PointerEvent): void {
    down.delete(pointerId);
    tap = undefined;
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
        if (event.pointerType !== 'touch') aim(controller, cellAt(controller, board, event));
        return;
      }
      if (tap && (distance(tap, event) < DRAG_DISTANCE || !canPan())) return;
      const { brush } = store.getState();
      if (brush && down.size === 1) {
        hasPainted = brush.stroke(board, last, event, hasPainted) || hasPainted;
      } else if (canPan()) {
        panAndZoom(last, event);
      }
      tap = undefined;
      down.set(event.pointerId, event);
    },
    pointerup(event) {
      if (down.delete(event.pointerId) && tap) release(event);
      tap = undefined;
    },
    pointercancel: cancel,
    // A context menu or another window may take the `pointerup`.
    lostpointercapture: cancel,
    pointerleave(event) {
      if (event.pointerType !== 'touch') aim(controller, undefined);
    },
    wheel(event) {
      if (!canPan() || !hasFocus()) return;
      event.preventDefault();
      // A trackpad's pinch arrives as small wheel events with `ctrlKey`.
      const pixels = event.deltaY * wheelUnit(event) * (event.ctrlKey ? 4 : 1);
      const factor = 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE);
      store.setState(({ camera }) => ({
        camera: zoom(camera, factor, pointAt(controller, board, event)),
      }));
    },
  });
}
