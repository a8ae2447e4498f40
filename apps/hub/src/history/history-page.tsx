import { useCallback, useState, type ReactElement } from 'react';
import { formatNumber } from '../format.ts';
import { games, type GameEntry } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { getLocale, t } from '../translate.ts';
import { GameOptions } from '../ui/game-options.tsx';
import { Options } from '../ui/options.tsx';
import { Page } from '../ui/page.tsx';
import { useDeleting, type Deleting } from './deleting.tsx';
import { EmptyHistory } from './empty.tsx';
import { byMode } from './entries.ts';
import { FilesPanel } from './files-panel.tsx';
import { GameList } from './list.tsx';
import { readGames, useHistory } from './read.ts';
import { formatterOf } from './results.ts';
import { Charts, statisticsOf } from './statistics.tsx';

export default function HistoryPage(): ReactElement {
  const [chosen, setChosen] = useState(() => new URLSearchParams(location.search).get('game'));
  const { value, error } = useHistory(useCallback(() => readGames(chosen), [chosen]));
  function choose(id: string): void {
    setChosen(id);
    history.replaceState(null, '', `?game=${id}`);
  }
  // Otherwise, deleting the latest game would turn the page to another.
  const { notice, ...deleting } = useDeleting(choose);

  return (
    <Page className="hub-history">
      <div className="hub-heading">
        <h1>{t('History')}</h1>
        <GameOptions
          games={games}
          value={games.find(({ id }) => id === chosen)?.id ?? value?.game.id ?? ''}
          noteOf={(game) => formatPlayed(value?.counts[games.indexOf(game)])}
          onChange={choose}
        />
        {value && value.unlisted > 0 && (
          <p key={value.unlisted} className="gh-note" role="alert">
            {value.cause
              ? t('Not listed: {count} [game|games]. {cause} Nothing has been removed.', {
                  count: value.unlisted,
                  cause: value.cause,
                })
              : t(
                  'Not listed: {count} [game|games], damaged or from a newer release. Nothing has been removed.',
                  { count: value.unlisted },
                )}
          </p>
        )}
      </div>
      {value ? (
        <GameHistory key={value.game.id} {...value} deleting={deleting} />
      ) : (
        <section className="hub-panel hub-nothing">
          {error === undefined ? (
            <p>{t('Loading…')}</p>
          ) : (
            <p role="alert">
              {t('Your history did not open, and nothing has been removed. {cause}', {
                cause: error,
              })}
            </p>
          )}
        </section>
      )}
      <FilesPanel hasGames={value ? value.counts.some(Boolean) : error !== undefined} />
      {notice}
    </Page>
  );
}

function formatPlayed(count: number | undefined): string {
  if (count === undefined) return '';
  return count === 0 ? t('None yet') : t('{count} [game|games]', { count });
}

interface GameHistoryProps {
  game: GameEntry;
  /** This game's entries, the oldest first. */
  entries: HistoryEntry[];
  deleting: Deleting;
}

/** The statistics, the chart and the list of one game, a mode at a time. */
function GameHistory({ game, entries, deleting }: GameHistoryProps): ReactElement {
  const [chosen, choose] = useState<string>();
  const lists = byMode(entries, game.version);
  const modes = [...lists.keys()].sort((a, b) =>
    a.localeCompare(b, getLocale().lang, { numeric: true }),
  );
  const mode =
    modes.find((each) => each === chosen) ??
    modes.find((each) => lists.get(each)?.at(-1) === entries.at(-1));
  if (mode === undefined) return <EmptyHistory game={game} />;

  const listed = lists.get(mode) ?? [];
  const format = formatterOf(game, listed);
  const { played, won, best, average, moves } = statisticsOf(listed);
  // In a mode where every game ends in a win, winning says nothing.
  const showsWins = won > 0 && (won < played || game.hasWon !== undefined);
  const figures = {
    [t('Games')]: formatNumber(played),
    [t('Best')]: best === undefined ? '–' : format(best),
    [t('Average')]: average === undefined ? '–' : format(average),
    ...(showsWins ? { [t('Won')]: formatNumber(won) } : { [t('Moves')]: formatNumber(moves) }),
  };

  function describe(name: string): ReactElement {
    const ofMode = lists.get(name) ?? [];
    const score = statisticsOf(ofMode).best;
    return (
      <>
        <span>{name}</span>
        {score !== undefined && (
          <small>{t('Best {score}', { score: formatterOf(game, ofMode)(score) })}</small>
        )}
      </>
    );
  }

  return (
    <>
      <div className="hub-choices">
        <Options
          name={t('Mode')}
          value={mode}
          options={modes.map((each) => [each, each, describe(each)])}
          onChange={choose}
        />
      </div>
      <section className="hub-panel hub-summary" aria-label={t('Statistics')}>
        <h2>{`${game.name} · ${mode}`}</h2>
        <dl className="hub-figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <Charts entries={listed} format={format} />
      </section>
      <section className="hub-panel hub-games">
        <GameList
          key={mode}
          {...{ game, showsWins }}
          entries={listed}
          onDelete={(entry) => {
            choose(mode);
            deleting.deleteOne(entry);
          }}
          onDeleteAll={deleting.deleteMany.bind(null, listed, `${game.name} (${mode})`)}
        />
      </section>
    </>
  );
}
