import type { ReactElement } from 'react';
import { useTranslate, type Translate } from '../i18n/translate.ts';
import { MOST_STARS } from '../storage/progress.ts';

const readStars = (t: Translate, count: number): string =>
  t('{count} of {most} stars', { count, most: MOST_STARS });

export function Stars({ count }: { count: number }): ReactElement {
  const t = useTranslate();
  return (
    <span className="gh-stars" role="img" aria-label={readStars(t, count)}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <svg key={star} viewBox="0 0 24 24" data-won={star < count || undefined}>
          <path d="m12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2L12 17.3l-5.6 2.9L7.5 14 3 9.6l6.2-.9z" />
        </svg>
      ))}
    </span>
  );
}

/** What a screen reader calls a level on a map. One with no `stars` is locked. */
export function readLevel(t: Translate, number: number, name: string, stars?: number): string {
  const result = stars === undefined ? t('locked') : readStars(t, stars);
  return t('Level {number}, {name}, {result}', { number, name: t(name), result });
}
