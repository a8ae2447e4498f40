// All that differs between the versions of the rules.
import type { CourseName } from './track.ts';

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
  { name: 'Sweetheart',      course: 'heart',     colours: 4, pace: 1.4,  clumping: 42, target: 3000, lives: 5, par: 75 },
  { name: 'Under the Crust', course: 'burrow',    colours: 4, pace: 1.55, clumping: 40, target: 3500, lives: 5, par: 85 },
  { name: 'Ribbon Icing',    course: 'ribbon',    colours: 4, pace: 1.6,  clumping: 40, target: 4000, lives: 5, par: 100 },
  { name: 'Pretzel',         course: 'pretzel',   colours: 4, pace: 1.65, clumping: 38, target: 4500, lives: 5, par: 105 },
  { name: 'Two Spoons',      course: 'twins',     colours: 4, pace: 1.1,  clumping: 40, target: 5000, lives: 5, par: 115 },
  { name: 'Rolling Boil',    course: 'swirl',     colours: 5, pace: 2.15, clumping: 38, target: 5000, lives: 4, par: 120 },
  { name: 'Heartburn',       course: 'heart',     colours: 5, pace: 2.15, clumping: 36, target: 5000, lives: 4, par: 125 },
  { name: 'The Cellar',      course: 'burrow',    colours: 5, pace: 2.48, clumping: 35, target: 5500, lives: 4, par: 140 },
  { name: 'Sticky Knot',     course: 'pretzel',   colours: 5, pace: 2.12, clumping: 35, target: 5500, lives: 4, par: 145 },
  { name: 'Mixed Fruit',     course: 'horseshoe', colours: 6, pace: 2.46, clumping: 20, target: 5500, lives: 3, par: 200 },
  { name: 'Lattice Top',     course: 'ribbon',    colours: 6, pace: 1.95, clumping: 10, target: 5500, lives: 3, par: 260 },
  { name: 'Setting Point',   course: 'twins',     colours: 6, pace: 1.34, clumping: 22, target: 6000, lives: 3, par: 250 },
];

/** Where the levels of version 1 differ. */
// prettier-ignore
const FIRST_TUNING = [
  { pace: 1,    clumping: 45, par: 45 },
  { pace: 1.25, clumping: 45, par: 55 },
  { pace: 1.5,  clumping: 42, par: 65 },
  { pace: 1.8,  clumping: 40, par: 80 },
  { pace: 1.95, clumping: 40, par: 95 },
  { pace: 2.1,  clumping: 38, par: 100 },
  { pace: 1.1,  clumping: 40, par: 120 },
  { pace: 2.3,  clumping: 38, par: 130 },
  { pace: 2.2,  clumping: 36, par: 130 },
  { pace: 2.45, clumping: 35, par: 150 },
  { pace: 2.25, clumping: 35, par: 150 },
  { pace: 2.25, clumping: 35, par: 170 },
  { pace: 2.2,  clumping: 35, par: 170 },
  { pace: 1.2,  clumping: 35, par: 190 },
];

interface Version {
  levels: readonly Level[];
  /** Endless comes in waves. */
  hasWaves: boolean;
  /** The jar and the clock wait for a shot that was fired in time, and no shot pushes a bubble in. */
  waitsForShots: boolean;
  /** The chain rolls back after an escape. */
  rollsBack: boolean;
  /** The most that an escape takes of the score, in percent. */
  escapePercent: number;
}

export const VERSION = 2;

const FIRST: Version = {
  levels: levels.map((level, index) => ({ ...level, ...FIRST_TUNING[index] })),
  hasWaves: false,
  waitsForShots: false,
  rollsBack: false,
  escapePercent: 100,
};

const LATEST: Version = {
  levels,
  hasWaves: true,
  waitsForShots: true,
  rollsBack: true,
  escapePercent: 5,
};

export const versionOf = ({ version }: { version?: number }): Version =>
  version === 1 ? FIRST : LATEST;
