import { Suspense, useState, type ReactElement } from 'react';
import { isPractice } from '../daily/challenge.ts';
import { formatDateTime } from '../format.ts';
import type { GameEntry } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { translateName } from '../names.ts';
import { scoreServer } from '../scores/server.ts';
import { t } from '../translate.ts';
import { lazyOrToast } from '../ui/messages.tsx';
import { Icon, ToolbarButton } from '../ui/toolbar.tsx';
import { accuracyOf, entryName, isFinished } from './entries.ts';
import { formatEntry } from './results.ts';

const PostEntry = lazyOrToast(() => import('./post.tsx'));

const PAGE_SIZE = 20;
const PLAY_ICON = 'M8 5.5v13l10.5-6.5z';
const DELETE_ICON = 'M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7';

interface GameListProps {
  game: GameEntry;
  /** Of one mode, the oldest first. */
  entries: HistoryEntry[];
  showsWins: boolean;
  onDelete: (entry: HistoryEntry) => void;
  onDeleteAll: () => void;
}

export function GameList({ entries, onDeleteAll, ...row }: GameListProps): ReactElement {
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <>
      <ol className="hub-list" aria-label={t('Games')}>
        {entries
          .slice(-count)
          .reverse()
          .map((entry) => (
            <Row key={entryName(entry)} entry={entry} {...row} />
          ))}
      </ol>
      {entries.length > count && (
        <button
          type="button"
          className="gh-button"
          onClick={setCount.bind(null, count + PAGE_SIZE)}
        >
          {t('Show older games')}
        </button>
      )}
      {entries.length > 1 && (
        <button type="button" className="hub-text-button" onClick={onDeleteAll}>
          {t('Delete all {count} games', { count: entries.length })}
        </button>
      )}
    </>
  );
}

interface RowProps extends Omit<GameListProps, 'entries' | 'onDeleteAll'> {
  entry: HistoryEntry;
}

function Row({ game, entry, showsWins, onDelete }: RowProps): ReactElement {
  const { highlight, moves, at, status, daily, assisted, hasReplay } = entry;
  const tags = [
    !isFinished(entry) && t('Unfinished'),
    showsWins && status === 'won' && t('Won @game'),
    daily && t('Daily'),
    assisted && t('Assisted'),
  ];
  const figure = formatEntry(game, entry);
  const label = `${figure}, ${formatDateTime(at)}`;
  const name = entryName(entry);
  const [action, query] = isFinished(entry) ? [t('Replay'), ''] : [t('Continue'), `?as=${name}`];
  const [now] = useState(Date.now);
  const canReview =
    hasReplay &&
    isFinished(entry) &&
    game.canReview?.(entry.mode) &&
    (!daily || isPractice(daily, now));
  const accuracy = accuracyOf(entry);
  const review =
    accuracy === undefined
      ? t('Review')
      : t('Accuracy {percent}%', { percent: Math.floor(accuracy) });

  return (
    <li>
      <div>
        <p>
          <strong>{figure}</strong> {tags.map((tag) => tag && <small key={tag}>{tag}</small>)}
        </p>
        <p className="gh-note">
          <span>{`${[highlight && translateName(highlight), t('{count} [move|moves]', { count: moves })].filter(Boolean).join(' · ')} `}</span>
          <time dateTime={new Date(at).toISOString()}>{formatDateTime(at)}</time>
        </p>
        {canReview && (
          <a
            className="hub-text-button"
            href={`../${game.id}/?review#replay=${name}`}
            aria-label={`${review}, ${label}`}
          >
            {review}
          </a>
        )}
        {scoreServer() && isFinished(entry) && hasReplay && !assisted && (
          <Suspense>
            <PostEntry game={game} entry={entry} />
          </Suspense>
        )}
      </div>
      {hasReplay ? (
        <a
          className="gh-button"
          href={`../${game.id}/${query}#replay=${name}`}
          aria-label={`${action} ${label}`}
        >
          <Icon path={PLAY_ICON} />
          <span>{action}</span>
        </a>
      ) : (
        <span className="gh-note">{t('No replay')}</span>
      )}
      <ToolbarButton
        icon={DELETE_ICON}
        aria-label={t('Delete {name}', { name: label })}
        title={t('Delete')}
        onClick={onDelete.bind(null, entry)}
      />
    </li>
  );
}
