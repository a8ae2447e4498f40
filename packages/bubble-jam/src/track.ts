import { distance, field } from './field.ts';
import type { Point } from './types.ts';

/** From one distance along a track to another, in the field's units. */
type Stretch = [from: number, to: number];

interface TrackPlan {
  /** From outside the field to the hole, as x, y, x, y and so on. */
  corners: number[];
  /** How far before and after each corner the bend reaches, where there is room. */
  bend: number;
  /** No shot can reach a bubble here. */
  tunnels?: Stretch[];
  /** Where the track runs over one of its own tunnels. */
  bridges?: Stretch[];
}

/** Each course is one track, or two. */
// prettier-ignore
export const COURSES = {
  swirl: [{
    corners: [-40,52, 908,52, 908,668, 52,668, 52,140, 820,140, 820,580, 140,580, 140,232, 366,232],
    bend: 250,
  }],
  horseshoe: [{
    corners: [56,760, 56,52, 904,52, 904,664, 804,664, 804,144, 156,144, 156,664, 256,664, 256,236, 704,236, 704,560],
    bend: 260,
  }],
  heart: [{
    corners: [380,770, 935,380, 900,40, 570,40, 480,150, 390,40, 60,40, 25,380, 400,650, 835,345, 812,128, 612,128, 480,270, 348,128, 148,128, 122,345, 300,470],
    bend: 200,
  }],
  burrow: [{
    corners: [1000,664, 56,664, 56,56, 904,56, 904,568, 152,568, 152,152, 808,152, 808,468, 650,468],
    bend: 110,
    tunnels: [[1750, 2090], [3880, 4120]],
  }],
  ribbon: [{
    corners: [-40,60, 130,60, 130,240, 270,240, 270,56, 410,56, 410,200, 550,200, 550,56, 690,56, 690,240, 800,240, 800,56, 908,56, 908,664, 800,664, 800,480, 690,480, 690,664, 550,664, 550,520, 410,520, 410,664, 270,664, 270,480, 165,480, 165,664, 56,664, 56,360, 200,360],
    bend: 70,
  }],
  pretzel: [{
    corners: [640,-40, 640,60, 56,60, 56,200, 904,200, 904,52, 744,52, 744,668, 904,668, 904,520, 56,520, 56,668, 216,668, 216,330],
    bend: 80,
    tunnels: [[1404, 1476], [2254, 2326], [3312, 3384]],
    bridges: [[1910, 2030], [2760, 2880], [3818, 3938]],
  }],
  twins: [
    { corners: [-40,52, 908,52, 908,580, 140,580, 140,228, 716,228, 716,404], bend: 170 },
    { corners: [1000,668, 52,668, 52,140, 820,140, 820,492, 244,492, 244,316], bend: 170 },
  ],
} satisfies Record<string, TrackPlan[]>;

export type CourseName = keyof typeof COURSES;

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
