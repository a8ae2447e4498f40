import { ellipse, type Shape } from '../../../kit/index.ts';

interface Colour {
  face: string;
  edge: string;
  ink: string;
  /** Its own mark, drawn from the middle of a cell. */
  mark: string;
}

export const COLOURS: Partial<Record<string, Colour>> = {
  R: { face: '#f0645a', edge: '#b23a36', ink: '#c4443f', mark: 'm0-16 17 29h-34z' },
  G: { face: '#5fc25f', edge: '#2f8540', ink: '#3b9448', mark: 'm0-18 16 18-16 18-16-18z' },
  B: { face: '#529ff0', edge: '#2a63b5', ink: '#3472c4', mark: 'm0-15a15 15 0 1 0 .1 0z' },
  Y: {
    face: '#f9cb3b',
    edge: '#c28a10',
    ink: '#d09a1b',
    mark: 'm-6-17h12v11h11v12h-11v11h-12v-11h-11v-12h11z',
  },
  P: {
    face: '#b07ceb',
    edge: '#7545b3',
    ink: '#8453c1',
    mark: 'm-17-14h34v10h-34zm0 18h34v10h-34z',
  },
};

const rock = (cracks: string): Shape[] => [
  { d: 'M22 6h54l18 18v54L78 95H22L6 78V22z', fill: '#5e616d' },
  { d: 'M23 6h52l18 18v47L77 86H23L7 71V22z', fill: '#9396a3' },
  { d: 'M25 14h34L40 30l-24 6V24z', fill: '#b9bcc7' },
  { d: `M68 72l10-5M20 70l8 5${cracks}`, stroke: '#3f414b', width: 4 },
];

const bubble = (colour: string, ...sign: Shape[]): Shape[] => [
  { d: ellipse(50, 50, 46), fill: `${colour}50` },
  { d: ellipse(50, 50, 36), fill: '#fffdf4', stroke: colour, width: 6 },
  ...sign.map((shape) => ({ ...shape, stroke: '#33263a', width: 4 })),
];

const CRACK = 'M52 6 44 28l12 14-8 14';

/** Rocks, the hazard and the power-ups. */
export const ITEMS: Partial<Record<string, Shape[]>> = {
  K: rock(''),
  J: rock(CRACK),
  I: rock(`${CRACK}l6 30M56 42l22-8 14 6M48 56 26 46 8 52`),
  H: [
    {
      d: 'm50 3 9 22 24-8-8 24 22 9-22 9 8 24-24-8-9 22-9-22-24 8 8-24-22-9 22-9-8-24 24 8z',
      fill: '#ff8a2b',
    },
    { d: ellipse(50, 50, 29), fill: '#26202e', stroke: '#ffd23f', width: 3 },
    { d: 'M55 29 37 54h11l-4 18 19-26H52z', fill: '#ffd23f' },
  ],
  D: bubble(
    '#ff9d2e',
    { d: 'M35 40h30L50 77zm4 10 23-4m-18 15 14-4', fill: '#dfe5ec' },
    { d: 'M34 27h32v13H34z', fill: '#ff5d52' },
  ),
  S: bubble('#3fc8e8', { d: 'm50 26 20 7c0 22-6 34-20 42-14-8-20-20-20-42z', fill: '#5fd4f0' }),
};

/** Lies over the tile that is in the way of a dig. */
export const BLOCKER: Shape[] = [
  {
    d: 'M22 5h56q17 0 17 17v56q0 17-17 17H22Q5 95 5 78V22Q5 5 22 5',
    fill: '#2a0f1499',
    stroke: '#fff',
    width: 7,
  },
  { d: 'm31 31 38 38m0-38L31 69', stroke: '#fff', width: 12 },
];
