// What only the particles draw, and is fetched with them.
import type { Colour } from '@games/bubble-jam';
import { ellipse, memoize, numerals, placed, type Drawing } from '../../../kit/index.ts';
import { around, glow, MARBLE_COLOURS } from './marbles.ts';

/** What a pop leaves in the groove for a moment. */
export const splat = memoize((colour: Colour): Drawing => ({
  box: around(30),
  shapes: [
    {
      d: `M0-14c5-14 15-8 10 3 14-3 17 8 5 12 9 10 0 19-9 11-3 13-15 11-13-1-13 4-18-7-7-12-9-9 1-20 14-13z${ellipse(21, -19, 3)}${ellipse(-23, 17, 3.5)}`,
      fill: MARBLE_COLOURS[colour].body,
    },
  ],
}));

/** A piece of a bubble's sugar. */
export const SHARD: Drawing = {
  box: around(9),
  shapes: [{ d: 'M-6-3 2-7 7 1-1 6z', fill: '#fffdfa', stroke: '#8d7f9c', width: 1.2 }],
};

export const RING: Drawing = {
  box: around(44),
  shapes: [{ d: ellipse(0, 0, 40), stroke: '#fff', width: 5 }],
};

export const FLASH: Drawing = { box: around(40), shapes: [glow(40, '#fffbe0', 'ff', 14)] };

export const label = memoize((text: string, colour: Colour): Drawing => {
  const { d, width } = numerals(text);
  const shapes = [
    { d, stroke: '#2a0f14', width: 8 },
    { d, stroke: MARBLE_COLOURS[colour].light, width: 4.2 },
    ...placed([{ d, stroke: '#fff', width: 2 }], { x: -0.3, y: -0.6 }),
  ];
  // It is drawn at its largest, since a copy that is made larger blurs.
  return {
    box: [-1.25 * width - 12, -32, 2.5 * width + 24, 64],
    shapes: placed(shapes, { x: 0, y: 0 }, 2.5),
  };
}, 64);
