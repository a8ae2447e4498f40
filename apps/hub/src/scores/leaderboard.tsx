import { useCallback, useState, type ReactElement } from 'react';
import type { GameEntry } from '../games/entry.ts';
import { fetchEntry, fetchPage, type Listed, type Receipt } from './api.ts';
import { EmptyBoard } from './empty-board.tsx';
import { Pending } from './pending.tsx';
import { Standing } from './standing.tsx';
import { useAnswer } from './use-answer.ts';

interface LeaderboardProps {
  game: GameEntry;
  board: string;
  period: string;
  /** What this browser has posted to the board, the best first. */
  own: Receipt[];
  /** The page to go on from, and the ids on those before it. */
  after?: { cursor: string; shown: string[] };
}

/** One page of a board, and the way to the next. */
export function Leaderboard(props: LeaderboardProps): ReactElement {
  const { game, board, period, own, after } = props;
  const cursor = after?.cursor;
  const answer = useAnswer(
    useCallback(() => fetchPage(board, period, cursor), [board, period, cursor]),
  );
  const [wantsMore, setWantsMore] = useState(false);
  if (!answer.value) return <Pending {...answer} />;

  const { entries, next } = answer.value;
  if (entries.length === 0 && !after) return <EmptyBoard game={game} board={answer.value.board} />;

  const isOwn = ({ id }: Listed): boolean => own.some((receipt) => receipt.id === id);
  const shown = [...(after?.shown ?? []), ...entries.map(({ id }) => id)];
  const below = period === 'all' && own[0] && !shown.includes(own[0].id) ? own[0].id : undefined;
  return (
    <>
      <ol className="hub-standings" start={entries[0]?.rank}>
        {entries.map((entry) => (
          <Standing key={entry.id} game={game} entry={entry} isOwn={isOwn(entry)} />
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

/** The player's best entry, while it lies further down than has been shown. */
function OwnBest({ game, id }: { game: GameEntry; id: string }): ReactElement | null {
  const { value } = useAnswer(useCallback(() => fetchEntry(id), [id]));
  if (!value) return null;
  return (
    <ol className="hub-standings" start={value.rank} aria-label="Your best">
      <Standing game={game} entry={value} isOwn />
    </ol>
  );
}
