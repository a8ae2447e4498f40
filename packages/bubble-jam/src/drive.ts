import { drawBack, push } from './chain.ts';
import type { Draft, Route } from './draft.ts';
import { SPAN } from './field.ts';
import { speedOf } from './modes.ts';
import { isActive } from './powers.ts';

/** In steps a tick, and the share of the track that the chain rushes in over. */
const RUSH = { speed: 1100, until: 0.3 };
/** A chain that has been beaten back comes on faster, so that a good player never waits. */
const HASTE = 2;
/** Over the last share of the track, the speed falls to `least` of what it was. */
const BRAKE = { over: 0.2, least: 0.45 };
const SLOWED = 0.3;
/** In steps a tick. It stops short of the start, so that the chain stays in view. */
const REVERSE = { speed: 260, until: 8 * SPAN };
/** The share of the way to its goal that the speed changes in a tick. */
const RESPONSE = 0.12;

function goalSpeed({ state, terms }: Draft, { lane, track }: Route): number {
  const front = lane.bubbles[0]?.at ?? 0;
  const share = front / track.length;
  if (isActive(state, 'reverse')) return front > REVERSE.until ? -REVERSE.speed : 0;

  const cruise = speedOf(terms) * (isActive(state, 'slow') ? SLOWED : 1);
  const toCome = state.isFeeding ? Math.min(Math.max(1 - share / RUSH.until, 0), 1) : 0;
  if (lane.isRushing) return cruise + RUSH.speed * Math.sqrt(toCome);
  const braking = Math.min((1 - share) / BRAKE.over, 1);
  return cruise * (1 + HASTE * toCome) * (BRAKE.least + (1 - BRAKE.least) * braking);
}

/** Moves one lane on by a tick. */
export function drive(draft: Draft, route: Route): void {
  const { lane, track } = route;
  if ((lane.bubbles[0]?.at ?? 0) >= RUSH.until * track.length) lane.isRushing = false;
  const change = (Math.round(goalSpeed(draft, route)) - lane.speed) * RESPONSE;
  lane.speed += change > 0 ? Math.ceil(change) : Math.floor(change);
  drawBack(lane.bubbles, Math.max(-lane.speed, 0));
  push(lane.bubbles, Math.max(lane.speed, 0));
}
