// The cannon is a teapot and each track ends in a jam jar, both seen from above.
import {
  brandColour,
  ellipse,
  rectangle,
  type Drawing,
  type Gradient,
  type Shape,
} from '../../../kit/index.ts';
import { around, glow } from './marbles.ts';

export const OUTLINE = { stroke: '#4a2a2e', width: 2.5 };

const glaze = (radius: number): Gradient => ({
  from: [0, 0, radius * 0.45],
  to: [0, 0, radius],
  stops: [
    [0, '#fffefa'],
    [0.7, '#f8eedc'],
    [1, '#d9c4a6'],
  ],
});

/** `count` dots on a circle. */
export const beads = (radius: number, count: number, size: number): string =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return ellipse(radius * Math.cos(angle), radius * Math.sin(angle), size);
  }).join('');

export const DOILY: Shape[] = [
  { d: ellipse(0, 0, 66) + beads(66, 24, 9), fill: '#fffaf0b3' },
  { d: beads(64, 24, 2.6) + beads(56, 24, 1.5), fill: '#5a33204d' },
  glow(60, '#2a1008', '99', 36),
];

const TRIM = brandColour('--gh-jam-teapot', '#3d8f9c');

/** It points right. The current bubble sits in its spout, and the next is the knob of its lid. */
export const TEAPOT: Drawing = {
  box: around(76),
  shapes: [
    { d: 'M-30 0h-36', stroke: OUTLINE.stroke, width: 19 },
    { d: 'M-30 0h-36', stroke: '#f8eedc', width: 14 },
    { d: 'M-48 0h-17', stroke: TRIM, width: 4 },
    { d: 'M20-30c14 6 26 0 42 4q5 3 0 7v38q5 4 0 7c-16 4-28-2-42 4z', fill: '#f1e3cb', ...OUTLINE },
    { d: ellipse(0, 0, 44), fill: glaze(44), ...OUTLINE },
    { d: beads(34, 12, 3.4), fill: TRIM },
    { d: ellipse(0, 0, 25), fill: TRIM, ...OUTLINE },
    { d: ellipse(0, 0, 19), fill: brandColour('--gh-jam-teapot', '#27626e', -32) },
  ],
};

export const JAR: Shape[] = [
  glow(54, '#1c0a06', 'aa', 34),
  { d: ellipse(0, 0, 40), fill: '#cfe6e6', ...OUTLINE },
  { d: 'M-31-17a35 35 0 0 1 22-17', stroke: '#fff', width: 4 },
  {
    d: ellipse(0, 0, 31),
    fill: {
      from: [0, 2, 6],
      to: [0, 0, 31],
      stops: [
        [0, '#0b0208'],
        [0.65, '#380a1e'],
        [1, '#8c1538'],
      ],
    },
    ...OUTLINE,
  },
];

/** Bands across a disc of radius 30, which cross to make a gingham. */
const bands = [-18, 0, 18].flatMap((offset) => {
  const half = Math.sqrt(30 * 30 - offset * offset) - 1;
  return [rectangle(offset - 4.5, -half, 9, 2 * half), rectangle(-half, offset - 4.5, 2 * half, 9)];
});

export const LID: Drawing = {
  box: around(40),
  shapes: [
    glow(40, '#1c0a06', '80', 30),
    { d: ellipse(0, 0, 31), fill: '#fff7ee' },
    ...bands.map((d) => ({ d, fill: '#d6283f80' })),
    { d: ellipse(0, 0, 31), stroke: OUTLINE.stroke, width: 7 },
    { d: ellipse(0, 0, 31), stroke: '#e9b949', width: 4 },
  ],
};

/** Around the jar, whose mouth stays dark. */
export const ALARM: Drawing = {
  box: around(140),
  shapes: [
    {
      d: ellipse(0, 0, 140),
      fill: {
        from: [0, 0, 0],
        to: [0, 0, 140],
        stops: [
          [0.22, '#ff143000'],
          [0.3, '#ff1430d0'],
          [0.6, '#ff143058'],
          [1, '#ff143000'],
        ],
      },
    },
  ],
};
