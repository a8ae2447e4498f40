import { bestOf, twistName } from 'dailies';
import { useState, type ReactElement } from 'react';
import { addDays, dayOf, mondayOf, startOf } from '../calendar.ts';
import { dayOfBoard } from '../daily/challenge.ts';
import { capitalize, formatDay } from '../format.ts';
import { games, inMode } from '../game-list.ts';
import { earlierRules, translateName } from '../names.ts';
import { phrase, t } from '../translate.ts';
import { GameOptions } from '../ui/game-options.tsx';
import { Options } from '../ui/options.tsx';
import { Page } from '../ui/page.tsx';
import { useNow } from '../ui/use-now.ts';
import { fetchBoards, type Board, type Period, type Receipt } from './api.ts';
import { DailyLeaders } from './daily-leaders.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { receipts, usePosted, useWaiting } from './posts.ts';
import { Pending, useRequest } from './request.tsx';
import { scoreServer } from './server.ts';

const PERIODS: [Period['id'], string][] = [
  ['all', phrase('All time')],
  ['week', phrase('This week')],
  ['today', phrase('Today')],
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
      <p>{t('This hub has no score server, so your scores stay in this browser.')}</p>
      <a className="hub-button" href="../history/">
        {t('See your history')}
      </a>
    </div>
  );
}

function Heading({ children }: { children?: ReactElement }): ReactElement {
  const waiting = useWaiting();
  return (
    <div className="hub-heading">
      <h1>{t('Leaderboards')}</h1>
      {children}
      {waiting > 0 && (
        <p className="gh-note">
          {t('Waiting to be posted: {count} [score|scores].', { count: waiting })}
        </p>
      )}
    </div>
  );
}

/**
 * The server lists the daily boards of the UTC day. This gives those of the player's day and the day
 * before, and of any other day among the `asked` ids.
 */
function withOwnDays(listed: Board[], today: string, asked: string[]): Board[] {
  return listed.flatMap((board) => {
    if (!board.day) return { ...board, name: translateName(board.name) };
    const prefix = board.id.slice(0, -board.day.length);
    const names = new Map([
      [today, translateName(board.name)],
      [addDays(today, -1), t('Yesterday')],
    ]);
    for (const id of asked.filter((each) => each.startsWith(prefix))) {
      const day = dayOfBoard(id);
      if (day && !names.has(day)) names.set(day, formatDay(startOf(day)));
    }
    // Once a game has twists, its daily without one is played only from old links.
    const isReplaced =
      !board.twist &&
      !board.isEarlier &&
      listed.some(({ game, twist }) => twist && game === board.game);
    return [...names].map(([day, name]) => ({
      ...board,
      id: prefix + day,
      day,
      name,
      twist: board.twist && twistName(board.game, day),
      ...(isReplaced && { name: t('{day}, no twist', { day: name }), isEarlier: true }),
    }));
  });
}

function periodOf(id: string | null, today: string): Period {
  if (id === 'today') return { id, since: startOf(today) };
  return id === 'week' ? { id, since: startOf(mondayOf(today)) } : { id: 'all' };
}

