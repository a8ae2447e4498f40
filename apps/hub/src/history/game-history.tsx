import { useState, type ReactElement } from 'react';
import { formatNumber } from '../figures.ts';
import type { GameEntry } from '../games/entry.ts';
import { Options } from '../parts/options.tsx';
import { Chart } from './chart.tsx';
import type { Entry } from './entries.ts';
import { GameList } from './game-list.tsx';
import { isFinished, statisticsOf } from './statistics.ts';

interface GameHistoryProps {
  game: GameEntry;
  /** This game's, the oldest first. */
  entries: Entry[];
}

/** The statistics, the chart and the list of one game, a mode at a time. */
export function GameHistory({ game, entries }: GameHistoryProps): ReactElement {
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
