import type { Power } from '@games/bubble-jam';
import { ellipse, memoize, type Drawing, type Shape } from '../../../kit/index.ts';
import { around, glow, RADIUS } from './marbles.ts';

const INK = '#33203a';

const SIGNS: Record<Power, Shape[]> = {
  slow: [{ d: 'M-6-8H6c0 5-5 6-5 8s5 3 5 8H-6c0-5 5-6 5-8s-5-3-5-8z', fill: INK }],
  reverse: [{ d: 'M-1-7v14l-9-7zM8-7v14l-9-7z', fill: INK }],
  bomb: [
    { d: ellipse(-1, 2, 7), fill: INK },
    { d: 'M2-3 6-7', stroke: INK, width: 3 },
    { d: ellipse(6.5, -7.5, 2.6), fill: '#f04a1e' },
  ],
  guide: [
    { d: `${ellipse(0, 0, 5.5)}M0-9.5v5M0 9.5v-5M-9.5 0h5M9.5 0h-5`, stroke: INK, width: 2.4 },
  ],
};

export const badge = memoize((power: Power): Drawing => ({
  box: around(16),
  shapes: [{ d: ellipse(0, 0, 14), fill: '#fffdf4', stroke: INK, width: 2 }, ...SIGNS[power]],
}));

/** Behind a bubble that carries a power-up. */
export const HALO: Drawing = {
  box: around(RADIUS + 16),
  shapes: [glow(RADIUS + 16, '#fffbd6', 'ff', RADIUS)],
};

export const DIAL_STEPS = 24;

/** A ring around a badge, with some of its steps left. */
export const dial = memoize((steps: number): Drawing => {
  const length = 2 * Math.PI * 18;
  const d = 'M0-18a18 18 0 1 1-.01 0';
  return {
    box: around(23),
    shapes: [
      { d, stroke: INK, width: 8 },
      {
        d,
        stroke: '#ffd921',
        width: 4.5,
        isCutSquare: true,
        dashes: [(length * steps) / DIAL_STEPS, length],
      },
    ],
  };
});
