import { useState, type ReactElement } from 'react';
import { addDays } from '../calendar.ts';
import { dailyAddress, formatDaily, plainSeedOf } from '../daily/challenge.ts';
import { formatDay, formatNumber } from '../format.ts';
import type { GameEntry } from '../game-list.ts';
import { phrase, t } from '../translate.ts';
import {
  fetchEntry,
  fetchPage,
  type Board,
  type BoardEntry,
  type Period,
  type Receipt,
} from './api.ts';
import { Pending, useRequest } from './request.tsx';

interface LeaderboardProps {
  game: GameEntry;
  board: string;
  period: Period;
  today: string;
  /** What this browser has posted to the board, the best first. */
  own: Receipt[];
  /** This page's cursor, and the ids on the pages before it. */
  after?: { cursor: string; shown: string[] };
}

/** One page of a board, with a button that loads the next. */
export function Leaderboard(props: LeaderboardProps): ReactElement {
  const { game, board, period, own, after } = props;
  const page = useRequest((signal) => fetchPage(board, period, after?.cursor, signal));
  const [wantsMore, setWantsMore] = useState(false);
  if (!page.value) return <Pending {...page} />;

  const { entries, next } = page.value;
  if (entries.length === 0 && !after) return <EmptyBoard {...props} board={page.value.board} />;

  const scored = page.value.board.twist ? { ...game, format: formatDaily.bind(null, game) } : game;
  const isOwn = ({ id }: BoardEntry): boolean => own.some((receipt) => receipt.id === id);
  const shown = [...(after?.shown ?? []), ...entries.map(({ id }) => id)];
  const below = period.id === 'all' && own[0] && !shown.includes(own[0].id) ? own[0].id : undefined;
  return (
    <>
      <ol className="hub-standings" start={entries[0]?.rank}>
        {entries.map((entry) => (
          <BoardRow key={entry.id} game={scored} entry={entry} isOwn={isOwn(entry)} />
        ))}
      </ol>
      {next && wantsMore && <Leaderboard {...props} after={{ cursor: next, shown }} />}
      {next && !wantsMore && (
        <>
          <button type="button" className="gh-button" onClick={setWantsMore.bind(null, true)}>
            {t('Show more')}
          </button>
          {below && <OwnBest game={scored} id={below} />}
        </>
      )}
    </>
  );
}

/** The player's best entry, while it is below the rows shown. */
function OwnBest({ game, id }: { game: GameEntry; id: string }): ReactElement | null {
  const { value } = useRequest((signal) => fetchEntry(id, signal));
  if (!value) return null;
  return (
    <ol className="hub-standings" start={value.rank} aria-label={t('Your best')}>
      <BoardRow game={game} entry={value} isOwn />
    </ol>
  );
}

interface BoardRowProps {
  game: GameEntry;
  entry: BoardEntry;
  isOwn: boolean;
}

/** One line of a leaderboard. */
function BoardRow({ game, entry, isOwn }: BoardRowProps): ReactElement {
  const { id, rank, name, score, at } = entry;
  const link = (kind: string, verb: string): ReactElement => (
    <a className="gh-button" href={`../${game.id}/#${kind}=${id}`} aria-label={`${verb} ${name}`}>
      {verb}
    </a>
  );
  return (
    <li aria-current={isOwn || undefined}>
      <b data-rank={rank}>{formatNumber(rank)}</b>
      <div>
        <p>
          <bdi>{name}</bdi> {isOwn && <small>{t('You')}</small>}
        </p>
        <p>
          <strong>{game.format(score)}</strong>{' '}
          <time dateTime={at}>{formatDay(Date.parse(at))}</time>
        </p>
      </div>
      {game.hasGhosts && link('rival', t('Race'))}
      {link('score', t('Watch @score'))}
    </li>
  );
}

const NO_SCORE = {
  all: phrase('No score here yet.'),
  week: phrase('No score this week.'),
  today: phrase('No score today.'),
};

type EmptyBoardProps = Omit<LeaderboardProps, 'board'> & { board: Board };

/** Links to a game that would be ranked on the board, if one still can be. */
function EmptyBoard({
  game,
  board: { config, day, twist, isEarlier },
  period,
  today,
}: EmptyBoardProps): ReactElement {
  const { value: fragment = '' } = useRequest(async () =>
    day ? '' : (await import('../links/fragments.ts')).configFragment(config),
  );
  if (isEarlier)
    return (
      <p className="hub-nothing hub-pending">
        {t('No score was posted here under the earlier rules.')}
      </p>
    );
  if (day && day !== today && (twist ?? day !== addDays(today, -1))) {
    const text =
      day < today ? t('No score was posted that day.') : t('That day has not begun here.');
    return <p className="hub-nothing hub-pending">{text}</p>;
  }
  const query = day ? `?seed=${plainSeedOf(day)}` : fragment;
  const address = day && twist ? dailyAddress(game.id, day) : `${game.id}/${query}`;
  return (
    <div className="hub-nothing hub-pending">
      <div className="hub-podium" aria-hidden="true">
        {[2, 1, 3].map((rank) => (
          <b key={rank} data-rank={rank}>
            {rank}
          </b>
        ))}
      </div>
      <p>{`${t(NO_SCORE[period.id])} ${t('The best games will be here to watch. Finish one with no undo or hint, and post it from its end screen.')}`}</p>
      <a className="hub-button" href={`../${address}`}>
        {t('Play {game}', { game: game.name })}
      </a>
    </div>
  );
}
