// The tables and teapots that only the picker, or a player who has chosen one, fetches.
import {
  ellipse,
  placed,
  rectangle,
  type Drawing,
  type Gradient,
  type Shape,
} from '../../../kit/index.ts';
import type { Table } from './background.ts';
import { beads, OUTLINE, TEAPOT } from './cannon-and-jar.ts';
import { glow } from './marbles.ts';
import { rosette, strewn } from './patterns.ts';

const CHECK = 72;

const DAISY: Shape[] = [
  glow(30, '#1d3a5c', '55', 8),
  ...rosette(10, [{ d: ellipse(15, 0, 10, 4.5), fill: '#fff', stroke: '#c3d2e3', width: 1 }]),
  { d: ellipse(0, 0, 7), fill: '#ffc531', stroke: '#d99512', width: 1.5 },
];

export const PICNIC: Table = {
  palette: ['#e6e9e6', '#c9d0d6', '#2d4668'],
  surface({ width, height }) {
    const steps = Array.from(
      { length: Math.max(width, height) / CHECK + 2 },
      (_, at) => (at - 1) * CHECK,
    );
    return [
      {
        d: steps.map((x) => rectangle(x, -CHECK, CHECK / 2, height + 2 * CHECK)).join(''),
        fill: '#4f8fd14d',
      },
      {
        d: steps.map((y) => rectangle(-CHECK, y, width + 2 * CHECK, CHECK / 2)).join(''),
        fill: '#4f8fd14d',
      },
      {
        d: steps
          .map((at) => `M${at + CHECK / 4} -20v${height + 40}M-20 ${at + CHECK / 4}h${width + 40}`)
          .join(''),
        stroke: '#ffffff80',
        width: 1.2,
        dashes: [5, 5],
      },
    ];
  },
  ornament: (at, turn) => placed(DAISY, at, 1, turn),
};

const LILY_PAD: Shape[] = [
  { d: ellipse(0, 0, 35), stroke: '#ffffff40', width: 1.5 },
  { d: 'M0 0 27-7a28 28 0 1 0 0 14z', fill: '#4c9d80', stroke: '#2f7566', width: 2 },
  { d: 'M0 0-22 0M0 0-13-18M0 0-13 18M0 0 8-21M0 0 8 21', stroke: '#3a856d', width: 1.5 },
];

const LILY: Shape[] = [
  ...rosette(7, [{ d: 'M0 0q9-9 20 0Q9 9 0 0', fill: '#ffb3d1', stroke: '#e878a8', width: 1 }]),
  ...rosette(5, [{ d: 'M0 0q6-7 13 0Q6 7 0 0', fill: '#fff0f6' }], 0.4),
  { d: ellipse(0, 0, 3.5), fill: '#ffcf3d' },
];

export const POND: Table = {
  palette: ['#6cc5c4', '#2a7f96', '#123c4f'],
  surface: (view) => [
    {
      d: strewn(view, 16, 3, (x, y) => ellipse(x, y, 14) + ellipse(x, y, 28) + ellipse(x, y, 46)),
      stroke: '#ffffff1f',
      width: 2,
    },
    {
      d: strewn(view, 60, 40, (x, y) => `M${x} ${y}q7-6 14 0t14 0`),
      stroke: '#ffffff38',
      width: 2,
    },
    {
      d: strewn(view, 40, 200, (x, y) => ellipse(x, y, 4) + ellipse(x + 7, y + 4, 3)),
      fill: '#a5e07d99',
    },
  ],
  ornament: (at, turn) => placed(turn > 2.5 ? [...LILY_PAD, ...LILY] : LILY_PAD, at, 1, turn),
};

const PLANET: Shape[] = [
  glow(34, '#ffd9a0', '40', 12),
  { d: 'M-29 0a29 8 0 0 1 58 0', stroke: '#c9b6f2', width: 3 },
  { d: ellipse(0, 0, 15), fill: '#f2c48d' },
  { d: 'M-12-6h24M-14 1h28', stroke: '#d9975f', width: 3 },
  { d: 'M-29 0a29 8 0 0 0 58 0', stroke: '#e6dbff', width: 3 },
];

const CONSTELLATION: Shape[] = [
  { d: 'M-26 12-11-4 5 3 14-18 27-6 5 3', stroke: '#c9d4ff80', width: 1.2 },
  { d: 'M-26 12h.1M-11-4h.1M5 3h.1M14-18h.1M27-6h.1', stroke: '#fff6d6', width: 5.5 },
];

