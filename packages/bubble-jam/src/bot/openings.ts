import { directionOf, FULL_TURN } from '../angle.ts';
import { gapBetween } from '../chain.ts';
import { routesOf, type Route } from '../draft.ts';
import { CANNON, distance, field } from '../field.ts';
import { firstContact, rangeOf, type Target } from '../sight.ts';
import { isOpen, placeOn } from '../track.ts';
import type { Bubble, State } from '../types.ts';

/** A range of aims that all put a shot in one place. */
export interface Opening {
  /** The shot goes in before the bubble at `index`. There is no slot for a miss. */
  slot?: { route: Route; index: number; struck: Bubble };
  angles: number[];
}

const AIM_EVERY = 10;
const AIMS = Array.from({ length: FULL_TURN / AIM_EVERY }, (_, index) => index * AIM_EVERY);

/** Each bubble where it will be when a shot gets there, if it keeps the speed that it is seen at. */
function leadTargets(route: Route): Target[] {
  const { lane, track } = route;
  const targets: Target[] = [];
  let behind: Bubble | undefined;
  let speed = 0;
  for (const bubble of lane.bubbles.toReversed()) {
    if (gapBetween(bubble, behind) > 0) {
      speed = (behind ? 0 : lane.speed) - bubble.pull - bubble.recoil / 2;
    }
    behind = bubble;
    const way = distance(placeOn(track, bubble.at), CANNON) - field.muzzle - field.bubble;
    const at = bubble.at + speed * Math.ceil(way / field.shotSpeed);
    if (isOpen(track, at)) targets.push({ route, bubble, place: placeOn(track, at) });
  }
  return targets;
}

export function openingsIn(state: State): Opening[] {
  const targets = routesOf(state).flatMap(leadTargets);
  const openings: Opening[] = [];
  for (const angle of AIMS) {
    const direction = directionOf(angle);
    const contact = firstContact(targets, direction, field.muzzle, rangeOf(direction));
    const slot = contact && {
      route: contact.target.route,
      index:
        contact.target.route.lane.bubbles.indexOf(contact.target.bubble) +
        (contact.isAhead ? 0 : 1),
      struck: contact.target.bubble,
    };
    const last = openings.at(-1);
    const isSame = last?.slot?.route === slot?.route && last?.slot?.index === slot?.index;
    if (last && isSame) last.angles.push(angle);
    else openings.push({ slot, angles: [angle] });
  }
  return openings;
}
