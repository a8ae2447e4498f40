import type { Level } from '@games/bubble-jam';

export type Finish = [light: string, dark: string, groove: string];

/** Each course is carved in a board of its own. */
export const FINISHES: Record<Level['course'], Finish> = {
  swirl: ['#e7b877', '#bd8145', '#5b3420'],
  horseshoe: ['#9fcdb4', '#5b9788', '#23474a'],
  heart: ['#f3bcb4', '#cf8288', '#5e2b3c'],
  burrow: ['#c99460', '#8c5a36', '#40241a'],
  ribbon: ['#cdbdea', '#9481c4', '#3a2d5e'],
  pretzel: ['#f0d396', '#cc9c52', '#63401f'],
  twins: ['#9fb9d6', '#6280a8', '#26334f'],
};