function Boards({ boards: listed }: { boards: Board[] }): ReactElement | null {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  const asked = query.get('board') ?? '';
  const [linked] = useState(asked);
  const today = dayOf(useNow());
  // A score that leaves the outbox, in this tab or another, changes its board.
  useWaiting();
  const postedCount = usePosted((sent) => Object.keys(sent).length);
  const posted = receipts();

  // A server of another release may rank other games.
  const ranked = games.filter(({ id }) => listed.some((each) => each.game === id));
  const boards = withOwnDays(listed, today, [linked, asked]).filter((each) =>
    ranked.some(({ id }) => id === each.game),
  );
  const board =
    boards.find(({ id }) => id === asked) ??
    boards.find(({ id }) => posted.some((each) => each.board === id)) ??
    boards[0];
  const entry = ranked.find(({ id }) => id === board?.game);
  if (!board || !entry) return null;
  const game = inMode(entry, listed.find(({ id }) => id === board.id)?.name);

  const period = periodOf(board.day ? null : query.get('period'), today);
  const best = board.twist ? bestOf(game.id) : game.best;
  const own = posted
    .filter((receipt) => receipt.board === board.id)
    .sort((a, b) => (best === 'highest' ? b.score - a.score : a.score - b.score));
  const ofGame = boards.filter((each) => each.game === game.id);
  const latest = Math.max(...ofGame.map(({ version = 1 }) => version));
  const rulesOf = ({ isEarlier, version = 1 }: Board): string =>
    isEarlier ? earlierRules(version, latest) : t('today’s rules');
  const siblings = ofGame.filter((each) => rulesOf(each) === rulesOf(board));
  // This board under each set of rules, or else the first that those rules have.
  const byRules = new Map<string, Board>();
  for (const each of ofGame) {
    if (each.name === board.name || !byRules.has(rulesOf(each))) byRules.set(rulesOf(each), each);
  }
  function show(name: string, value = ''): void {
    const next = new URLSearchParams({ ...Object.fromEntries(query), [name]: value });
    history.replaceState(null, '', `?${next}`);
    setQuery(next);
  }

  return (
    <>
      <Heading>
        <GameOptions
          games={ranked.filter((each) => each.leaderboards)}
          value={game.id}
          noteOf={({ id }) =>
            t('{count} [board|boards]', {
              count: boards.filter((each) => each.game === id && !each.isEarlier).length,
            })
          }
          onChange={(id) => {
            show('board', boards.find((each) => each.game === id)?.id);
          }}
        />
      </Heading>
      <section className="hub-choices" aria-label={t('Choice of board')}>
        <Options
          name={t('Board @ranking')}
          value={board.id}
          options={siblings.map(({ id, name }) => [id, name])}
          onChange={show.bind(null, 'board')}
        />
        {!board.day && (
          <Options
            name={t('Period')}
            value={period.id}
            options={PERIODS.map(([id, name]) => [id, t(name)])}
            onChange={show.bind(null, 'period')}
          />
        )}
        {byRules.size > 1 && (
          <Options
            name={t('Rules')}
            value={board.id}
            options={[...byRules].map(([name, { id }]) => [id, capitalize(name)])}
            onChange={show.bind(null, 'board')}
          />
        )}
      </section>
      <DailyLeaders
        key={postedCount}
        boards={boards.filter(({ day, isEarlier }) => day === today && !isEarlier)}
        onChoose={show.bind(null, 'board')}
      />
      <section className="hub-panel hub-games" aria-labelledby="hub-board">
        <h2 id="hub-board">
          {`${game.name} · ${board.day ? formatDay(startOf(board.day)) : board.name}${board.twist ? ` · ${t(board.twist)}` : ''}${board.isEarlier ? ` (${rulesOf(board)})` : ''}`}
        </h2>
        {asked && asked !== board.id && (
          <p className="gh-note">
            {t('The board in the address does not exist, so this is another.')}
          </p>
        )}
        <DailyNote {...{ board, posted }} boards={ofGame} />
        <Leaderboard
          key={[board.id, period.since, period.id, postedCount, own.length].join()}
          board={board.id}
          {...{ game, period, today, own }}
        />
      </section>
    </>
  );
}

interface DailyNoteProps {
  board: Board;
  boards: Board[];
  posted: Receipt[];
}

/** On the board of the mode that the daily with no twist has, says where the dailies' scores are. */
function DailyNote({ board, boards, posted }: DailyNoteProps): ReactElement | null {
  const daily = boards.find(
    ({ day, version, config }) =>
      day && version === board.version && JSON.stringify(config) === JSON.stringify(board.config),
  );
  if (board.day || !daily) return null;
  const own = posted
    .map((each) => each.board)
    .filter((id) => id.startsWith(daily.id.replace(daily.day ?? '', '')));
  const latest = own.sort().at(-1);
  const today = boards.find(({ twist }) => twist) ?? daily;
  return (
    <p className="gh-note">
      <span>{`${t('Daily challenges are ranked apart.')} `}</span>
      <a href={`?${new URLSearchParams({ board: latest ?? today.id })}`}>
        {latest ? t('See yours') : t('See today’s')}
      </a>
    </p>
  );
}
