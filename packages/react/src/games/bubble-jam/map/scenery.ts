// The picture of each world on the map. A road comes in at its left, and leaves at its right.
import {
  brandColour,
  ellipse,
  placed,
  rectangle,
  type Drawing,
  type Point,
  type Shape,
} from '../../../kit/index.ts';
import { OUTLINE } from '../art/cannon-and-jar.ts';
import { repeated, strewn } from '../art/patterns.ts';

export const MAP = { width: 320, height: 240 };

export interface Scenery {
  ground: string;
  /** The colour of the road. */
  road: string;
  /** Where the road comes in, each level, and where it leaves. */
  stops: Point[];
  /** What lies on the ground, and the horizon. */
  backdrop: Shape[];
  /** What stands beside the road. */
  props: Shape[];
}

const flat = (d: string, fill: string): Shape => ({ d, fill });
const line = (d: string, stroke: string, width: number): Shape => ({ d, stroke, width });
const solid = (d: string, fill: string): Shape => ({ d, fill, ...OUTLINE, width: 1.5 });

/** Puts a prop on the ground, by the middle of its foot. */
const stood = (shapes: Shape[], x: number, y: number, scale = 1): Shape[] =>
  placed([flat(ellipse(2, 0, 20, 4.5), '#2a10082b'), ...shapes], { x, y }, scale);

const pointsOf = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

// prettier-ignore
const UPHILL = pointsOf([-20, 200], [44, 200], [124, 206], [204, 194], [170, 138], [92, 128], [142, 76], [232, 82], [340, 92]);
// prettier-ignore
const DOWNHILL = pointsOf([-20, 92], [44, 86], [124, 76], [204, 86], [176, 142], [98, 150], [152, 204], [244, 202], [340, 200]);

const sky = (fill: string, height: number): Shape => flat(rectangle(0, 0, MAP.width, height), fill);

const cloud = (x: number, y: number): Shape =>
  flat(`M${x} ${y}a6 6 0 0 1 3-11 9 9 0 0 1 17-2 7 7 0 0 1 8 13z`, '#ffffffe6');

const jar = (jam: string): Shape[] => [
  solid(rectangle(-16, -36, 32, 36, 7), jam),
  line('M-11-28v20', '#ffffff80', 2.5),
  solid(rectangle(-6, -24, 18, 14, 3), '#fff7ee'),
  flat(ellipse(3, -17, 3.5), jam),
  solid('M-14-45h28l6 14-7-2-6 4-7-4-7 4-6-4-7 2z', '#fff7ee'),
  line('M-8-44-10-34M0-44v10M8-44l2 10M-15-39h30', '#d6283f99', 3),
];

const TEAPOT: Shape[] = [
  line('M-18-27c-17-4-17 18 0 17', OUTLINE.stroke, 6.5),
  line('M-18-27c-17-4-17 18 0 17', '#f8eedc', 3.5),
  solid('M16-8c13-2 10-17 18-22l-7-2c-5 3-3 10-10 10z', '#f8eedc'),
  solid('M-12 0C-29-12-22-35 0-35S29-12 12 0z', '#fffaf0'),
  solid(`M-11-33q11-10 22 0z${ellipse(0, -41, 3)}`, '#3d8f9c'),
  line('M-13-17h.1M-4.5-15h.1M4.5-15h.1M13-17h.1', '#3d8f9c', 5),
  line('M33-38q-5-5 0-9t0-9', '#ffffffcc', 2.5),
];

const STRAWBERRY: Shape[] = [
  solid('M0 0C-22-12-16-30 0-28 16-30 22-12 0 0z', '#e8405a'),
  solid('M0-34l3 6 9-1-6 6-6-2-6 2-6-6 9 1z', '#58a84a'),
  line('M-7-16h.1M0-18h.1M7-16h.1M-3-10h.1M4-9h.1', '#ffe9a8', 2.2),
];

