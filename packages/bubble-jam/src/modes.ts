import { COLOURS, SECOND, SPAN } from './field.ts';
import { levels, type Level } from './levels.ts';
import { tracksIn, type Track } from './track.ts';
import type { State } from './types.ts';

/** What a mode asks of the player, at one moment. */
export type Terms = Pick<Level, 'course' | 'colours' | 'pace' | 'clumping' | 'target'> & {
  lives: number | null;
};

type Moment = Pick<State, 'mode' | 'level' | 'time'>;

const MINUTE = 60 * SECOND;
export const TIME_LIMIT = 2 * MINUTE;

export function termsOf({ mode, level, time }: Moment): Terms {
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

/** The track of each lane. It is the same list for the same course. */
export const tracksOf = (state: Moment): Track[] => tracksIn(termsOf(state).course);

/** One for clearing a level, a second with no escape, and a third for that within par. */
export function starsOf({ level, isFixed, status, tally, time }: State): number {
  const par = levels[level - 1]?.par;
  if (par === undefined || isFixed || status !== 'won') return 0;
  if (tally.escaped > 0) return 1;
  return time > par * SECOND ? 2 : 3;
}
