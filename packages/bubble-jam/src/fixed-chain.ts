import { newBubble } from './chain.ts';
import { admit, type Draft, type Route } from './draft.ts';
import { CANNON, distance, field, SECOND, SPAN } from './field.ts';
import type { Cell } from './notation.ts';
import { firstContact, targetsOn } from './sight.ts';
import type { Bubble } from './types.ts';

/** The rear starts at least this far in, if the front is then still this long from the hole. */
const REAR = 5 * SPAN;
const GRACE = 11 * SECOND;

/**
 * Puts a chain at the first place where the cannon sees the most of it. What does not fit on the
 * track waits behind its start.
 */
export function layOut({ state }: Draft, route: Route, cells: Cell[]): void {
  const { lane, track } = route;
  const chain = cells.flatMap((cell, index) =>
    cell === '.' ? [] : newBubble(admit(state, 'fed'), cell, -index * SPAN),
  );
  const furthest = track.length - GRACE * lane.speed;
  let front = Math.min(REAR + (cells.length - 1) * SPAN, furthest);

  for (let most = -1; front <= furthest && most < chain.length; front += SPAN) {
    const bubbles = chain.map((bubble) => ({ ...bubble, at: bubble.at + front }));
    const seen = countInView(route, bubbles);
    if (seen > most) [most, lane.bubbles] = [seen, bubbles];
  }
}

/** A shot at a bubble's middle must strike it, or the one beside it. */
function countInView(route: Route, bubbles: Bubble[]): number {
  const targets = targetsOn([{ ...route, lane: { ...route.lane, bubbles } }]);
  return targets.filter(({ place, bubble }) => {
    const far = distance(CANNON, place);
    const direction = { x: (place.x - CANNON.x) / far, y: (place.y - CANNON.y) / far };
    const struck = firstContact(targets, direction, field.muzzle, far)?.target.bubble;
    return struck && Math.abs(struck.at - bubble.at) <= SPAN;
  }).length;
}
