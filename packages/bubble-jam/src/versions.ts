// All that differs between the versions of the rules.
import { levels, type Level } from './levels.ts';

/** Where the levels of version 2 differ, from the eighth. It has no more than these. */
// prettier-ignore
const SECOND_TUNING = [
  { colours: 5, pace: 2.15, clumping: 38, target: 5000, lives: 4, par: 120 },
  { colours: 5, pace: 2.15, clumping: 36, target: 5000, lives: 4, par: 125 },
  { colours: 5, pace: 2.48, clumping: 35, target: 5500, lives: 4, par: 140 },
  { colours: 5, pace: 2.12, clumping: 35, target: 5500, lives: 4, par: 145 },
  { colours: 6, pace: 2.46, clumping: 20, target: 5500, lives: 3, par: 200 },
  { colours: 6, pace: 1.95, clumping: 10, target: 5500, lives: 3, par: 260 },
  { colours: 6, pace: 1.34, clumping: 22, target: 6000, lives: 3, par: 250 },
];
/** How many levels version 3 left as they were. */
const KEPT_LEVELS = 7;

/** The levels of version 2. A sprint keeps to them, so that no daily challenge changes. */
export const earlierLevels: readonly Level[] = levels
  .slice(0, KEPT_LEVELS + SECOND_TUNING.length)
  .map((level, index) => ({ ...level, sugar: 0, ...SECOND_TUNING[index - KEPT_LEVELS] }));

/** Where the levels of version 1 differ from those. */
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

export const VERSION = 3;

const FIRST: Version = {
  levels: earlierLevels.map((level, index) => ({ ...level, ...FIRST_TUNING[index] })),
  hasWaves: false,
  waitsForShots: false,
  rollsBack: false,
  escapePercent: 100,
};

const SECOND: Version = {
  levels: earlierLevels,
  hasWaves: true,
  waitsForShots: true,
  rollsBack: true,
  escapePercent: 5,
};

const VERSIONS = [FIRST, SECOND, { ...SECOND, levels }];

/**
 * The first version in which a game plays as it does in `version`, so that its scores stay on one
 * board. Version 3 changed only the later levels, and one that it added plays alike in all.
 */
export function firstVersionOf(version = VERSION, level = 0): number {
  if (level > earlierLevels.length) return 3;
  return level > KEPT_LEVELS ? version : Math.min(version, 2);
}

export const versionOf = ({ version, level }: { version?: number; level: number }): Version =>
  VERSIONS[firstVersionOf(version, level) - 1] ?? SECOND;
