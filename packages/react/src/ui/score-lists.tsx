import type { Ranking } from '@games/core';
import type { ReactElement } from 'react';
import { useSelector } from '../hooks.ts';
import { formatNumber, languageOf, useTranslate } from '../i18n/translate.ts';
import { isMoved, type ScoreEntry } from '../storage/scores.ts';
import { Button } from './button.tsx';
import { useMountedGame } from './context.ts';
import { useControls } from './controls.ts';
import { useRanking, useScores } from './scoreboard.tsx';

export interface Format {
  format?: (score: number) => string;
}

export interface ScoreListsProps extends Format {
  /** A list that this mode's games were ranked on before, beside those of earlier versions. */
  earlier?: Ranking;
}

export default function ScoreLists({ format, earlier }: ScoreListsProps): ReactElement {
  const t = useTranslate();
  const { rules, actor } = useMountedGame().session;
  const { config, version } = useSelector(actor, ({ context }) => context.record);
  const { allHelp } = useControls();
  const ranking = useRanking();
  const entries = useScores(ranking, (list) => list);
  const unassisted = entries.filter((entry) => !entry.assisted);
  const assisted = entries.filter((entry) => entry.assisted);
  const before = Array.from({ length: version - 1 }, (_, back) =>
    rules.ranking(config, version - 1 - back),
  );
  const others = new Map([...before, earlier].map((each) => [each?.board, each]));
  others.delete(ranking?.board);

  if (!ranking)
    return <p className="gh-note">{t('This is a custom game, so its score is not listed.')}</p>;
  return (
    <>
      {ranking.board !== rules.ranking(config)?.board && (
        <p className="gh-note">{t('This game is on earlier rules, which have their own list.')}</p>
      )}
      {entries.length === 0 && <NoScores />}
      {unassisted.length > 0 && <List entries={unassisted} format={format} isInPlay />}
      {assisted.length > 0 && (
        <>
          <h3>{allHelp ? t('With undo, a hint, a bot or the inspector') : t('Assisted')}</h3>
          <List entries={assisted} format={format} isInPlay />
        </>
      )}
      {[...others.values()].map(
        (other) => other && <EarlierList key={other.board} ranking={other} format={format} />,
      )}
    </>
  );
}

function NoScores(): ReactElement {
  const t = useTranslate();
  return (
    <>
      <p>{t('No scores yet. Yours will be the first.')}</p>
      <p className="gh-note">{t('Your ten best games in this mode will be listed here.')}</p>
      <Button primary onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
        {t('Set a score')}
      </Button>
    </>
  );
}

function EarlierList({ ranking, format }: Format & { ranking: Ranking }): ReactElement | null {
  const t = useTranslate();
  const entries = useScores(ranking, (list) => list).filter((entry) => !entry.assisted);
  if (entries.length === 0) return null;
  return (
    <>
      <h3>{t('Under earlier rules')}</h3>
      <List entries={entries} format={format} />
    </>
  );
}

interface ListProps extends Format {
  entries: ScoreEntry[];
  /** The game in play counts on it. */
  isInPlay?: boolean;
}

function List({ entries, format, isInPlay }: ListProps): ReactElement {
  const t = useTranslate();
  const record = useSelector(useMountedGame().session.actor, ({ context }) => context.record);
  return (
    <ol className="gh-ranks">
      {entries.map((entry) => {
        const { seed, score, moves, assisted, at } = entry;
        const isCurrent =
          isInPlay && seed === record.seed && assisted === (record.assisted ?? false);
        const day = t('{date}', {
          date: new Date(at).toLocaleDateString(languageOf(t), { dateStyle: 'medium' }),
          time: at,
        });
        return (
          <li key={seed} aria-current={isCurrent ? true : undefined}>
            <strong>{format?.(score) ?? formatNumber(t, score)}</strong>{' '}
            <span>{!isMoved(entry) && t('{count} [move|moves]', { count: moves })}</span>{' '}
            <span>
              {isMoved(entry) ? t('From another device') : isCurrent ? t('This game') : day}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
