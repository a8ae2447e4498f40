import { field, placeOn, type Level, type Track } from '@games/bubble-jam';
import {
  blackout,
  brandColour,
  ellipse,
  placed,
  rectangle,
  scatter,
  type Drawing,
  type Point,
  type Shape,
} from '../../../kit/index.ts';
import { LANDSCAPE, middleOf, type View } from '../scene/view.ts';
import { DOILY, JAR } from './cannon-and-jar.ts';
import { translucent } from './marbles.ts';

export type Palette = [light: string, dark: string, groove: string];

export interface Table {
  palette: Palette;
  /** What covers it from edge to edge. */
  surface: (view: View) => Shape[];
  /** Makes one of the things that lie where the tracks leave room. It is about 50 across. */
  ornament: (at: Point, turn: number) => Shape[];
}

/** What the teapot has under it. */
export interface Stand {
  /** On the field: where the teapot goes, and how far from there no ornament lies. */
  points: Point[];
  room: number;
  shapes: Shape[];
  highContrast: Shape[];
}

export const doilyIn = (view: View): Stand => ({
  points: [middleOf(LANDSCAPE)],
  room: 112,
  shapes: placed(DOILY, middleOf(view)),
  highContrast: [],
});

const PLAIN: Palette = ['#e7b877', '#bd8145', '#5b3420'];

/** The wood under each of the Kitchen's courses has its own colours. */
const PALETTES: Partial<Record<Level['course'], Palette>> = {
  horseshoe: ['#9fcdb4', '#5b9788', '#23474a'],
  heart: ['#f3bcb4', '#cf8288', '#5e2b3c'],
  burrow: ['#c99460', '#8c5a36', '#40241a'],
  ribbon: ['#cdbdea', '#9481c4', '#3a2d5e'],
  pretzel: ['#f0d396', '#cc9c52', '#63401f'],
  twins: ['#9fb9d6', '#6280a8', '#26334f'],
};

/** An app's colours come before a table's own. */
export const branded = ([light, dark, groove]: Palette): Palette => [
  brandColour('--gh-jam-table', light),
  brandColour('--gh-jam-table', dark, -20),
  brandColour('--gh-jam-groove', brandColour('--gh-jam-table', groove, -50)),
];

const GROOVE = field.bubble + 8;

