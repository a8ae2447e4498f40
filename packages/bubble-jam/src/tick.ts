import type { Status } from '@games/core';
import { fly, replaceMissingColours } from './cannon.ts';
import { holdBack, newBubble, pullBack, push, stretchAround, tipOf } from './chain.ts';
import { countNewBubble, type Draft, type Route } from './draft.ts';
import { COLOURS, SECOND, SPAN } from './field.ts';
import { isTurning } from './hazards.ts';
import { speedOf, termsOf } from './modes.ts';
import { POINTS, popRuns } from './pop.ts';
import { isActive, updatePowers } from './powers.ts';
import { isOpen, placeOn, type Track } from './track.ts';
import type { Colour, Lane, State } from './types.ts';
import { versionOf } from './versions.ts';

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
  followWaves(draft);
  if (isTurning(terms, state.time)) effects.push({ type: 'turn' });
  updatePowers(draft);
  replaceMissingColours(draft);
  state.status = statusOf(state);
}

/** A wave begins with a rush, and the chain rolls back as it ends. */
function followWaves({ state, terms, effects }: Draft): void {
  if (terms.wave === undefined) return;
  const { wave = 0 } = termsOf(state);
  if (wave === terms.wave) return;
  for (const lane of state.lanes) lane[wave > 0 ? 'isRushing' : 'isRollingBack'] = true;
  effects.push(wave > 0 ? { type: 'wave', number: wave } : { type: 'calm' });
}

/** Where the tip of a chain is when its first bubble is over the hole. */
const brimOf = ({ length }: Track): number => length + SPAN / 2;

/** Whether a shot is in the air, or sliding in. */
export const isShotLanding = ({ shots, lanes }: State): boolean =>
  shots.length > 0 || lanes.some(({ bubbles }) => bubbles.some(({ entry }) => entry));

/** In ticks. Any shot lands sooner, and steady fire must not put off an escape for good. */
const LONGEST_WAIT = SECOND;

function removeEscaped(draft: Draft, route: Route): void {
  const { state } = draft;
  const { lane, track } = route;
  const { bubbles } = lane;
  if (!versionOf(state).waitsForShots) {
    while ((bubbles[0]?.at ?? 0) >= track.length) escape(draft, route);
    return;
  }
  // A part that a pop has cut off stands at the brim, until it is pushed again.
  const isPushedIn =
    tipOf(bubbles) >= brimOf(track) &&
    stretchAround(bubbles, 0, () => true)[1] === bubbles.length - 1 &&
    !lane.isRollingBack &&
    !isActive(state, 'reverse');
  if (!isPushedIn) lane.waited = 0;
  else if (isShotLanding(state) && lane.waited < LONGEST_WAIT) lane.waited++;
  else escape(draft, route);
}

function escape(draft: Draft, { lane, track }: Route): void {
  const { state, effects } = draft;
  const { escapePercent, rollsBack } = versionOf(state);
  const front = lane.bubbles.shift();
  if (!front) return;
  const points = Math.min(POINTS.escape, Math.ceil((state.score * escapePercent) / 100));
  state.score -= points;
  state.tally.escaped++;
  if (state.lives) state.lives--;
  // Both chains of a double track, or the second would take the next life at once.
  for (const each of state.lanes) each.isRollingBack = rollsBack;
  const { x, y } = placeOn(track, track.length);
  effects.push({ type: 'escape', colour: front.colour, points, x, y });
  // Letting the last bubbles escape must not win a level.
  if (!state.isFeeding && !state.isFixed && isEmpty(state)) feedExtra(draft, lane);
}

/** The opening rush: its speed in steps a tick, and the fraction of the track that it covers. */
const RUSH = { speed: 1100, until: 0.3 };
/**
 * The fraction that a wave's rush covers. It ends there, so that it never costs a life by itself.
 * It slows as if to stop `beyond` that, or steady pops would hold it off.
 */
const WAVE_RUSH = { normal: 0.9, relaxed: 0.7, beyond: 0.06 };
/** A short chain moves faster, so that a good player never waits. */
const CATCH_UP = 2;
/** Over the last fraction of the track, the speed falls to `least` times its usual value. */
const BRAKE = { over: 0.2, least: 0.45 };
const SLOWED = 0.3;
/** In steps a tick. It stops short of the start, so that the chain stays in view. */
const REVERSE = { speed: 260, until: 8 * SPAN };
/** The fraction of the difference to the target speed that is made up in each tick. */
const RESPONSE = 0.12;

