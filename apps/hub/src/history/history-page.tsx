import { useState, type ReactElement } from 'react';
import { formatCount, formatDateTime, formatNumber } from '../format.ts';
import { games, type GameEntry } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { Options } from '../ui/options.tsx';
import { Page } from '../ui/page.tsx';
import { Icon } from '../ui/toolbar.tsx';
import { useStorage } from '../ui/use-storage.ts';
import { entryName, readHistory } from './entries.ts';
import { FilesPanel } from './files-panel.tsx';
import { Chart, isFinished, statisticsOf } from './statistics.tsx';

const PAGE_SIZE = 20;
const PLAY_ICON = 'M8 5.5v13l10.5-6.5z';

export default function HistoryPage(): ReactElement {
  const [{ entries, unreadable }, reload] = useStorage(readHistory);
  const [chosen, choose] = useState(() => new URLSearchParams(location.search).get('game'));
  const game = games.find(({ id }) => id === (chosen ?? entries.at(-1)?.game)) ?? games[0];

  return (
    <Page className="hub-history">
      <div className="hub-heading">
        <h1>History</h1>
        <Options
          name="Game"
          value={game.id}
          options={games.map(({ id, name }) => [id, name])}
          onChange={(id) => {
            choose(id);
            history.replaceState(null, '', `?game=${id}`);
          }}
        />
        {unreadable > 0 && (
          <p className="gh-note" role="alert">
            Not listed: {formatCount(unreadable, 'game')}, damaged or from a newer release. Nothing
            has been removed.
          </p>
        )}
      </div>
      <GameHistory key={game.id} game={game} entries={entries.filter((e) => e.game === game.id)} />
      <FilesPanel onImport={reload} />
    </Page>
  );
}

interface GameHistoryProps {
  game: GameEntry;
  /** This game's entries, the oldest first. */
  entries: HistoryEntry[];
}

/** The statistics, the chart and the list of one game, a mode at a time. */
function GameHistory({ game, entries }: GameHistoryProps): ReactElement {
  const [chosen, choose] = useState<string>();
  const mode = chosen ?? entries.at(-1)?.mode;
  if (mode === undefined) {
    return (
      <section className="hub-panel hub-nothing">
        <p>No finished game of {game.name} yet. Each one will be here, with its replay.</p>
        <a className="hub-button" href={`../${game.id}/`}>
          Play {game.name}
        </a>
      </section>
    );
  }

  const modes = [...new Set(entries.map((entry) => entry.mode))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const listed = entries.filter((entry) => entry.mode === mode);
  const { played, won, best, average, moves } = statisticsOf(listed);
  const figures = {
    Games: formatNumber(played),
    Best: best === undefined ? '–' : game.format(best),
    Average: average === undefined ? '–' : game.format(average),
    ...(won > 0 && won < played ? { Won: formatNumber(won) } : { Moves: formatNumber(moves) }),
  };

  return (
    <>
      <section className="hub-panel hub-summary" aria-label="Statistics">
        <Options name="Mode" value={mode} options={modes.map((m) => [m, m])} onChange={choose} />
        <dl className="hub-figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <Chart entries={listed.filter(isFinished)} format={game.format} />
      </section>
      <section className="hub-panel hub-games">
        <GameList key={mode} game={game} entries={listed} />
      </section>
    </>
  );
}

/** @param entries The oldest first. */
function GameList({ game, entries }: { game: GameEntry; entries: HistoryEntry[] }): ReactElement {
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <>
      <ol className="hub-list" aria-label="Games">
        {entries
          .slice(-count)
          .reverse()
          .map((entry) => (
            <Row key={entryName(entry)} game={game} entry={entry} />
          ))}
      </ol>
      {entries.length > count && (
        <button
          type="button"
          className="gh-button"
          onClick={setCount.bind(null, count + PAGE_SIZE)}
        >
          Show older games
        </button>
      )}
    </>
  );
}

function Row({ game, entry }: { game: GameEntry; entry: HistoryEntry }): ReactElement {
  const { score, highlight, moves, at, status, daily, assisted, replay } = entry;
  const tags = [status === 'playing' && 'Unfinished', daily && 'Daily', assisted && 'Assisted'];
  const figure = game.format(score);
  return (
    <li>
      <div>
        <p>
          <strong>{figure}</strong> {tags.map((tag) => tag && <small key={tag}>{tag}</small>)}
        </p>
        <p className="gh-note">
          {[highlight, formatCount(moves, 'move')].filter(Boolean).join(' · ')}{' '}
          <time dateTime={new Date(at).toISOString()}>{formatDateTime(at)}</time>
        </p>
      </div>
      {replay ? (
        <a
          className="gh-button"
          href={`../${game.id}/#replay=${entryName(entry)}`}
          aria-label={`Replay ${figure}, ${formatDateTime(at)}`}
        >
          <Icon path={PLAY_ICON} />
          <span>Replay</span>
        </a>
      ) : (
        <span className="gh-note">No replay</span>
      )}
    </li>
  );
}
