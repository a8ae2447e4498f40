// Collision detection for shots, shared by the rules, the aiming guide and the bot.
import { routesOf, type Route } from './draft.ts';
import { CANNON, directionOf, field, outward } from './field.ts';
import { isOpen, placeOn, type Place } from './track.ts';
import type { Bubble, Point, State } from './types.ts';

/** A little under a diameter, so that a shot which barely grazes a bubble flies on. */
const TOUCH = field.bubble - 4;

export interface Target {
  route: Route;
  bubble: Bubble;
  place: Place;
}

export interface Contact {
  target: Target;
  /** How far the shot is from the cannon as it strikes. */
  flown: number;
  /** Whether it strikes the side that faces the hole. */
  isAhead: boolean;
}

export function targetsOn(routes: Route[]): Target[] {
  const targets: Target[] = [];
  for (const route of routes) {
    for (const bubble of route.lane.bubbles) {
      if (bubble.at < 0) break;
      if (!isOpen(route.track, bubble.at)) continue;
      targets.push({ route, bubble, place: placeOn(route.track, bubble.at) });
    }
  }
  return targets;
}

/** The first bubble on a shot's path. The whole path is swept, so a fast shot skips none. */
export function firstContact(
  targets: Target[],
  direction: Point,
  from: number,
  to: number,
): Contact | undefined {
  let first: Target | undefined;
  let flown = to;
  for (const target of targets) {
    const x = target.place.x - CANNON.x;
    const y = target.place.y - CANNON.y;
    const aside = x * direction.y - y * direction.x;
    if (Math.abs(aside) >= TOUCH) continue;
    const along = x * direction.x + y * direction.y;
    const half = Math.sqrt(TOUCH * TOUCH - aside * aside);
    if (along + half < from || along - half > flown) continue;
    first = target;
    flown = along - half;
  }
  if (!first) return undefined;

  // A bubble may have rolled into the shot since the last tick.
  flown = Math.max(flown, from);
  const { x, y } = outward(direction, flown);
  const { place } = first;
  return { target: first, flown, isAhead: (x - place.x) * place.dx + (y - place.y) * place.dy > 0 };
}

/** How far a shot flies before it has left the field. */
export const rangeOf = ({ x, y }: Point): number =>
  Math.min(
    (CANNON.x + field.bubble / 2) / Math.abs(x),
    (CANNON.y + field.bubble / 2) / Math.abs(y),
  );

/** How far a shot would fly if the chain stood still, and the bubble that it would strike. */
export function sight(state: State, angle: number): { flown: number; bubble?: Bubble } {
  const direction = directionOf(angle);
  const range = rangeOf(direction);
  const contact = firstContact(targetsOn(routesOf(state)), direction, field.muzzle, range);
  return contact ? { flown: contact.flown, bubble: contact.target.bubble } : { flown: range };
}