/** It ends at a fraction of the track. Its speed, in steps a tick, eases off over the last ticks. */
const ROLLBACK = { until: 0.7, speed: 1400, least: 100, ticks: 16 };
/** This near the hole, a shot makes its room by pushing the chain back. */
const NEAR_HOLE = 3 * SPAN;

const rushReach = ({ state, terms }: Draft): number =>
  terms.wave ? WAVE_RUSH[state.isRelaxed ? 'relaxed' : 'normal'] : RUSH.until;

function targetSpeed(draft: Draft, { lane, track }: Route): number {
  const { state, terms } = draft;
  const front = lane.bubbles[0]?.at ?? 0;
  const share = front / track.length;
  if (isActive(state, 'reverse')) return front > REVERSE.until ? -REVERSE.speed : 0;

  const cruise = speedOf(terms) * (isActive(state, 'slow') ? SLOWED : 1);
  const reach = lane.isRushing && terms.wave ? rushReach(draft) + WAVE_RUSH.beyond : RUSH.until;
  const toCome = state.isFeeding ? Math.min(Math.max(1 - share / reach, 0), 1) : 0;
  if (lane.isRushing) return cruise + RUSH.speed * Math.sqrt(toCome);
  const braking = Math.min((1 - share) / BRAKE.over, 1);
  return cruise * (1 + CATCH_UP * toCome) * (BRAKE.least + (1 - BRAKE.least) * braking);
}

/** Moves one lane on by a tick. */
function drive(draft: Draft, route: Route): void {
  const { lane, track } = route;
  const front = lane.bubbles[0]?.at ?? 0;
  if (front >= rushReach(draft) * track.length) lane.isRushing = false;
  const change = (Math.round(targetSpeed(draft, route)) - lane.speed) * RESPONSE;
  lane.speed += change > 0 ? Math.ceil(change) : Math.floor(change);
  const tip = tipOf(lane.bubbles);
  if (tip <= ROLLBACK.until * track.length) lane.isRollingBack = false;
  pullBack(lane.bubbles, Math.max(-lane.speed, 0));
  push(lane.bubbles, Math.max(lane.speed, 0));
  holdBack(lane.bubbles, limitOf(draft.state, route, tip));
  const now = lane.bubbles[0]?.at ?? 0;
  if (now > front && isOpen(track, front) && !isOpen(track, now))
    draft.effects.push({ type: 'tunnel' });
}

/** How far a chain may reach after this tick, from `tip` before it. */
function limitOf(state: State, { lane, track }: Route, tip: number): number {
  if (lane.isRollingBack) {
    const eased = Math.round((tip - ROLLBACK.until * track.length) / ROLLBACK.ticks);
    return tip - Math.min(ROLLBACK.least + eased, ROLLBACK.speed);
  }
  if (!versionOf(state).waitsForShots) return Infinity;
  const brim = brimOf(track);
  return Math.min(Math.max(tip + Math.max(lane.speed, 0), brim - NEAR_HOLE), brim);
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
  const { state, terms, random } = draft;
  const bubble = newBubble(countNewBubble(state, 'fed'), nextColour(draft, lane), at);
  if (terms.sugar) bubble.isSugared = random.below(100) < terms.sugar;
  lane.bubbles.push(bubble);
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

export const isTimeUp = ({ deadline, time }: State): boolean =>
  deadline !== null && time >= deadline;

/** A gap's pull begins in the tick after the pop that made it. */
const isReacting = ({ lanes, poppedAt, time }: State): boolean =>
  poppedAt === time || lanes.some(({ bubbles }) => bubbles.some(({ pull }) => pull > 0));

export function statusOf(state: State): Status {
  const { lives, isFeeding, isFixed, time, poppedAt, tally } = state;
  if (lives === 0) return 'lost';
  if (!isFeeding && isEmpty(state)) {
    // Otherwise a short fixed chain could be won by letting it all escape.
    return isFixed && tally.escaped > 0 && poppedAt !== time ? 'lost' : 'won';
  }
  if (!isTimeUp(state)) return 'playing';
  if (versionOf(state).waitsForShots && (isShotLanding(state) || isReacting(state)))
    return 'playing';
  return isFeeding ? 'won' : 'lost';
}
