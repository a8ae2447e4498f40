import type { Shape } from '../../../kit/index.ts';

const INK = '#33263a';

export const line = (d: string, width = 3.5): Shape => ({ d, stroke: INK, width });

/** A colour with a line around it. */
export const inked = (d: string, fill: string, width?: number): Shape => ({
  ...line(d, width),
  fill,
});
