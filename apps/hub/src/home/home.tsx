import { gamesInPlay, type GameInPlay } from '@games/react/storage';
import { useEffect, type ComponentType, type ReactElement } from 'react';
import { DailyPanel } from '../daily/daily-panel.tsx';
import { DAY, dayOf, seedOf } from '../daily/daily.ts';
import type { GameEntry } from '../games/entry.ts';
import { games } from '../games/list.ts';
import { readHistory, type Entry } from '../history/entries.ts';
import { STORAGE_KEY } from '../keys.ts';
import { useReading } from '../parts/use-reading.ts';
import { scoreServer } from '../scores/server.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { OtherGames, standingOf } from './other-games.tsx';

const pictures = import.meta.glob<ComponentType>('./pictures/*.tsx', {
  eager: true,
  import: 'Picture',
});

const read = (): { now: number; entries: Entry[]; inPlay: GameInPlay[] } => ({
  now: Date.now(),
  entries: readHistory().entries,
  inPlay: gamesInPlay(STORAGE_KEY),
});

/** Whether it is the game that its page opens by itself. */
const isPlain = ({ props }: GameInPlay): boolean => Object.keys(props).length === 0;

export function Home(): ReactElement {
  const [reading, reread] = useReading(read);
  const { now, inPlay } = reading;
  useEffect(() => {
    const midnight = setTimeout(reread, DAY - (now % DAY));
    return () => {
      clearTimeout(midnight);
    };
  }, [now, reread]);
  const isToday = ({ props }: GameInPlay): boolean =>
    props.seed === seedOf(dayOf(now)) && !props.config;

  return (
    <div className="hub-page hub-home">
      <header className="hub-bar">
        <p className="hub-logo">
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>Game Hub</span>
        </p>
        {scoreServer() && (
          <a className="hub-tool" href="scores/">
            Scores
          </a>
        )}
        <a className="hub-tool" href="history/">
          History
        </a>
        <a className="hub-tool" href="embed/">
          Embed
        </a>
        <SettingsButton />
      </header>
      <main>
        <h1>
          Small games, <em>one more go.</em>
        </h1>
        <p className="hub-lead">
          No account and no ads. Your game waits here for you to come back.
        </p>
        <ul className="hub-cards">
          {games.map((game) => (
            <Card
              key={game.id}
              game={game}
              saved={inPlay.find((each) => each.game === game.id && isPlain(each))}
            />
          ))}
        </ul>
        <DailyPanel {...reading} />
        <OtherGames saved={inPlay.filter((each) => !isPlain(each) && !isToday(each))} />
      </main>
    </div>
  );
}

function Card({ game, saved }: { game: GameEntry; saved?: GameInPlay }): ReactElement {
  const { id, name, tagline } = game;
  const Picture = pictures[`./pictures/${id}.tsx`];
  return (
    <li>
      <a className="hub-card" href={`${id}/`}>
        {Picture && <Picture />}
        <div>
          <h2>{name}</h2>
          <p>{tagline}</p>
          <div className="hub-row">
            <span className="hub-button">{saved ? 'Continue' : 'Play'}</span>{' '}
            {saved && <span className="gh-note">{standingOf(game, saved)}</span>}
          </div>
        </div>
      </a>
    </li>
  );
}
