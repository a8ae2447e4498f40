import { generateV1 } from './generate-v1.ts';
import { generate } from './generate.ts';
import type { Difficulty, Medal, Position, State } from './types.ts';

export const VERSION = 2;

/** All that differs between versions of the rules. */
interface Terms {
  generate: (difficulty: Difficulty, seed: string) => Position;
  /** The ticks of a dig, for a cluster of one tile, of two, and so on. The last is for any more. */
  dig: number[];
  drilling: number[];
  /** Each medal is for a time of at most this many times par. */
  medals: Record<Medal, number>;
}

const FIRST: Terms = {
  generate: generateV1,
  dig: [12],
  drilling: [5],
  medals: { gold: 1.1, silver: 1.22, bronze: 1.6 },
};

const SECOND: Terms = {
  generate,
  dig: [60, 48, 24, 12],
  drilling: [36, 30, 18, 10],
  medals: { gold: 1.65, silver: 2.2, bronze: 2.95 },
};

type Versioned = Pick<State, 'version'>;

export const termsOf = ({ version = 1 }: Versioned): Terms => (version === 1 ? FIRST : SECOND);

/** How long it takes to dig a cluster of `size` tiles, by the rules of `state`. */
export function digTicks(state: Versioned, size: number, hasDrill = false): number {
  const bySize = termsOf(state)[hasDrill ? 'drilling' : 'dig'];
  return bySize[Math.min(size, bySize.length) - 1] ?? 0;
}

/** The slowest score that wins each medal, the best first. Scores compare in whole hundredths. */
export function medalTimes(state: Versioned, par: number): [medal: Medal, score: number][] {
  const medals = Object.entries(termsOf(state).medals) as [Medal, number][];
  return medals.map(([medal, times]) => [medal, Math.floor((par * times) / 10) * 10 + 9]);
}