export const KITCHEN: Scenery = {
  ground: '#eec78d',
  road: '#7a4a2c',
  stops: UPHILL,
  backdrop: [
    line(
      repeated(MAP, 13, (y) => `M0 ${y}q60 ${(y % 5) - 6} 110 0t110 0 110 0`),
      '#7a4a2c1c',
      1.5,
    ),
    sky('#d7ece8', 50),
    line(repeated(MAP, 20, (x) => `M${x} 0v49`) + 'M0 15h320M0 32h320', '#fff', 1.5),
    flat(rectangle(0, 47, 320, 6), '#bd8145'),
    solid(rectangle(168, -6, 76, 44, 3), '#9fd6f2'),
    cloud(176, 26),
    flat(ellipse(226, 13, 7), '#ffd640'),
    line('M206 0v37M168 38h76', '#fffaf0', 3.5),
    solid('M162-2h22c0 18-8 24-14 28l2 14h-10zM250-2h-22c0 18 8 24 14 28l-2 14h10z', '#e8607a'),
  ],
  props: [
    ...stood(jar('#9a3de0'), 24, 58, 0.8),
    ...stood(jar('#ff9a2e'), 56, 60, 0.95),
    ...stood(jar('#2fb43c'), 290, 58, 0.75),
    ...stood(TEAPOT, 34, 140, 0.85),
    ...stood(jar('#d6283f'), 278, 196, 1.55),
    ...stood(STRAWBERRY, 252, 226, 0.65),
    ...stood(STRAWBERRY, 298, 230, 0.5),
  ],
};

const lollipop = (colour: string): Shape[] => [
  solid(rectangle(-2, -34, 4, 34, 2), '#fffaf0'),
  solid(ellipse(0, -46, 18), colour),
  line('M0-46a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9 0 0 1 18 0 12.5 12.5 0 0 1-25 0', '#fff', 3),
];

const CUPCAKE: Shape[] = [
  solid('M-13 0-19-19h38L13 0z', '#6cc9bd'),
  line('M-10-17l3 15M0-17v15M10-17 7-2', '#3d9488', 1.5),
  solid('M-19-18c-7-5-2-12 4-12-2-8 6-11 15-12 9 1 17 4 15 12 6 0 11 7 4 12z', '#fff6f0'),
  line('M-15-30q14 5 26 0', '#e8b9c4', 1.5),
  solid(ellipse(0, -45, 5), '#e81e3c'),
];

const SUGAR_LUMPS: Shape[] = [
  solid(rectangle(-19, -18, 18, 18, 3) + rectangle(1, -18, 18, 18, 3), '#fffdfa'),
  solid(rectangle(-9, -36, 18, 18, 3), '#fffdfa'),
  line('M-13-7h.1M-7-12h.1M8-6h.1M13-12h.1M-2-24h.1M3-30h.1', '#c4bad6', 2),
];

export const SWEET_SHOP: Scenery = {
  ground: '#ffd3df',
  road: '#7d4630',
  stops: DOWNHILL,
  backdrop: [
    ...['#fff', '#6cc9bd', '#f5b547', '#b98ae8'].map((colour, index) =>
      line(
        strewn(MAP, 13, 31 * index, (x, y) => `M${x} ${y}l${(y % 7) - 3} 3`),
        colour,
        2.5,
      ),
    ),
    sky('#a8e0d3', 52),
    flat(`M0 56V46${'q20-14 40 0'.repeat(8)}v10${'q-10 9-20 0'.repeat(16)}z`, '#fffaf5'),
    ...['#e8607a', '#fffaf5'].map((colour, index) =>
      solid(
        repeated(MAP, 40, (x) => `M${x + 20 * index}-2h20v18a10 10 0 0 1-20 0z`),
        colour,
      ),
    ),
  ],
  props: [
    ...stood(lollipop('#9a6be0'), 298, 112),
    ...stood(lollipop('#f0603c'), 262, 140, 1.25),
    ...stood(SUGAR_LUMPS, 296, 170, 0.75),
    ...stood(CUPCAKE, 40, 216, 1.35),
    ...stood(SUGAR_LUMPS, 88, 230, 0.55),
  ],
};

