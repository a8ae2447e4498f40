import type { ReactElement } from 'react';
import { MOST_STARS } from '../storage/progress.ts';
import type { Translate } from '../words/translate.ts';
import { useWords } from '../words/use-words.ts';

export const readStars = (t: Translate, count: number): string =>
  t('{count} of {most} stars', { count, most: MOST_STARS });

export function Stars({ count }: { count: number }): ReactElement {
  const t = useWords();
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
