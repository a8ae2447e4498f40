import { useState, type ReactElement } from 'react';
import { counted, formatDay } from '../figures.ts';
import { games } from '../games/list.ts';
import { keysFrom, OUTBOX_PREFIX } from '../keys.ts';
import { HomeLink } from '../parts/home-link.tsx';
import { Options } from '../parts/options.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { fetchBoards, type Board } from './api.ts';
import { Leaderboard } from './leaderboard.tsx';
import { usePosted } from './outbox.ts';
import { Pending } from './pending.tsx';
import { receipts } from './posts.ts';
import { scoreServer } from './server.ts';
import { useAnswer } from './use-answer.ts';

const PERIODS: [string, string][] = [
  ['all', 'All time'],
  ['week', 'This week'],
  ['today', 'Today'],
];

export function ScoresPage(): ReactElement {
  const answer = useAnswer(fetchBoards);
  return (
    <div className="hub-page">
      <header className="hub-bar">
        <HomeLink />
        <SettingsButton />
      </header>
      <main className="hub-scores">
        {answer.value ? (
          <Boards boards={answer.value} />
        ) : (
          <>
            <Heading />
            <section className="hub-panel">
              {scoreServer() ? <Pending {...answer} /> : <NoServer />}
            </section>
          </>
        )}
      </main>
    </div>
  );
}

function Heading({ children }: { children?: ReactElement }): ReactElement {
  return (
    <div className="hub-heading">
      <h1>Leaderboards</h1>
      {children}
    </div>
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

/** An earlier day's board is in no list, but has an address. */
function withAsked(boards: Board[], id: string | null): Board[] {
  const [, game, day = ''] = /^(.+)-daily-(\d{4}-\d\d-\d\d)$/.exec(id ?? '') ?? [];
  const at = Date.parse(day);
  if (!id || !game || Number.isNaN(at) || boards.some((board) => board.id === id)) return boards;
  return [...boards, { id, game, name: formatDay(at, 'UTC'), day }];
}

function Boards({ boards: listed }: { boards: Board[] }): ReactElement | null {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  const [boards] = useState(() => withAsked(listed, query.get('board')));
  // A score that leaves the outbox changes its board.
  const arrivals = usePosted((posted) => Object.keys(posted).length);
  const board = boards.find(({ id }) => id === query.get('board')) ?? boards[0];
  const game = games.find(({ id }) => id === board?.game) ?? games[0];
  if (!board) return null;

  const [period = 'all'] = (!board.day && PERIODS.find(([id]) => id === query.get('period'))) || [];
  const waiting = keysFrom(OUTBOX_PREFIX).length;
  const own = receipts()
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
          options={games.map(({ id, name }) => [id, name])}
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
        <p className="gh-note">
          The server has replayed every game here, so each score is that game’s.
          {waiting > 0 && ` Waiting to be posted from here: ${counted(waiting, 'score')}.`}
        </p>
      </section>
      <section className="hub-panel hub-games" aria-label={`${game.name}, ${board.name}`}>
        <Leaderboard
          key={[board.id, period, arrivals].join()}
          board={board.id}
          {...{ game, period, own }}
        />
      </section>
    </>
  );
}
