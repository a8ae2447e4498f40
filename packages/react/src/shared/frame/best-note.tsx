import type { ReactElement } from 'react';
import { useWords } from '../words/use-words.ts';
import type { Format } from './score-lists.tsx';
import { useBest, useRanking } from './use-scores.ts';

interface BestNoteProps extends Format {
  score: number;
  /** Stands before the note, if there is one. */
  lead?: string;
}

/** How a final score stands to the player's best. A custom game has no such note. */
export function BestNote({ score, lead, format }: BestNoteProps): ReactElement | null {
  const t = useWords();
  const best = useBest(useRanking());
  if (best === undefined) return null;
  return (
    <>
      {lead}
      {best === score ? (
        <em>{t('Your best yet')}</em>
      ) : (
        t('Best {score}', { score: format?.(best) ?? best })
      )}
    </>
  );
}
