import { useState, type ReactElement } from 'react';
import { counted } from '../figures.ts';
import { games } from '../games/list.ts';
import { Options } from '../parts/options.tsx';
import { Page } from '../parts/page.tsx';
import { useReading } from '../parts/use-reading.ts';
import { readHistory } from './entries.ts';
import { FilesPanel } from './files-panel.tsx';
import { GameHistory } from './game-history.tsx';

export function HistoryPage(): ReactElement {
  const [{ entries, unreadable }, reread] = useReading(readHistory);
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
            Not listed: {counted(unreadable, 'game')}, damaged or from a newer release. Nothing has
            been removed.
          </p>
        )}
      </div>
      <GameHistory key={game.id} game={game} entries={entries.filter((e) => e.game === game.id)} />
      <FilesPanel onImport={reread} />
    </Page>
  );
}
