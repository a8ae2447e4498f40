import type { Translate } from '../words/translate.ts';
import { readStars } from './stars.tsx';

/** What a screen reader calls a level on a map. One with no `stars` is locked. */
export function readLevel(t: Translate, number: number, name: string, stars?: number): string {
  const result = stars === undefined ? t('locked') : readStars(t, stars);
  return t('Level {number}, {name}, {result}', { number, name: t(name), result });
}
