import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { formatNumber, useTranslate } from '../i18n/translate.ts';
import type { ScoreEntry } from '../storage/scores.ts';
import { useMountedGame } from './context.ts';
import { useRanking, useScores } from './scoreboard.tsx';

export interface Format {
  format?: (score: number) => string;
}

export default function ScoreLists({ format }: Format): ReactElement {
  const t = useTranslate();
  const ranking = useRanking();
  const entries = useScores(ranking, (list) => list);
  const unassisted = entries.filter((entry) => !entry.assisted);
  const assisted = entries.filter((entry) => entry.assisted);

  if (!ranking)
    return <p className="gh-note">{t('This is a custom game, so its score is not listed.')}</p>;
  if (entries.length === 0)
    return <p className="gh-note">{t('No scores yet. Yours will be the first.')}</p>;
  return (
    <>
      {unassisted.length > 0 && <List entries={unassisted} format={format} />}
      {assisted.length > 0 && (
        <>
          <h3>{t('With undo, a hint, a bot or the inspector')}</h3>
          <List entries={assisted} format={format} />
        </>
      )}
    </>
  );
}

function List({ entries, format }: Format & { entries: ScoreEntry[] }): ReactElement {
  const t = useTranslate();
  const record = useSelector(useMountedGame().session.actor, ({ context }) => context.record);
  return (
    <ol className="gh-ranks">
      {entries.map(({ seed, score, moves, assisted, at }) => {
        const isCurrent = seed === record.seed && assisted === (record.assisted ?? false);
        const day = t('{date}', {
          date: new Date(at).toLocaleDateString('en', { dateStyle: 'medium' }),
          time: at,
        });
        return (
          <li key={seed} aria-current={isCurrent || undefined}>
            <strong>{format?.(score) ?? formatNumber(t, score)}</strong>{' '}
            <span>{t('{count} [move|moves]', { count: moves })}</span>{' '}
            <span>{isCurrent ? t('This game') : day}</span>
          </li>
        );
      })}
    </ol>
  );
}
