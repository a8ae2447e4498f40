import { combineCleanups, listen } from '../../../kit/index.ts';
import { viewFor } from '../board/view.ts';
import type { Gunner } from './gunner.ts';

/** In the field's units: a touch this near the middle is on the cannon. */
const CANNON_REACH = 76;

/**
 * A mouse aims from anywhere in `root`, fires with a click and swaps with a right click. A finger
 * aims while it is down and fires as it lifts. A tap on the cannon swaps, and a finger that is
 * dragged back to the cannon lifts with no shot.
 */
export function followPointer(root: HTMLElement, field: HTMLElement, gunner: Gunner): () => void {
  let finger: { id: number; hasAimed: boolean } | undefined;
  let wasOnField = false;

  /** Says whether the pointer is on the cannon. A finger there leaves the aim as it is. */
  function aimAt(event: PointerEvent): boolean {
    const box = field.getBoundingClientRect();
    const view = viewFor(box);
    const [x, y] = [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
    const isOnCannon = Math.hypot(x, y) < (CANNON_REACH * box.width) / view.width;
    if (event.pointerType === 'mouse' || !isOnCannon) gunner.point(Math.atan2(y, x) - view.turn);
    return isOnCannon;
  }

  return combineCleanups(
    listen(root, {
      mousedown({ target }) {
        wasOnField = field.contains(target as Node);
      },
      pointermove(event) {
        if (event.pointerId === finger?.id) finger.hasAimed = !aimAt(event) || finger.hasAimed;
        else if (event.pointerType === 'mouse') aimAt(event);
      },
    }),
    listen(field, {
      pointerdown(event) {
        const isOnCannon = event.isPrimary && aimAt(event);
        if (event.pointerType === 'mouse') return;
        // Or the browser would follow a tap with a `mousedown`, and so with a second shot.
        event.preventDefault();
        // A second finger makes it a pinch.
        finger = event.isPrimary ? { id: event.pointerId, hasAimed: !isOnCannon } : undefined;
      },
      // Unlike `pointerdown`, this comes for a button that is pressed while the other is down.
      mousedown({ button, ctrlKey, detail }) {
        // The second half of a double click on a button that has just gone.
        if (detail > 1 && !wasOnField) return;
        if (button === 2 || (button === 0 && ctrlKey)) gunner.swap();
        else if (button === 0) gunner.fire();
      },
      pointerup(event) {
        if (event.pointerId !== finger?.id) return;
        if (!aimAt(event)) gunner.fire();
        else if (!finger.hasAimed) gunner.swap();
        finger = undefined;
      },
      pointercancel() {
        finger = undefined;
      },
      contextmenu(event) {
        event.preventDefault();
      },
    }),
  );
}
