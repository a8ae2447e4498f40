import { gapBetween, stretchAround, throwBack } from './chain.ts';
import type { Draft, Route } from './draft.ts';
import { distance, field, SECOND, SPAN } from './field.ts';
import { pointsFor, POINTS, REACTION_SECONDS, type Deed } from './points.ts';
import { activate } from './powers.ts';
import { targetsOn } from './sight.ts';
import { placeOn } from './track.ts';
import type { Bubble, Point } from './types.ts';

const SHORTEST_RUN = 3;

const pointOf = ({ track }: Route, { at }: Bubble): Point => {
  const { x, y } = placeOn(track, at);
  return { x, y };
};

/** Looks for a run wherever a shot has just slid in, or a gap has just been pulled shut. */
export function resolve(draft: Draft, route: Route): void {
  const { lane } = route;
  for (const bubble of lane.bubbles.filter(({ entry, pull }) => entry !== null || pull > 0)) {
    // An earlier pop of this tick may have taken it.
    const index = lane.bubbles.indexOf(bubble);
    if (index < 0) continue;
    const hasHit = bubble.pull > 0 && gapBetween(bubble, lane.bubbles[index + 1]) <= 0;
    if (bubble.entry && bubble.size === SPAN) settle(draft, route, index, bubble);
    else if (hasHit) react(draft, route, index, bubble);
  }
}

function runAround({ lane: { bubbles } }: Route, index: number): Bubble[] {
  const own = bubbles[index]?.colour;
  const [first, last] = stretchAround(bubbles, index, ({ colour }) => colour === own);
  return last - first + 1 < SHORTEST_RUN ? [] : bubbles.slice(first, last + 1);
}

function settle(draft: Draft, route: Route, index: number, bubble: Bubble): void {
  const { state, effects } = draft;
  const isThroughGap = bubble.entry?.isThroughGap ?? false;
  bubble.entry = null;
  const run = runAround(route, index);
  state.streak = run.length > 0 ? state.streak + 1 : 0;
  if (run.length === 0) effects.push({ type: 'stay', colour: bubble.colour });
  else pop(draft, route, bubble, run, { depth: 1, streak: state.streak, isThroughGap });
}

function react(draft: Draft, route: Route, index: number, bubble: Bubble): void {
  const { bubbles } = route.lane;
  const impact = bubble.pull;
  bubble.pull = 0;
  draft.effects.push({ type: 'hit', ...pointOf(route, bubble) });

  const run = runAround(route, index);
  const last = run.at(-1);
  const behind = last ? bubbles[bubbles.indexOf(last) + 1] : bubble;
  if (behind && (!last || gapBetween(last, behind) <= 0)) throwBack(bubbles, behind, impact);
  const depth = Math.max(bubble.depth, 1) + 1;
  if (last) pop(draft, route, bubble, run, { depth, streak: 0, isThroughGap: false });
}

function pop(draft: Draft, route: Route, cause: Bubble, run: Bubble[], deed: Deed): void {
  const { state, effects } = draft;
  const doomed = new Map(run.map((bubble) => [bubble, pointOf(route, bubble)]));
  // A bomb adds to the map, and the loop goes on through what it added.
  for (const [{ power }, point] of doomed) {
    if (!power) continue;
    activate(draft, power.kind, point);
    if (power.kind !== 'bomb') continue;
    for (const { route: own, bubble, place } of targetsOn(draft.routes)) {
      if (distance(place, point) <= field.blast) doomed.set(bubble, pointOf(own, bubble));
    }
  }

  const points = pointsFor(doomed.size, deed);
  const seconds = state.deadline !== null && deed.depth > 1 ? REACTION_SECONDS : 0;
  if (state.deadline !== null) state.deadline += seconds * SECOND;
  state.score += points;
  state.tally.popped += doomed.size;
  state.poppedAt = state.time;
  const bubbles = Array.from(doomed, ([{ colour }, point]) => ({ colour, ...point }));
  const where = pointOf(route, cause);
  effects.push({ type: 'pop', colour: cause.colour, bubbles, points, seconds, ...deed, ...where });
  remove(draft, doomed, deed.depth);
}

function remove({ state, effects }: Draft, doomed: Map<Bubble, Point>, depth: number): void {
  for (const lane of state.lanes) {
    lane.bubbles.forEach((bubble, index) => {
      const ahead = lane.bubbles[index - 1];
      if (ahead && doomed.has(bubble)) ahead.depth = depth;
    });
    lane.bubbles = lane.bubbles.filter((bubble) => !doomed.has(bubble));
  }
  if (state.lanes.some(({ bubbles }) => bubbles.length > 0)) return;
  state.score += POINTS.clear;
  effects.push({ type: 'clear', points: POINTS.clear });
}