const LIGHTHOUSE: Shape[] = [
  flat('M0-71-62-86v26zM0-71l40-10v18z', '#fff6b899'),
  solid('M-14 0-9-62H9L14 0z', '#fffaf0'),
  flat('M-12.3-14l1-14h22.6l1 14zM-10.2-42l.9-12H9.3l.9 12z', '#e8503c'),
  solid(rectangle(-7, -77, 14, 14), '#ffd640'),
  solid(`M-11-77 0-88l11 11z${rectangle(-13, -65, 26, 4, 1)}M-4 0v-6a4 4 0 0 1 8 0v6z`, '#2f5570'),
];

const BOAT: Shape[] = [
  solid('M-15-6h30L9 0H-9z', '#e8503c'),
  solid('M1-9v-22L14-9zM-2-9v-16L-12-9z', '#fff'),
];

const SANDCASTLE: Shape[] = [
  line('M0-32v-16', OUTLINE.stroke, 1.5),
  solid('M0-49l11 4-11 4z', '#e8503c'),
  solid('M-9-14v-20h5v4h8v-4h5v20z', '#edc47a'),
  solid('M-22 0v-24h5v4h4v-4h5v9H8v-9h5v4h4v-4h5V0z', '#edc47a'),
  flat('M-5-1v-5a5 5 0 0 1 10 0v5z', '#8c5f24'),
];

const CRAB: Shape[] = [
  line('M-10-6l-9 5M10-6l9 5M-8-4l-5 5M8-4l5 5M-10-12l-7-7M10-12l7-7', '#b33a24', 2.5),
  solid(
    `${ellipse(0, -10, 13, 8)}M-17-17c-9-3-6-12-2-12l1 6 5-4c2 4 1 9-4 10M17-17c9-3 6-12 2-12l-1 6-5-4c-2 4-1 9 4 10`,
    '#f0603c',
  ),
  solid(ellipse(-4, -19, 3) + ellipse(4, -19, 3), '#fff'),
];

const SHORE = 'M-10 0h340v55c-50 9-70-9-120-5S120 44 90 62 50 104-10 110z';

export const SEASIDE: Scenery = {
  ground: '#fbe9b7',
  road: '#2f6f8a',
  stops: UPHILL,
  backdrop: [
    line(
      strewn(MAP, 70, 5, (x, y) => `M${x} ${y}h.1`),
      '#b8893f80',
      2,
    ),
    line(SHORE, '#e8cb8a', 16),
    { ...line(SHORE, '#fff', 5), fill: '#55c3d6' },
    sky('#2fa5c7', 32),
    sky('#c9ecfa', 21),
    flat('M196 21a13 13 0 0 1 26 0z', '#ffd640'),
    cloud(96, 18),
    line('M10 88q4-4 8 0t8 0M62 50q4-4 8 0t8 0M150 36q4-4 8 0t8 0M240 38q4-4 8 0t8 0', '#fff', 1.8),
    line('M250 10q4-4 7 1 3-5 7-1M274 14q3-3 5 1 2-4 5-1', '#2f5570', 1.3),
  ],
  props: [
    ...placed(BOAT, { x: 34, y: 66 }, 1.25),
    ...stood(CRAB, 32, 156, 0.8),
    ...stood(LIGHTHOUSE, 290, 204, 1.05),
    ...stood(SANDCASTLE, 256, 230, 0.9),
  ],
};

