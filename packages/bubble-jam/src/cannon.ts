import { gapBetween, newBubble } from './chain.ts';
import { countNewBubble, type Draft, type Route } from './draft.ts';
import { CENTRE, COLOURS, directionOf, distance, field, pointOn, SPAN } from './field.ts';
import { cannonAt, WASP_AWAY } from './hazards.ts';
import { firstContact, rangeOf, swarmAt, targetsOn, waspOn, type Contact } from './sight.ts';
import { isOpen, placeOn } from './track.ts';
import type { Colour, Effect, LoadedBubble, Point, Shot, State } from './types.ts';

/** More shots than this cannot be in the air at once. */
export const MAX_SHOTS = 8;

const isOnTrack = ({ lanes }: State, colour: Colour): boolean =>
  lanes.some(({ bubbles }) => bubbles.some((bubble) => bubble.colour === colour));

function randomBubble({ state, terms, random }: Draft): LoadedBubble {
  const present = COLOURS.filter((colour) => isOnTrack(state, colour));
  const colour = random.pick(present.length > 0 ? present : COLOURS.slice(0, terms.colours));
  return { colour, isGiven: false };
}

export function deal(draft: Draft): LoadedBubble {
  const { cannon } = draft.state;
  const [colour] = cannon.ammo;
  if (!colour) return randomBubble(draft);
  cannon.ammo = cannon.ammo.slice(1);
  return { colour, isGiven: true };
}

export function fire(draft: Draft, angle: number): void {
  const { state, terms, effects } = draft;
  const { cannon } = state;
  const { colour } = cannon.current;
  state.shots.push({
    id: countNewBubble(state, 'fired'),
    colour,
    angle,
    ...(terms.sail && { origin: cannonAt(terms, state.time) }),
    flown: field.muzzle,
    gapAt: null,
  });
  cannon.current = cannon.next;
  cannon.next = deal(draft);
  cannon.firedAt = state.time;
  effects.push({ type: 'fire', colour, angle });
}

export function swap({ state: { cannon }, effects }: Draft): void {
  [cannon.current, cannon.next] = [cannon.next, cannon.current];
  effects.push({ type: 'swap' });
}

/** Replaces a loaded colour that is no longer on the track. */
export function replaceMissingColours(draft: Draft): void {
  const { state } = draft;
  if (state.lanes.every(({ bubbles }) => bubbles.length === 0)) return;
  for (const slot of ['current', 'next'] as const) {
    const { colour, isGiven } = state.cannon[slot];
    if (!isGiven && !isOnTrack(state, colour)) state.cannon[slot] = randomBubble(draft);
  }
}

/** Moves a shot on by a tick, and returns whether it is still in the air. */
export function fly(draft: Draft, shot: Shot): boolean {
  const { state, routes, terms, effects } = draft;
  const { colour, origin = CENTRE } = shot;
  const ray = { origin, direction: directionOf(shot.angle) };
  const range = rangeOf(ray);
  const to = Math.min(shot.flown + field.shotSpeed, range);
  const contact = firstContact(targetsOn(routes), ray, shot.flown, to);
  const point = pointOn(ray, contact?.flown ?? to);
  const wasp = waspOn(swarmAt(state, terms, state.time), ray, shot.flown, contact?.flown ?? to);
  if (wasp >= 0) {
    state.wasps = state.wasps?.with(wasp, state.time + WASP_AWAY);
    return lose(draft, { type: 'block', colour, ...point });
  }
  if (contact) {
    insert(shot, contact, point);
    effects.push({ type: 'strike', colour, ...point });
    return false;
  }
  if (to === range) return lose(draft, { type: 'miss' });

  shot.flown = to;
  if (shot.gapAt === null && routes.some((route) => isInGap(route, point))) shot.gapAt = to;
  return true;
}

function lose({ state, effects }: Draft, how: Effect): false {
  state.tally.missed++;
  state.streak = 0;
  effects.push(how);
  return false;
}

/** The new bubble starts with no size, at the edge that it struck, so it displaces nothing yet. */
function insert(shot: Shot, { target, flown, isAhead }: Contact, point: Point): void {
  const { bubbles } = target.route.lane;
  const { at, size } = target.bubble;
  // A shot that strikes an end of the gap has not come through it.
  const isThroughGap = shot.gapAt !== null && flown - shot.gapAt > field.bubble / 2;
  bubbles.splice(bubbles.indexOf(target.bubble) + (isAhead ? 0 : 1), 0, {
    ...newBubble(shot.id, shot.colour, at + (isAhead ? size : -size) / 2),
    size: 0,
    entry: { ...point, isThroughGap },
  });
}

function isInGap({ lane: { bubbles }, track }: Route, point: Point): boolean {
  return bubbles.some((ahead, index) => {
    const behind = bubbles[index + 1];
    if (!behind || gapBetween(ahead, behind) < SPAN / 2) return false;
    for (let at = Math.max(behind.at, 0) + SPAN / 2; at < ahead.at; at += SPAN / 2) {
      if (isOpen(track, at) && distance(placeOn(track, at), point) < field.shotSpeed) return true;
    }
    return false;
  });
}
