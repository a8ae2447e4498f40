import type { Cell } from '@games/emojinos';
import { listen } from '../../../kit/index.ts';
import { aim, currentView, place, type EmojinosController } from '../controller.ts';
import { withLazyParts } from '../lazy.ts';
import { refusalReason } from '../view-state.ts';
import { isSameCell, roundToCell } from './camera.ts';

/** In CSS pixels. A press that moves less is a tap. */
export const DRAG_DISTANCE = 8;

export interface Point {
  clientX: number;
  clientY: number;
}

export const distance = (a: Point, b: Point): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Converts a point on the screen to board coordinates, in fractional cells. */
export function pointAt(
  { store }: EmojinosController,
  board: Element,
  { clientX, clientY }: Point,
): Cell {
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
        const other = [...down.values()].find(({ pointerId }) => pointerId !== event.pointerId);
        withLazyParts(({ panAndZoom }) => {
          panAndZoom(controller, board, last, event, other);
        });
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
      withLazyParts(({ zoomByWheel }) => {
        zoomByWheel(controller, board, event);
      });
    },
  });
}
