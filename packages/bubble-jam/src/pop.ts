import { gapBetween, startRecoil, stretchAround } from './chain.ts';
import type { Draft, Route } from './draft.ts';
import { distance, field, SECOND, SPAN } from './field.ts';
import { activate } from './powers.ts';
import { targetsOn } from './sight.ts';
import { placeOn } from './track.ts';
import type { Bubble, Point } from './types.ts';

export const POINTS = { escape: 100, clear: 250 };

/** The seconds that each reaction adds to a timed game. */
const REACTION_SECONDS = 2;

const SHORTEST_RUN = 3;
const LONGEST_STREAK = 10;

interface PopBonus {
  depth: number;
  streak: number;
  isThroughGap: boolean;
}

/** Each bubble scores 10, and each past the third 10 more. A reaction multiplies by its depth. */
function pointsFor(count: number, { depth, streak, isThroughGap }: PopBonus): number {
  const run = 10 * count + 10 * (count - 3);
  const streakBonus = 10 * Math.min(Math.max(streak - 1, 0), LONGEST_STREAK);
  return run * depth + streakBonus + (isThroughGap ? 100 : 0);
}

const pointOf = ({ track }: Route, { at }: Bubble): Point => {
  const { x, y } = placeOn(track, at);
  return { x, y };
};

/** Looks for a run wherever a shot has just slid in, or a gap has just been pulled shut. */
export function popRuns(draft: Draft, route: Route): void {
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
  if (behind && (!last || gapBetween(last, behind) <= 0)) startRecoil(bubbles, behind, impact);
  const depth = Math.max(bubble.depth, 1) + 1;
  if (last) pop(draft, route, bubble, run, { depth, streak: 0, isThroughGap: false });
}

function pop(draft: Draft, route: Route, cause: Bubble, run: Bubble[], bonus: PopBonus): void {
  const { state, effects } = draft;
  const popped = new Map(run.map((bubble) => [bubble, pointOf(route, bubble)]));
  // A bomb adds to the map, and the loop goes on through what it added.
  for (const [{ power }, point] of popped) {
    if (!power) continue;
    activate(draft, power.kind, point);
    if (power.kind !== 'bomb') continue;
    for (const { route: own, bubble, place } of targetsOn(draft.routes)) {
      if (distance(place, point) <= field.blast) popped.set(bubble, pointOf(own, bubble));
    }
  }

  const points = pointsFor(popped.size, bonus);
  crack(draft, popped);
  if (popped.size === 0) return;
  const seconds =
    state.deadline !== null && !state.sprint && bonus.depth > 1 ? REACTION_SECONDS : 0;
  if (state.deadline !== null) state.deadline += seconds * SECOND;
  state.score += points;
  state.tally.popped += popped.size;
  state.poppedAt = state.time;
  const bubbles = Array.from(popped, ([{ colour }, point]) => ({ colour, ...point }));
  const where = pointOf(route, cause);
  effects.push({ type: 'pop', colour: cause.colour, bubbles, points, seconds, ...bonus, ...where });
  remove(draft, popped, bonus.depth);
}

/** Sugared bubbles lose their sugar, and are taken out of those that pop. */
function crack({ effects }: Draft, popped: Map<Bubble, Point>): void {
  const bubbles: Point[] = [];
  for (const [bubble, point] of popped) {
    if (!bubble.isSugared) continue;
    bubble.isSugared = false;
    popped.delete(bubble);
    bubbles.push(point);
  }
  if (bubbles.length > 0) effects.push({ type: 'crack', bubbles });
}

function remove({ state, effects }: Draft, popped: Map<Bubble, Point>, depth: number): void {
  for (const lane of state.lanes) {
    lane.bubbles.forEach((bubble, index) => {
      const ahead = lane.bubbles[index - 1];
      if (ahead && popped.has(bubble)) ahead.depth = depth;
    });
    lane.bubbles = lane.bubbles.filter((bubble) => !popped.has(bubble));
  }
  if (state.lanes.some(({ bubbles }) => bubbles.length > 0)) return;
  state.score += POINTS.clear;
  effects.push({ type: 'clear', points: POINTS.clear });
}
