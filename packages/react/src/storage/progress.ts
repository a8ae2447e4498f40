import { readInteger, readList, readObject } from '@games/core/kit';
import type { StoredKind } from './keys.ts';

export const MOST_STARS = 3;
const MOST_LEVELS = 1000;

/** The most stars won on each level, from the first. */
export interface Progress {
  stars: number[];
}

export const progressKind = (id: string, name: string): StoredKind<Progress> => ({
  id,
  name,
  initial: { stars: [] },
  merge: { stars: 'max' },
  parse(data) {
    const { stars } = readObject('progress', data, ['format', 'stars']);
    const list = readList('stars', stars, MOST_LEVELS);
    return { stars: list.map((count) => readInteger('stars', count, 0, MOST_STARS)) };
  },
});

/** Only an unassisted game can win the last star. */
export const mostStarsFor = ({ assisted }: { assisted?: true }): number =>
  assisted ? MOST_STARS - 1 : MOST_STARS;

/** Returns the same object if the level had as many stars already. */
export function withStars(progress: Progress, level: number, won: number): Progress {
  const { stars } = progress;
  if (won <= (stars[level - 1] ?? 0)) return progress;
  const length = Math.max(stars.length, level);
  return { stars: Array.from({ length }, (_, at) => stars[at] ?? 0).with(level - 1, won) };
}
