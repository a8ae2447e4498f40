// A striped counter, with sprinkles and sweets.
import { ellipse, placed, rectangle, type Shape } from '../../../kit/index.ts';
import { glow } from '../art/marbles.ts';
import { repeated, strewn } from '../art/patterns.ts';
import { defineWorld } from './world.ts';

const EDGE = { stroke: '#8a4a5c', width: 1.5 };
const SHADOW = glow(32, '#5c2338', '38', 8);

const TOFFEE: Shape[] = [
  { d: 'M-13 0-29-11q4 11 0 22zM13 0 29-11q-4 11 0 22z', fill: '#ffeab8', ...EDGE },
  { d: rectangle(-16, -10, 32, 20, 8), fill: '#f5c469', ...EDGE },
  { d: 'M-8 8-2-8M3 8 9-8', stroke: '#fff8e6', width: 3 },
];

const CROOK = { d: 'M-26 7H15a8 8 0 0 0 0-16H9' };
const CANE: Shape[] = [
  { ...CROOK, stroke: EDGE.stroke, width: 10 },
  { ...CROOK, stroke: '#fff', width: 7 },
  { ...CROOK, stroke: '#e8607a', width: 7, dashes: [5, 6], isCutSquare: true },
];

const CHOCOLATE: Shape[] = [
  { d: rectangle(-22, -15, 44, 30, 3), fill: '#6b3d2a' },
  {
    d: [-19, -6].map((x) => rectangle(x, -12, 11, 11, 1) + rectangle(x, 1, 11, 11, 1)).join(''),
    fill: '#8a5438',
  },
  { d: 'M8-16 4-8l4 7-4 8 4 9h16v-32z', fill: '#eef0f5', ...EDGE },
];

const SWEETS = [TOFFEE, CANE, CHOCOLATE];
const SPRINKLES = ['#ffffffcc', '#f58fae99', '#6cc9bd99', '#f5c46999'];

export default defineWorld(
  [
    ['#d8f3e6', '#93d0bd', '#3f2a22'],
    ['#e9defa', '#b9a3e0', '#3d2438'],
    ['#ffe0e8', '#f0a3ba', '#4f2a20'],
  ],
  {
    surface: (view) => [
      {
        d: repeated(view, 120, (x) => `M${x + 30} -30l${-view.height - 60} ${view.height + 60}`),
        stroke: '#ffffff59',
        width: 42,
      },
      ...SPRINKLES.map((stroke, index) => ({
        d: strewn(view, 45, 50 * index, (x, y) => `M${x} ${y}l${(y % 13) - 6} ${(x % 11) - 5}`),
        stroke,
        width: 4,
      })),
      { d: strewn(view, 120, 300, (x, y) => ellipse(x, y + (x % 19), 1.3)), fill: '#ffffffb3' },
    ],
    ornament: (at, turn) =>
      placed([SHADOW, ...(SWEETS[Math.floor(7 * turn) % 3] ?? [])], at, 0.95, turn),
  },
);
