import { useState, type ReactElement } from 'react';
import { addDays, dayOf, isDay, startOf } from '../calendar.ts';
import { formatCount, formatDay } from '../format.ts';
import { games } from '../game-list.ts';
import { Options } from '../ui/options.tsx';
import { Page } from '../ui/page.tsx';
import { fetchBoards, type Board } from './api.ts';
import { Leaderboard } from './leaderboard.tsx';
import { receipts, usePosted, useWaiting } from './posts.ts';
import { scoreServer } from './server.ts';
import { Pending, useRequest } from './use-request.tsx';

const PERIODS: [string, string][] = [
  ['all', 'All time'],
  ['week', 'This week'],
  ['today', 'Today'],
];

export default function ScoresPage(): ReactElement {
  const boards = useRequest(fetchBoards);
  return (
    <Page className="hub-scores">
      {boards.value ? (
        <Boards boards={boards.value} />
      ) : (
        <>
          <Heading />
          <section className="hub-panel">
            {scoreServer() ? <Pending {...boards} /> : <NoServer />}
          </section>
        </>
      )}
    </Page>
  );
}

function NoServer(): ReactElement {
  return (
    <div className="hub-nothing hub-pending">
      <p>This hub has no score server, so your scores stay in this browser.</p>
      <a className="hub-button" href="../history/">
        See your history
      </a>
    </div>
  );
}

function Heading({ children }: { children?: ReactElement }): ReactElement {
  const waiting = useWaiting(({ count }) => count);
  return (
    <div className="hub-heading">
      <h1>Leaderboards</h1>
      {children}
      {waiting > 0 && (
        <p className="gh-note">Waiting to be posted: {formatCount(waiting, 'score')}.</p>
      )}
    </div>
  );
}

/**
 * The server lists the daily boards of the UTC day. This gives those of the player's day and the day
 * before, and of any other day that the address asks for.
 */
function withOwnDays(listed: Board[], today: string, asked: string | null): Board[] {
  return listed.flatMap((board) => {
    if (!board.day) return board;
    const prefix = board.id.slice(0, -board.day.length);
    const names = new Map([
      [today, board.name],
      [addDays(today, -1), 'Yesterday'],
    ]);
    const other = asked?.startsWith(prefix) ? asked.slice(prefix.length) : '';
    if (isDay(other) && !names.has(other)) names.set(other, formatDay(startOf(other)));
    return [...names].map(([day, name]) => ({ ...board, id: prefix + day, day, name }));
  });
}

function Boards({ boards: listed }: { boards: Board[] }): ReactElement | null {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  const [boards] = useState(() => withOwnDays(listed, dayOf(Date.now()), query.get('board')));
  // A score that leaves the outbox changes its board.
  const postedCount = usePosted((sent) => Object.keys(sent).length);
  const posted = receipts();
  const board =
    boards.find(({ id }) => id === query.get('board')) ??
    boards.find(({ id }) => posted.some((each) => each.board === id)) ??
    boards[0];
  const game = games.find(({ id }) => id === board?.game) ?? games[0];
  if (!board) return null;

  const [period = 'all'] = PERIODS.find(([id]) => !board.day && id === query.get('period')) ?? [];
  const own = posted
    .filter((receipt) => receipt.board === board.id)
    .sort((a, b) => (game.best === 'highest' ? b.score - a.score : a.score - b.score));
  function show(name: string, value = ''): void {
    const next = new URLSearchParams({ ...Object.fromEntries(query), [name]: value });
    history.replaceState(null, '', `?${next}`);
    setQuery(next);
  }

  return (
    <>
      <Heading>
        <Options
          name="Game"
          value={game.id}
          options={games.filter((each) => each.leaderboards).map(({ id, name }) => [id, name])}
          onChange={(id) => {
            show('board', boards.find((each) => each.game === id)?.id);
          }}
        />
      </Heading>
      <section className="hub-panel hub-summary" aria-label="Choice of board">
        <Options
          name="Board"
          value={board.id}
          options={boards.filter((each) => each.game === game.id).map(({ id, name }) => [id, name])}
          onChange={show.bind(null, 'board')}
        />
        {!board.day && (
          <Options
            name="Period"
            value={period}
            options={PERIODS}
            onChange={show.bind(null, 'period')}
          />
        )}
      </section>
      <section className="hub-panel hub-games" aria-labelledby="hub-board">
        <h2 id="hub-board">
          {game.name} · {board.day ? formatDay(startOf(board.day)) : board.name}
        </h2>
        <Leaderboard
          key={[board.id, period, postedCount].join()}
          board={board.id}
          {...{ game, period, own }}
        />
      </section>
    </>
  );
}