const tree = (leaves: string, fruit: string): Shape[] => [
  solid('M-6 0q3-12 1-28H5Q3-12 6 0z', '#8a5a36'),
  solid('M-16-22a13 13 0 0 1-8-23 15 15 0 0 1 19-17 15 15 0 0 1 25 10 15 15 0 0 1-2 30z', leaves),
  line('M-17-34h.1M-9-50h.1M-2-33h.1M8-53h.1M11-41h.1M20-32h.1', fruit, 7),
];

const NEST: Shape[] = [
  solid('M0 0C-17-5-15-26 0-26S17-5 0 0z', '#e6d3a8'),
  line('M-10-19q10 4 20 0M-11-12q11 4 22 0', '#a88c54', 1.3),
  flat(ellipse(0, -6, 2.6), OUTLINE.stroke),
];

const SMALL_WASP: Shape[] = [
  solid(ellipse(0, -6, 3, 4.5), '#f2fbff'),
  solid(ellipse(0, 0, 7, 4.5), '#ffcb1f'),
  line('M-2-3v6M2-3v6', '#2b1d12', 2),
];

export const ORCHARD: Scenery = {
  ground: '#b5de8c',
  road: '#6b4527',
  stops: DOWNHILL.slice(0, -1),
  backdrop: [
    line(
      strewn(MAP, 44, 9, (x, y) => `M${x} ${y}l-2-4m2 4v-5m0 5 2-4`),
      '#4c8f3c80',
      1.3,
    ),
    line(
      strewn(MAP, 16, 70, (x, y) => `M${x} ${y}h.1`),
      '#fff',
      3.5,
    ),
    sky('#ffe3b0', 50),
    flat(ellipse(150, 30, 17), '#ffb547'),
    cloud(70, 20),
    cloud(200, 18),
    flat('M0 54V34C40 14 80 26 130 38S240 14 320 30v24z', '#7dba6a'),
    line(repeated(MAP, 14, (x) => `M${x} 54v-13`) + 'M0 46h320', '#fffaf0', 2.5),
  ],
  props: [
    ...stood(tree('#5fae4f', '#ffd640'), 252, 92, 0.9),
    ...stood(tree('#3f9444', '#e8303c'), 286, 172, 1.3),
    ...placed(NEST, { x: 263, y: 163 }, 0.8),
    ...placed(SMALL_WASP, { x: 238, y: 146 }, 0.9),
    ...placed(SMALL_WASP, { x: 228, y: 126 }, 0.7),
    ...stood(tree('#f7bfd0', '#fff'), 38, 214, 1.15),
    ...stood(jar('#f5b02e'), 294, 228, 0.9),
  ],
};

/** A smooth line through some of the stops. */
function roadThrough(stops: Point[], count = stops.length): string {
  const curves = stops.slice(1, count).map((to, index) => {
    const [before, from = to, after = to] = [stops[index - 1], stops[index], stops[index + 2]];
    const handle = (at: Point, a: Point, b: Point): string =>
      `${at.x + (b.x - a.x) / 4} ${at.y + (b.y - a.y) / 4}`;
    return `C${handle(from, before ?? from, to)} ${handle(to, after, from)} ${to.x} ${to.y}`;
  });
  return `M${stops[0]?.x} ${stops[0]?.y}${curves.join('')}`;
}

/** @param reached How many of its stops the player has come to. The road is paved that far. */
export function pictureOf(
  { ground, road, stops, backdrop, props }: Scenery,
  reached: number,
): Drawing {
  const [whole, paved] = [roadThrough(stops), roadThrough(stops, Math.max(reached, 0))];
  const colour = brandColour('--gh-jam-groove', road);
  return {
    box: [0, 0, MAP.width, MAP.height],
    shapes: [
      sky(brandColour('--gh-jam-table', ground), MAP.height),
      ...backdrop,
      line(whole, '#ffffff8c', 17),
      { ...line(whole, colour, 4), dashes: [0.1, 8] },
      line(paved, colour, 12),
      { ...line(paved, '#ffffffb3', 2), dashes: [4, 6] },
      ...props,
    ],
  };
}
