import { useCallback, useState, type ReactElement } from 'react';
import { seedOf } from '../daily.ts';
import { formatDay, formatNumber } from '../format.ts';
import type { GameEntry } from '../game-list.ts';
import { fetchEntry, fetchPage, type Board, type BoardEntry, type Receipt } from './api.ts';
import { Pending, useRequest } from './use-request.tsx';

interface LeaderboardProps {
  game: GameEntry;
  board: string;
  period: string;
  /** What this browser has posted to the board, the best first. */
  own: Receipt[];
  /** This page's cursor, and the ids on the pages before it. */
  after?: { cursor: string; shown: string[] };
}

/** One page of a board, with a button that loads the next. */
export function Leaderboard(props: LeaderboardProps): ReactElement {
  const { game, board, period, own, after } = props;
  const cursor = after?.cursor;
  const page = useRequest(
    useCallback(() => fetchPage(board, period, cursor), [board, period, cursor]),
  );
  const [wantsMore, setWantsMore] = useState(false);
  if (!page.value) return <Pending {...page} />;

  const { entries, next } = page.value;
  if (entries.length === 0 && !after) return <EmptyBoard game={game} board={page.value.board} />;

  const isOwn = ({ id }: BoardEntry): boolean => own.some((receipt) => receipt.id === id);
  const shown = [...(after?.shown ?? []), ...entries.map(({ id }) => id)];
  const below = period === 'all' && own[0] && !shown.includes(own[0].id) ? own[0].id : undefined;
  return (
    <>
      <ol className="hub-standings" start={entries[0]?.rank}>
        {entries.map((entry) => (
          <BoardRow key={entry.id} game={game} entry={entry} isOwn={isOwn(entry)} />
        ))}
      </ol>
      {next && wantsMore && <Leaderboard {...props} after={{ cursor: next, shown }} />}
      {next && !wantsMore && (
        <>
          <button type="button" className="gh-button" onClick={setWantsMore.bind(null, true)}>
            Show more
          </button>
          {below && <OwnBest game={game} id={below} />}
        </>
      )}
    </>
  );
}

/** The player's best entry, while it is below the rows shown. */
function OwnBest({ game, id }: { game: GameEntry; id: string }): ReactElement | null {
  const { value } = useRequest(useCallback(() => fetchEntry(id), [id]));
  if (!value) return null;
  return (
    <ol className="hub-standings" start={value.rank} aria-label="Your best">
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
          <bdi>{name}</bdi> {isOwn && <small>You</small>}
        </p>
        <p>
          <strong>{game.format(score)}</strong>{' '}
          <time dateTime={at}>{formatDay(Date.parse(at))}</time>
        </p>
      </div>
      {game.hasGhosts && link('rival', 'Race')}
      {link('score', 'Watch')}
    </li>
  );
}

/** Links to a game that would be ranked on the board. */
function EmptyBoard({ game, board }: { game: GameEntry; board: Board }): ReactElement {
  const { config, day } = board;
  const loadFragment = useCallback(
    async () => (await import('../links/fragments.ts')).configFragment(config),
    [config],
  );
  const { value: fragment = '' } = useRequest(loadFragment);
  return (
    <div className="hub-nothing hub-pending">
      <p>No score here yet. Finish a game with no undo or hint, and post it from its end screen.</p>
      <a className="hub-button" href={`../${game.id}/${day ? `?seed=${seedOf(day)}` : fragment}`}>
        Play {game.name}
      </a>
    </div>
  );
}