/** The middle of a track as a path, from one step along it to another. */
export function lineOf(track: Track, view: View, from = 0, to = track.length, every = 8): string {
  const count = Math.ceil((to - from) / (every * field.steps));
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const { x, y } = view.show(placeOn(track, from + ((to - from) * index) / count));
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${points.join(' ')}`;
}

/** The light comes from the top left, so that wall of a groove is in shade. */
function grooveShapes(d: string, [light, , groove]: Palette): Shape[] {
  const pass = (stroke: string, width: number, shift = 0): Shape[] =>
    placed([{ d, stroke, width, isCutSquare: true }], { x: shift / 2, y: shift });
  return [
    ...pass('#00000024', GROOVE + 10, -1.5),
    ...pass('#ffffff66', GROOVE + 8, 2),
    ...pass(light, GROOVE + 6),
    ...pass(groove, GROOVE),
    ...pass('#00000059', GROOVE),
    ...pass(translucent(groove, 70), GROOVE - 8, 3.5),
    ...pass(groove, GROOVE - 18, 5),
    ...pass('#ffffff12', GROOVE - 32, 8),
  ];
}

/** A groove in high contrast: grey, between two white lines. */
const highContrastGroove = (d: string, edges = d): Shape[] => [
  { d: edges, stroke: '#fff', width: GROOVE + 6, isCutSquare: true },
  { d, stroke: '#333', width: GROOVE, isCutSquare: true },
];

/** The background reaches this far past the field, so that a shake shows no edge. */
const MARGIN = 12;

function arrows(track: Track, view: View): Shape[] {
  const every = 176 * field.steps;
  const arrow = [{ d: 'm-3-7 7 7-7 7', stroke: '#ffffff29', width: 4 }];
  return Array.from({ length: Math.floor(track.length / every) }).flatMap((_, index) => {
    const place = placeOn(track, (index + 0.5) * every);
    return placed(arrow, view.show(place), 1, view.heading(place));
  });
}

function grain({ width, height }: View): Shape[] {
  const lines = Array.from({ length: Math.ceil(height / 15) }, (_, index) => {
    const [y, sway] = [index * 15 + scatter(index) * 9, 4 + 9 * Math.sin(index * 0.35)];
    const wave = (width + 2 * MARGIN) / 3;
    return `M${-MARGIN} ${y}q${wave / 2} ${sway} ${wave} 0t${wave} 0 ${wave} 0`;
  });
  return [0, 1, 2].map((set) => ({
    d: lines.filter((_, index) => index % 3 === set).join(''),
    stroke: set === 1 ? '#ffffff14' : '#2a10080f',
    width: 1.5 + 2 * set,
  }));
}

const SPRIG = `M0 14C-4 0-2-10 4-18M-1 2c-12 2-19-6-19-14 10-1 18 4 19 14M0-6c4-10 13-12 20-9-3 9-11 12-20 9${ellipse(-6, 18, 6)}${ellipse(7, 15, 6)}`;

/** Berries, carved in the wood. */
const sprig: Table['ornament'] = (at, turn) => [
  ...placed(
    [{ d: SPRIG, stroke: '#ffffff4d', width: 2.5 }],
    { x: at.x + 1, y: at.y + 1.5 },
    1,
    turn,
  ),
  ...placed([{ d: SPRIG, stroke: '#2a10084d', width: 2.5 }], at, 1, turn),
];

export const woodFor = (course: Level['course']): Table => ({
  palette: PALETTES[course] ?? PLAIN,
  surface: grain,
  ornament: sprig,
});

function ornaments(
  tracks: Track[],
  { ornament }: Table,
  view: View,
  { points, room }: Stand,
): Shape[] {
  const taken = points.map((point): [Point, room: number] => [point, room]);
  for (const track of tracks) {
    for (let at = 0; at < track.length; at += 20 * field.steps)
      taken.push([placeOn(track, at), 60]);
    taken.push([placeOn(track, track.length), 76]);
  }
  const shapes: Shape[] = [];
  for (let y = 40; y < field.height - 30; y += 20) {
    for (let x = 40; x < field.width - 30; x += 20) {
      if (taken.some(([other, near]) => Math.hypot(other.x - x, other.y - y) < near)) continue;
      shapes.push(...ornament(view.show({ x, y }), 6 * scatter(taken.push([{ x, y }, 130]))));
    }
  }
  return shapes;
}

/** Everything that never moves. */
export function backgroundFor(
  tracks: Track[],
  table: Table,
  view: View,
  stand = doilyIn(view),
): Drawing {
  const palette = branded(table.palette);
  const { width, height } = view;
  const middle = middleOf(view);
  const box: Drawing['box'] = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
  const shapes: Shape[] = [
    {
      d: rectangle(-2 * MARGIN, -2 * MARGIN, width + 4 * MARGIN, height + 4 * MARGIN),
      fill: {
        from: [middle.x, middle.y - 60, 120],
        to: [middle.x, middle.y, 640],
        stops: [
          [0, palette[0]],
          [1, palette[1]],
        ],
      },
    },
    ...table.surface(view),
    ...ornaments(tracks, table, view, stand),
    ...stand.shapes,
    ...tracks.flatMap((track) => [
      ...grooveShapes(lineOf(track, view), palette),
      ...arrows(track, view),
      ...placed(JAR, view.show(placeOn(track, track.length))),
    ]),
  ];
  const grooves = tracks.flatMap((track) => [
    ...highContrastGroove(lineOf(track, view)),
    ...placed(JAR, view.show(placeOn(track, track.length))),
  ]);
  return {
    box,
    shapes,
    highContrast: [blackout(box), ...stand.highContrast, ...grooves],
    isOpaque: true,
  };
}

/** The passes of `grooveShapes` but the first two, which shade the background. */
const BRIDGE_PASSES = [2, 3, 4, 5, 6, 7];

function boxAround(track: Track, view: View, from: number, to: number): Drawing['box'] {
  const points = Array.from({ length: 17 }, (_, index) =>
    view.show(placeOn(track, from + ((to - from) * index) / 16)),
  );
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - GROOVE, Math.min(...ys) - GROOVE];
  return [left, top, Math.max(...xs) + GROOVE - left, Math.max(...ys) + GROOVE - top];
}

/** The roofs of a track's tunnels, which are slatted so that the colours show, then its bridges. */
export function coversOf(track: Track, own: Palette, view: View): Drawing[] {
  const palette = branded(own);
  const roofs = track.tunnels.map(([from, to]): Drawing => {
    const line = { d: lineOf(track, view, from, to), isCutSquare: true };
    const slat = (to - from) / field.steps / (Math.round((to - from) / field.steps / 26) + 0.75);
    const dashes = [0.75 * slat, 0.25 * slat];
    return {
      box: boxAround(track, view, from, to),
      shapes: [
        ...placed([{ ...line, stroke: '#1c0a0659', width: GROOVE + 22 }], { x: 1.5, y: 3 }),
        { ...line, dashes, stroke: palette[2], width: GROOVE + 20 },
        { ...line, dashes, stroke: palette[1], width: GROOVE + 16 },
        { ...line, dashes, stroke: palette[0], width: GROOVE - 2 },
        { ...line, dashes, stroke: '#ffffff38', width: GROOVE - 28 },
      ],
    };
  });
  const bridges = track.bridges.map(([from, to]): Drawing => ({
    box: boxAround(track, view, from, to),
    highContrast: highContrastGroove(
      lineOf(track, view, from - 4 * field.steps, to + 4 * field.steps),
      lineOf(track, view, from, to),
    ),
    // Each pass reaches past the one under it, which would show at a shared end as a hairline.
    shapes: BRIDGE_PASSES.flatMap((pass) => {
      const more = Math.min(pass, 3) * 2 * field.steps;
      return grooveShapes(lineOf(track, view, from - more, to + more), palette)[pass] ?? [];
    }),
  }));
  return [...roofs, ...bridges];
}
