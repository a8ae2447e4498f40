import { COURSES, type CourseName, type Stretch, type TrackPlan } from './courses.ts';
import { distance, field } from './field.ts';
import type { Point } from './types.ts';

/** A point on a track, with the track's direction there as a unit vector. */
export interface Place extends Point {
  dx: number;
  dy: number;
}

/** Its lengths are in steps. */
export interface Track {
  length: number;
  /** At even distances, so that a step is as long on a bend as on a straight. */
  points: Point[];
  tunnels: Stretch[];
  bridges: Stretch[];
}

/** In the field's units. */
const SPACING = 2;
const STRIDE = SPACING * field.steps;
const PIECES_PER_BEND = 48;

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A polyline through the corners, each rounded with a quadratic Bézier curve. */
function rounded({ corners, bend }: TrackPlan): Point[] {
  const points = corners.flatMap((x, at) => (at % 2 === 0 ? { x, y: corners[at + 1] ?? 0 } : []));
  return points.flatMap((corner, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return corner;
    const reach = Math.min(bend, distance(corner, before) / 2, distance(corner, after) / 2);
    const toward = (other: Point): Point => between(corner, other, reach / distance(corner, other));
    const [from, to] = [toward(before), toward(after)];
    return Array.from({ length: PIECES_PER_BEND + 1 }, (_, piece) => {
      const share = piece / PIECES_PER_BEND;
      return between(between(from, corner, share), between(corner, to, share), share);
    });
  });
}

function evenlySpaced(line: Point[]): Point[] {
  const points: Point[] = [];
  let ahead = 0;
  line.forEach((from, index) => {
    const to = line[index + 1] ?? from;
    const length = distance(from, to);
    for (; ahead < length; ahead += SPACING) points.push(between(from, to, ahead / length));
    ahead -= length;
  });
  return points;
}

function buildTrack(plan: TrackPlan): Track {
  const points = evenlySpaced(rounded(plan));
  const inSteps = (stretches: Stretch[] = []): Stretch[] =>
    stretches.map(([from, to]) => [from * field.steps, to * field.steps]);
  const length = (points.length - 1) * STRIDE;
  return { length, points, tunnels: inSteps(plan.tunnels), bridges: inSteps(plan.bridges) };
}

const cache: Partial<Record<CourseName, Track[]>> = {};

/** Cached, so the same course always returns the same array. */
export const tracksIn = (course: CourseName): Track[] =>
  (cache[course] ??= COURSES[course].map(buildTrack));

const ORIGIN = { x: 0, y: 0 };

/** Where a track is, some steps from its start. Beyond either end, it runs straight on. */
export function placeOn({ points }: Track, at: number): Place {
  const index = Math.min(Math.max(Math.floor(at / STRIDE), 0), points.length - 2);
  const from = points[index] ?? ORIGIN;
  const to = points[index + 1] ?? ORIGIN;
  const dx = (to.x - from.x) / SPACING;
  const dy = (to.y - from.y) / SPACING;
  const beyond = at / field.steps - index * SPACING;
  return { x: from.x + dx * beyond, y: from.y + dy * beyond, dx, dy };
}

/** Whether a shot can reach this part of a track. */
export const isOpen = ({ tunnels }: Track, at: number): boolean =>
  at >= 0 && !tunnels.some((tunnel) => at > tunnel[0] && at < tunnel[1]);
