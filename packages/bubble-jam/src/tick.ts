import type { Status } from '@games/core';
import { fly, replaceMissingColours } from './cannon.ts';
import { newBubble, pullBack, push } from './chain.ts';
import { countNewBubble, type Draft, type Route } from './draft.ts';
import { COLOURS, SPAN } from './field.ts';
import { speedOf } from './modes.ts';
import { POINTS, popRuns } from './pop.ts';
import { isActive, updatePowers } from './powers.ts';
import { placeOn } from './track.ts';
import type { Colour, Lane, State } from './types.ts';

export function tick(draft: Draft): void {
  const { state, routes, terms, effects } = draft;
  state.time++;
  for (const route of routes) {
    drive(draft, route);
    popRuns(draft, route);
    removeEscaped(draft, route);
  }
  state.shots = state.shots.filter((shot) => fly(draft, shot));

  if (state.isFeeding && state.score >= terms.target) {
    state.isFeeding = false;
    effects.push({ type: 'target' });
  }
  if (state.isFeeding) for (const lane of state.lanes) feed(draft, lane);
  updatePowers(draft);
  replaceMissingColours(draft);
  state.status = statusOf(state);
}

/** Removes the bubbles that have reached the hole. */
function removeEscaped(draft: Draft, { lane, track }: Route): void {
  const { state, effects } = draft;
  const { bubbles } = lane;
  for (let [front] = bubbles; front && front.at >= track.length; [front] = bubbles) {
    bubbles.shift();
    const points = Math.min(POINTS.escape, state.score);
    state.score -= points;
    state.tally.escaped++;
    if (state.lives) state.lives--;
    const { x, y } = placeOn(track, track.length);
    effects.push({ type: 'escape', colour: front.colour, points, x, y });
    // Letting the last bubbles escape must not win a level.
    if (!state.isFeeding && !state.isFixed && isEmpty(state)) feedExtra(draft, lane);
  }
}

/** The opening rush: its speed in steps a tick, and the fraction of the track that it covers. */
const RUSH = { speed: 1100, until: 0.3 };
/** A short chain moves faster, so that a good player never waits. */
const CATCH_UP = 2;
/** Over the last fraction of the track, the speed falls to `least` times its usual value. */
const BRAKE = { over: 0.2, least: 0.45 };
const SLOWED = 0.3;
/** In steps a tick. It stops short of the start, so that the chain stays in view. */
const REVERSE = { speed: 260, until: 8 * SPAN };
/** The fraction of the difference to the target speed that is made up in each tick. */
const RESPONSE = 0.12;

function targetSpeed({ state, terms }: Draft, { lane, track }: Route): number {
  const front = lane.bubbles[0]?.at ?? 0;
  const share = front / track.length;
  if (isActive(state, 'reverse')) return front > REVERSE.until ? -REVERSE.speed : 0;

  const cruise = speedOf(terms) * (isActive(state, 'slow') ? SLOWED : 1);
  const toCome = state.isFeeding ? Math.min(Math.max(1 - share / RUSH.until, 0), 1) : 0;
  if (lane.isRushing) return cruise + RUSH.speed * Math.sqrt(toCome);
  const braking = Math.min((1 - share) / BRAKE.over, 1);
  return cruise * (1 + CATCH_UP * toCome) * (BRAKE.least + (1 - BRAKE.least) * braking);
}

/** Moves one lane on by a tick. */
function drive(draft: Draft, route: Route): void {
  const { lane, track } = route;
  if ((lane.bubbles[0]?.at ?? 0) >= RUSH.until * track.length) lane.isRushing = false;
  const change = (Math.round(targetSpeed(draft, route)) - lane.speed) * RESPONSE;
  lane.speed += change > 0 ? Math.ceil(change) : Math.floor(change);
  pullBack(lane.bubbles, Math.max(-lane.speed, 0));
  push(lane.bubbles, Math.max(lane.speed, 0));
}

const LONGEST_RUN = 4;
const EXTRA_BUBBLES = 8;

function nextColour({ terms, random }: Draft, { bubbles }: Lane): Colour {
  const last = bubbles.at(-1)?.colour;
  const isLong = bubbles.slice(-LONGEST_RUN).every(({ colour }) => colour === last);
  if (last && !isLong && random.below(100) < terms.clumping) return last;
  return random.pick(COLOURS.slice(0, terms.colours).filter((colour) => colour !== last));
}

export function append(draft: Draft, lane: Lane, at: number): void {
  lane.bubbles.push(newBubble(countNewBubble(draft.state, 'fed'), nextColour(draft, lane), at));
}

/** Adds a few more bubbles behind the start of the track. */
function feedExtra(draft: Draft, lane: Lane): void {
  for (let place = 0; place < EXTRA_BUBBLES; place++) append(draft, lane, -place * SPAN);
}

/** Keeps a bubble waiting at the start of the track, out of sight. */
function feed(draft: Draft, lane: Lane): void {
  const rear = lane.bubbles.at(-1);
  if (!rear) lane.isRushing = true;
  if (!rear || rear.at > 0) {
    append(draft, lane, rear ? Math.min(rear.at - (rear.size + SPAN) / 2, 0) : 0);
  }
}

const isEmpty = ({ lanes }: State): boolean => lanes.every(({ bubbles }) => bubbles.length === 0);

export function statusOf(state: State): Status {
  const { lives, isFeeding, isFixed, deadline, time, poppedAt, tally } = state;
  if (lives === 0) return 'lost';
  if (!isFeeding && isEmpty(state)) {
    // Otherwise a short fixed chain could be won by letting it all escape.
    return isFixed && tally.escaped > 0 && poppedAt !== time ? 'lost' : 'won';
  }
  if (deadline === null || time < deadline) return 'playing';
  return isFeeding ? 'won' : 'lost';
}
