import { COLOURS, SECOND, SPAN } from './field.ts';
import type { Level } from './levels.ts';
import { tracksIn, type Track } from './track.ts';
import type { State } from './types.ts';
import { versionOf } from './versions.ts';

/** The settings of a mode at one time. In `endless` they get harder as time passes. */
export type Terms = Omit<Level, 'name' | 'lives' | 'par'> & {
  lives: number | null;
  /** Only a level at the normal pace has one. */
  par?: number;
  /** Only where there are waves: the number of the one under way, or 0 in a calm. */
  wave?: number;
};

/** What is left out is as in a new game: the latest version, the normal pace and a fed chain. */
export type ModeAndTime = Pick<State, 'mode' | 'level' | 'time'> &
  Partial<Pick<State, 'version' | 'sprint' | 'isRelaxed' | 'isFixed'>>;

const MINUTE = 60 * SECOND;
export const TIME_LIMIT = 2 * MINUTE;
export const SPRINT_LIMIT = 90 * SECOND;

/** The relaxed pace, as a fraction of the normal one. */
const RELAXED = 0.6;

/** In ticks. */
const WAVES = { first: 25 * SECOND, every: 55 * SECOND, duration: 20 * SECOND };
/** Waves leave a chain time to shrink, so their pace gains more each minute than a steady one. */
const WAVE_PACE = { gain: 0.3, inWave: 1.1, inCalm: 0.65 };

export function termsOf(state: ModeAndTime): Terms {
  const terms = normalTermsOf(state);
  return state.isRelaxed ? { ...terms, pace: terms.pace * RELAXED, par: undefined } : terms;
}

function normalTermsOf(state: ModeAndTime): Terms {
  const { mode, level, sprint = 0, time, isFixed } = state;
  const { levels, hasWaves } = versionOf(state);
  const open = { clumping: 40, target: Infinity };
  const borrowed = levels[sprint - 1];
  if (borrowed) return { ...borrowed, target: Infinity, lives: null, par: undefined };
  if (mode === 'timed') return { course: 'horseshoe', colours: 5, pace: 2, lives: null, ...open };
  const own = levels[level - 1];
  if (own) return own;

  const minutes = time / MINUTE;
  const terms: Terms = {
    course: 'swirl',
    colours: Math.min(4 + Math.floor(minutes / 2), COLOURS.length),
    pace: 1.3 + 0.25 * minutes,
    lives: 10,
    ...open,
  };
  if (!hasWaves || isFixed) return terms;
  const since = time - WAVES.first;
  const isWave = since >= 0 && since % WAVES.every < WAVES.duration;
  terms.wave = isWave ? Math.floor(since / WAVES.every) + 1 : 0;
  terms.pace += WAVE_PACE.gain * minutes;
  if (since >= 0) terms.pace *= isWave ? WAVE_PACE.inWave : WAVE_PACE.inCalm;
  return terms;
}

/** In steps a tick. */
export const speedOf = ({ pace }: Terms): number => (pace * SPAN) / SECOND;

/** The track of each lane. The same course always returns the same array. */
export const tracksOf = (state: ModeAndTime): Track[] => tracksIn(termsOf(state).course);

/** One for clearing a level, a second with no escape, and a third for that within par. */
export function starsOf(state: State): number {
  const { level, isFixed, status, tally, time } = state;
  if (!level || isFixed || status !== 'won') return 0;
  if (tally.escaped > 0) return 1;
  const { par = 0 } = termsOf(state);
  return time > par * SECOND ? 2 : 3;
}
