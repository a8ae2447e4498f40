// Rippled sand, with what the tide has left.
import { ellipse, placed, type Shape } from '../../../kit/index.ts';
import { glow } from '../art/marbles.ts';
import { repeated, rosette, strewn } from '../art/patterns.ts';
import { defineWorld } from './world.ts';

const SHADOW = glow(30, '#5a3a14', '45', 8);

const ARM = 'M-3-8Q12-6 25 0 12 6-3 8z';
const STARFISH: Shape[] = [
  ...rosette(5, [{ d: ARM, stroke: '#b3553a', width: 5 }]),
  ...rosette(5, [{ d: ARM, fill: '#f2916b', stroke: '#f2916b', width: 2 }]),
  ...rosette(5, [{ d: 'M6 0h.1M12 0h.1M18 0h.1', stroke: '#ffe3c9', width: 2.6 }]),
];

const SHELL: Shape[] = [
  {
    d: 'M-6 14-21-2q-2-9 6-10 1-8 9-6 6-6 12 0 8-2 9 6 8 1 6 10L6 14l3 5H-9z',
    fill: '#fff3ea',
    stroke: '#c28f7a',
    width: 1.5,
  },
  { d: 'M-3 12-15-12M-1 12-6-18M1 12 6-18M3 12 15-12', stroke: '#edb9a6', width: 1.8 },
];

const PEBBLES: Shape[] = [
  { d: ellipse(-8, -3, 14, 10), fill: '#aab3b8', stroke: '#7d878f', width: 1.5 },
  { d: ellipse(13, 9, 9, 7), fill: '#ddd8cf', stroke: '#a39a8c', width: 1.5 },
  { d: 'M-13-11q4 8 1 17', stroke: '#eef2f2', width: 2 },
];

const FINDS = [STARFISH, SHELL, PEBBLES];

export default defineWorld(
  [
    ['#fdf0c8', '#e8c685', '#1f4a5c'],
    ['#fff3dc', '#dfcba6', '#274560'],
    ['#ffe2b8', '#eba878', '#3a3a5e'],
  ],
  {
    surface(view) {
      const ripples = repeated(
        view,
        34,
        (y, row) => `M${-30 - ((row * 37) % 120)} ${y}q30-14 60 0${'t60 0'.repeat(18)}`,
      );
      return [
        { d: ripples, stroke: '#a8742e1c', width: 5 },
        ...placed([{ d: ripples, stroke: '#ffffff59', width: 3 }], { x: 0, y: -4 }),
        {
          d: strewn(view, 300, 7, (x, y) => `M${x + (y % 17)} ${y + (x % 23)}h.1`),
          stroke: '#8c5f2447',
          width: 2.4,
        },
      ];
    },
    ornament: (at, turn) =>
      placed([SHADOW, ...(FINDS[Math.floor(7 * turn) % 3] ?? [])], at, 1, turn),
  },
);
