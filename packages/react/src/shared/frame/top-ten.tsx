import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { ScoreEntry } from '../storage/score-list.ts';
import { countOf, formatNumber } from './numbers.ts';
import { Sheet } from './sheet.tsx';
import { useTable } from './table.ts';
import { useRanking, useScores } from './use-scores.ts';

interface TopTenProps {
  /** What the scores are for, such as "4×4". */
  mode: string;
  format?: (score: number) => string;
}

type Format = Required<Pick<TopTenProps, 'format'>>;

export function TopTen({ mode, format = formatNumber }: TopTenProps): ReactElement {
  return (
    <Sheet icon="cup" label="Top ten" title={`Top ten · ${mode}`}>
      {() => <Lists format={format} />}
    </Sheet>
  );
}

function Lists({ format }: Format): ReactElement {
  const ranking = useRanking();
  const entries = useScores(ranking, (list) => list);
  const unassisted = entries.filter((entry) => !entry.assisted);
  const assisted = entries.filter((entry) => entry.assisted);

  if (!ranking)
    return <p className="gh-note">This is a custom game, so its score is not listed.</p>;
  if (entries.length === 0)
    return <p className="gh-note">No scores yet. Yours will be the first.</p>;
  return (
    <>
      {unassisted.length > 0 && <List entries={unassisted} format={format} />}
      {assisted.length > 0 && (
        <>
          <h3>With undo, hints or the inspector</h3>
          <List entries={assisted} format={format} />
        </>
      )}
    </>
  );
}

function List({ entries, format }: Format & { entries: ScoreEntry[] }): ReactElement {
  const record = useSelector(useTable().session.actor, ({ context }) => context.record);
  return (
    <ol className="gh-ranks">
      {entries.map(({ seed, score, moves, assisted, at }) => {
        const isCurrent = seed === record.seed && assisted === (record.assisted ?? false);
        const day = new Date(at).toLocaleDateString('en', { dateStyle: 'medium' });
        return (
          <li key={seed} aria-current={isCurrent || undefined}>
            <strong>{format(score)}</strong> <span>{countOf(moves, 'move')}</span>{' '}
            <span>{isCurrent ? 'This game' : day}</span>
          </li>
        );
      })}
    </ol>
  );
}
