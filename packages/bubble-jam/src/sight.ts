// Collision detection for shots, shared by the rules, the aiming guide and the bot.
import { routesOf, type Route } from './draft.ts';
import { directionOf, field, pointOn, type Ray } from './field.ts';
import { cannonAt, waspsAt } from './hazards.ts';
import { termsOf, type Terms } from './modes.ts';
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

/**
 * How far a shot has flown as it touches a bubble or a wasp, or Infinity if it does not after
 * `from`. The whole path is swept, so a fast shot skips nothing.
 */
function touchOf({ origin, direction }: Ray, point: Point, from: number): number {
  const x = point.x - origin.x;
  const y = point.y - origin.y;
  const aside = x * direction.y - y * direction.x;
  if (Math.abs(aside) >= TOUCH) return Infinity;
  const along = x * direction.x + y * direction.y;
  const half = Math.sqrt(TOUCH * TOUCH - aside * aside);
  return along + half < from ? Infinity : along - half;
}

/** The first bubble on a stretch of a shot's path. */
export function firstContact(
  targets: Target[],
  ray: Ray,
  from: number,
  to: number,
): Contact | undefined {
  let first: Target | undefined;
  let flown = to;
  for (const target of targets) {
    const touch = touchOf(ray, target.place, from);
    if (touch > flown) continue;
    first = target;
    flown = touch;
  }
  if (!first) return undefined;

  // A bubble may have rolled into the shot since the last tick.
  flown = Math.max(flown, from);
  const { x, y } = pointOn(ray, flown);
  const { place } = first;
  return { target: first, flown, isAhead: (x - place.x) * place.dx + (y - place.y) * place.dy > 0 };
}

/** The wasps at one time, with a hole for each that is away. */
type Swarm = (Point | undefined)[];

export const swarmAt = ({ wasps }: State, terms: Terms, time: number): Swarm =>
  wasps ? waspsAt(terms, time).map((wasp, at) => (time < (wasps[at] ?? 0) ? undefined : wasp)) : [];

/** The index of a wasp on a stretch of a shot's path, or -1. */
export const waspOn = (swarm: Swarm, ray: Ray, from: number, to: number): number =>
  swarm.findIndex((wasp) => wasp && touchOf(ray, wasp, from) <= to);

/** A shot is past every wasp after this many ticks. */
const TICKS_AMONG_WASPS = 8;

/** The wasps in each tick of the flight of a shot that is fired now. */
export const swarmsAhead = (state: State, terms: Terms): Swarm[] =>
  Array.from({ length: state.wasps ? TICKS_AMONG_WASPS : 0 }, (_, tick) =>
    swarmAt(state, terms, state.time + tick + 1),
  );

/** How far that shot flies before a wasp stops it, if one does before `to`. */
export function blockOf(swarms: Swarm[], ray: Ray, to: number): number | undefined {
  const flownBy = (tick: number): number => field.muzzle + tick * field.shotSpeed;
  const tick = swarms.findIndex(
    (swarm, at) =>
      flownBy(at) < to && waspOn(swarm, ray, flownBy(at), Math.min(flownBy(at + 1), to)) >= 0,
  );
  return tick < 0 ? undefined : flownBy(tick + 1);
}

/** How far a shot flies before it has left the field. */
export const rangeOf = ({ origin, direction: { x, y } }: Ray): number =>
  Math.min(
    ((x > 0 ? field.width - origin.x : origin.x) + field.bubble / 2) / Math.abs(x),
    ((y > 0 ? field.height - origin.y : origin.y) + field.bubble / 2) / Math.abs(y),
  );

/**
 * How far a shot would fly if the chain stood still, and the bubble that it would strike, unless
 * it `isBlocked` by a wasp.
 */
export function sight(
  state: State,
  angle: number,
): { flown: number; bubble?: Bubble; isBlocked?: true } {
  const terms = termsOf(state);
  const ray = { origin: cannonAt(terms, state.time), direction: directionOf(angle) };
  const range = rangeOf(ray);
  const contact = firstContact(targetsOn(routesOf(state, terms)), ray, field.muzzle, range);
  const block = blockOf(swarmsAhead(state, terms), ray, contact?.flown ?? range);
  if (block) return { flown: block, isBlocked: true };
  return contact ? { flown: contact.flown, bubble: contact.target.bubble } : { flown: range };
}
