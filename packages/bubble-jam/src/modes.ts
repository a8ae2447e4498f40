import { COLOURS, SECOND, SPAN } from './field.ts';
import { tracksIn, type CourseName, type Track } from './track.ts';
import type { State } from './types.ts';

export interface Level {
  name: string;
  course: CourseName;
  colours: number;
  /** In bubbles a second, on each track. */
  pace: number;
  /** The percent chance that a new bubble has the colour of the one before. */
  clumping: number;
  /** The score that stops the feed. */
  target: number;
  /** The escapes that it takes to lose. */
  lives: number;
  /** In seconds: the time to beat for the third star. */
  par: number;
}

// prettier-ignore
export const levels: readonly Level[] = [
  { name: 'First Spoonful',  course: 'swirl',     colours: 3, pace: 1,    clumping: 45, target: 2000, lives: 5, par: 45 },
  { name: 'Lucky Shoe',      course: 'horseshoe', colours: 4, pace: 1.25, clumping: 45, target: 2500, lives: 5, par: 55 },
  { name: 'Sweetheart',      course: 'heart',     colours: 4, pace: 1.5,  clumping: 42, target: 3000, lives: 5, par: 65 },
  { name: 'Under the Crust', course: 'burrow',    colours: 4, pace: 1.8,  clumping: 40, target: 3500, lives: 5, par: 80 },
  { name: 'Ribbon Icing',    course: 'ribbon',    colours: 4, pace: 1.95, clumping: 40, target: 4000, lives: 5, par: 95 },
  { name: 'Pretzel',         course: 'pretzel',   colours: 4, pace: 2.1,  clumping: 38, target: 4500, lives: 5, par: 100 },
  { name: 'Two Spoons',      course: 'twins',     colours: 4, pace: 1.1,  clumping: 40, target: 5000, lives: 5, par: 120 },
  { name: 'Rolling Boil',    course: 'swirl',     colours: 5, pace: 2.3,  clumping: 38, target: 5000, lives: 4, par: 130 },
  { name: 'Heartburn',       course: 'heart',     colours: 5, pace: 2.2,  clumping: 36, target: 5000, lives: 4, par: 130 },
  { name: 'The Cellar',      course: 'burrow',    colours: 5, pace: 2.45, clumping: 35, target: 5500, lives: 4, par: 150 },
  { name: 'Sticky Knot',     course: 'pretzel',   colours: 5, pace: 2.25, clumping: 35, target: 5500, lives: 4, par: 150 },
  { name: 'Mixed Fruit',     course: 'horseshoe', colours: 6, pace: 2.25, clumping: 35, target: 5500, lives: 3, par: 170 },
  { name: 'Lattice Top',     course: 'ribbon',    colours: 6, pace: 2.2,  clumping: 35, target: 5500, lives: 3, par: 170 },
  { name: 'Setting Point',   course: 'twins',     colours: 6, pace: 1.2,  clumping: 35, target: 6000, lives: 3, par: 190 },
];

/** The settings of a mode at one time. In `endless` they get harder as time passes. */
export type Terms = Pick<Level, 'course' | 'colours' | 'pace' | 'clumping' | 'target'> & {
  lives: number | null;
};

type ModeAndTime = Pick<State, 'mode' | 'level' | 'time'>;

const MINUTE = 60 * SECOND;
export const TIME_LIMIT = 2 * MINUTE;

export function termsOf({ mode, level, time }: ModeAndTime): Terms {
  const minutes = time / MINUTE;
  const open = { clumping: 40, target: Infinity };
  if (mode === 'timed') return { course: 'horseshoe', colours: 5, pace: 2, lives: null, ...open };
  return (
    levels[level - 1] ?? {
      course: 'swirl',
      colours: Math.min(4 + Math.floor(minutes / 2), COLOURS.length),
      pace: 1.3 + 0.25 * minutes,
      lives: 10,
      ...open,
    }
  );
}

/** In steps a tick. */
export const speedOf = ({ pace }: Terms): number => (pace * SPAN) / SECOND;

/** The track of each lane. The same course always returns the same array. */
export const tracksOf = (state: ModeAndTime): Track[] => tracksIn(termsOf(state).course);

/** One for clearing a level, a second with no escape, and a third for that within par. */
export function starsOf({ level, isFixed, status, tally, time }: State): number {
  const par = levels[level - 1]?.par;
  if (par === undefined || isFixed || status !== 'won') return 0;
  if (tally.escaped > 0) return 1;
  return time > par * SECOND ? 2 : 3;
}