export const STARLIGHT: Table = {
  palette: ['#5a4da8', '#1b1848', '#0f0d2b'],
  surface: (view) => [
    ...placed([glow(300, '#e060b0', '4d')], { x: 0.15 * view.width, y: 0.2 * view.height }),
    ...placed([glow(320, '#38b6e0', '45')], { x: 0.85 * view.width, y: 0.85 * view.height }),
    {
      d: strewn(view, 260, 1, (x, y) => `M${x + (y % 17)} ${y + (x % 23)}h.1`),
      stroke: '#ffffff99',
      width: 2,
    },
    {
      d: strewn(view, 30, 500, (x, y) => `M${x} ${y}q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7`),
      fill: '#ffeeb3',
    },
  ],
  ornament: (at, turn) =>
    turn > 4.6 ? placed(PLANET, at, 1, -0.4) : placed(CONSTELLATION, at, 1, turn),
};

const dome = (radius: number, light: string, body: string, dark: string): Gradient => ({
  from: [0, 0, radius * 0.45],
  to: [0, 0, radius],
  stops: [
    [0, light],
    [0.6, body],
    [1, dark],
  ],
});

/** The lid holds the next marble, so its middle is plain and dark. */
const lid = (rim: string, well: string): Shape[] => [
  { d: ellipse(0, 0, 25), fill: rim, ...OUTLINE },
  { d: ellipse(0, 0, 19), fill: well },
];

const SPOUT = 'M20-30c14 6 26 0 42 4q5 3 0 7v38q5 4 0 7c-16 4-28-2-42 4z';

const handle = (stroke: string): Shape[] => [
  { d: 'M-30 0h-36', stroke: OUTLINE.stroke, width: 19 },
  { d: 'M-30 0h-36', stroke, width: 14 },
];

const teapot = (shapes: Shape[]): Drawing => ({ box: TEAPOT.box, shapes });

export const SUNFLOWER = teapot([
  ...handle('#58a84a'),
  { d: SPOUT, fill: '#6cbd58', ...OUTLINE },
  ...rosette(
    12,
    [{ d: 'M22 0q14-16 33 0Q36 16 22 0', fill: '#f5a21f', ...OUTLINE, width: 2 }],
    Math.PI / 12,
  ),
  ...rosette(12, [{ d: 'M20 0q13-14 29 0Q33 14 20 0', fill: '#ffd640', ...OUTLINE, width: 2 }]),
  { d: ellipse(0, 0, 30), fill: '#7a4722', ...OUTLINE },
  { d: beads(24.5, 16, 2), fill: '#d9a05b' },
  { d: ellipse(0, 0, 19), fill: '#3f2212' },
]);

export const COPPER = teapot([
  ...handle('#4a3028'),
  { d: 'M-50-6v12m-7-12v12m-7-12v12', stroke: '#b08a5a', width: 2.5 },
  { d: SPOUT, fill: '#cf7440', ...OUTLINE },
  { d: 'M58-25v50', stroke: '#f5cf66', width: 5 },
  { d: ellipse(0, 0, 44), fill: dome(44, '#ffd0a3', '#e58a4e', '#94431f'), ...OUTLINE },
  { d: beads(37, 18, 2.4), fill: '#ffe9a8', stroke: '#7a3618', width: 1 },
  { d: 'M-27-14a30 30 0 0 1 20-15M27 14a30 30 0 0 1-12 12', stroke: '#ffffffb3', width: 3 },
  ...lid('#f0c24f', '#5a2c16'),
]);

const FLIPPERS =
  'M8-34C8-58-8-68-26-64c6 10 10 22 14 30M8 34C8 58-8 68-26 64c6-10 10-22 14-30M-28-26c-10-14-24-14-30-8 6 8 12 14 22 20M-28 26c-10 14-24 14-30 8 6-8 12-14 22-20M-42-6-60 0l18 6';

export const TURTLE = teapot([
  { d: FLIPPERS, fill: '#a3d98a', ...OUTLINE },
  { d: 'M24-22c14-12 46-14 46 22S38 34 24 22z', fill: '#a3d98a', ...OUTLINE },
  { d: ellipse(52, -27, 7) + ellipse(52, 27, 7), fill: '#fff', ...OUTLINE },
  { d: ellipse(54, -28, 3.2) + ellipse(54, 28, 3.2), fill: OUTLINE.stroke },
  { d: ellipse(0, 0, 44), fill: '#e8cf8a', ...OUTLINE },
  { d: ellipse(0, 0, 38), fill: dome(38, '#63bd8c', '#3d9670', '#27705a'), ...OUTLINE, width: 1.5 },
  ...rosette(8, [{ d: 'M25 0h18', stroke: '#1f5544', width: 2.5 }], Math.PI / 8),
  ...lid('#e8cf8a', '#1f5544'),
]);
