// Mown grass in dappled light, with pears, leaves and blossom.
import { ellipse, placed, rectangle, type Shape } from '../../../kit/index.ts';
import { glow } from '../art/marbles.ts';
import { repeated, rosette, strewn } from '../art/patterns.ts';
import { defineWorld } from './world.ts';

const SHADOW = glow(30, '#16330c', '50', 8);

const PEAR: Shape[] = [
  { d: 'M0-17q0-7 5-10', stroke: '#5c3a1e', width: 3 },
  {
    d: 'M0-19c9 0 6 11 12 18C22 14 10 22 0 22S-22 14-12-1c6-7 3-18 12-18z',
    fill: '#e3dc7d',
    stroke: '#85832e',
    width: 1.5,
  },
  { d: 'M-9 6q-2 5 1 9', stroke: '#fffbd1', width: 3 },
];

const LEAF: Shape[] = [
  {
    d: 'M-20 0C-10-17 12-14 25 0 12 14-10 17-20 0z',
    fill: '#dba054',
    stroke: '#96602a',
    width: 1.5,
  },
  { d: 'M-28 0h46M-10 0l8-8m-8 8 8 8M2 0l7-7M2 0l7 7', stroke: '#96602a', width: 1.5 },
];

const FLOWER: Shape[] = [
  ...rosette(5, [{ d: ellipse(8, 0, 7, 5.5), fill: '#fff1f4', stroke: '#e8a9bb', width: 1 }]),
  { d: ellipse(0, 0, 3.2), fill: '#f0b93c' },
];
const BLOSSOM = [...placed(FLOWER, { x: -9, y: -4 }), ...placed(FLOWER, { x: 14, y: 9 }, 0.7, 1)];

const FALLEN = [PEAR, LEAF, BLOSSOM];

export default defineWorld(
  [
    ['#d3d98a', '#8fa04c', '#452a18'],
    ['#b5de8c', '#68a857', '#42291a'],
    ['#a6d9a0', '#569c6e', '#38261c'],
  ],
  {
    surface: (view) => [
      { d: repeated(view, 160, (x) => rectangle(x, -20, 80, view.height + 40)), fill: '#ffffff1a' },
      { d: strewn(view, 22, 11, (x, y) => ellipse(x, y, 46, 30)), fill: '#fffbc21c' },
      ...['#2c6b2a4d', '#f2ffd966'].map((stroke, index) => ({
        d: strewn(view, 130, 200 * index, (x, y) => `M${x + (y % 19)} ${y}l-4-7m4 7v-9m0 9 4-7`),
        stroke,
        width: 1.8,
      })),
    ],
    ornament: (at, turn) =>
      placed([SHADOW, ...(FALLEN[Math.floor(7 * turn) % 3] ?? [])], at, 1, turn),
  },
);
