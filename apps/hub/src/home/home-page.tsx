import { gamesInPlay, type GameInPlay } from '@games/react/storage';
import { dayOfSeed } from 'dailies';
import {
  use,
  useCallback,
  useEffect,
  useState,
  type ComponentType,
  type ReactElement,
} from 'react';
import { dayOf } from '../calendar.ts';
import { plainSeedOf } from '../daily/challenge.ts';
import { DailyPanel } from '../daily/daily-panel.tsx';
import { formatCount, formatDateTime } from '../format.ts';
import { games, loadAddedGames, type GameEntry } from '../game-list.ts';
import { STORAGE_KEY } from '../keys.ts';
import { configFragment, recallChallenge } from '../links/fragments.ts';
import { scoreServer } from '../scores/server.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { useNow } from '../ui/use-now.ts';
import { useStorage } from '../ui/use-storage.ts';
import { EmojiPicture } from './pictures.tsx';

const SHOWN_AT_FIRST = 4;

/** In the order of `games`. A picture that fails to load is replaced by the default. */
const loadingPictures = Promise.all(
  games.map(async ({ loadPicture }) => loadPicture?.().catch(() => undefined)),
);

const loadingAddedGames = loadAddedGames().catch(() => []);

/** Whether the game's page resumes this save with no query or fragment. */
const isMainSave = ({ props }: GameInPlay): boolean => Object.keys(props).length === 0;

const formatProgress = (game: GameEntry, { score, moves }: GameInPlay): string =>
  `${game.best === 'lowest' ? game.format(score) : formatCount(score, 'point')}, ${formatCount(moves, 'move')}`;

export default function HomePage(): ReactElement {
  const pictures = use(loadingPictures);
  const added = use(loadingAddedGames);
  const inPlay = useStorage(useCallback(() => gamesInPlay(STORAGE_KEY, added), [added]));
  const now = useNow();
  const isToday = ({ props }: GameInPlay): boolean =>
    dayOfSeed(props.seed ?? '') !== undefined ||
    (props.seed === plainSeedOf(dayOf(now)) && !props.config);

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
          <span>Small games, </span>
          <em>one more go.</em>
        </h1>
        <p className="hub-lead">
          No account and no ads. Your game waits here for you to come back.
        </p>
        <ul className="hub-cards">
          {games.map((game, index) => (
            <Card
              key={game.id}
              Picture={pictures[index]}
              game={game}
              saved={inPlay.find((each) => each.game === game.id && isMainSave(each))}
            />
          ))}
        </ul>
        <DailyPanel now={now} inPlay={inPlay} />
        <OtherGames saved={inPlay.filter((each) => !isMainSave(each) && !isToday(each))} />
      </main>
    </div>
  );
}

interface CardProps {
  game: GameEntry;
  Picture?: ComponentType;
  saved?: GameInPlay;
}

function Card({ game, Picture, saved }: CardProps): ReactElement {
  const { id, name, tagline } = game;
  return (
    <li>
      <a className="hub-card" href={`${id}/`}>
        {Picture ? <Picture /> : <EmojiPicture label={name} emoji={game.emoji} />}
        <div>
          <h2>{name}</h2>
          <p>{tagline}</p>
          <div className="hub-row">
            <span className="hub-button">{saved ? 'Continue' : 'Play'}</span>{' '}
            {saved && <span className="gh-note">{formatProgress(game, saved)}</span>}
          </div>
        </div>
      </a>
    </li>
  );
}

/** The games in play that were opened by a seed or a link. */
function OtherGames({ saved }: { saved: GameInPlay[] }): ReactElement | null {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  if (saved.length === 0) return null;
  return (
    <section className="hub-panel" aria-labelledby="hub-others">
      <h2 id="hub-others">Also in play</h2>
      <ol className="hub-list">
        {saved.slice(0, count).map((each) => {
          const game = games.find(({ id }) => id === each.game);
          return (
            game && <Row key={JSON.stringify([game.id, each.props])} game={game} saved={each} />
          );
        })}
      </ol>
      {saved.length > count && (
        <button type="button" className="gh-button" onClick={setCount.bind(null, saved.length)}>
          {`Show all ${saved.length}`}
        </button>
      )}
    </section>
  );
}

function Row({ game, saved }: { game: GameEntry; saved: GameInPlay }): ReactElement {
  const { config, saveAs, seed } = saved.props;
  const remembered = config ? (saveAs ? undefined : recallChallenge(game.id, saved.props)) : '';
  const [packed, setPacked] = useState<string>();
  useEffect(() => {
    if (remembered === undefined) configFragment(config).then(setPacked, () => undefined);
  }, [remembered, config]);
  const fragment = remembered ?? packed;
  const query = new URLSearchParams({
    ...(seed !== undefined && { seed }),
    ...(saveAs && { as: saveAs }),
  });

  return (
    <li>
      <div>
        <p>
          <strong>{game.name}</strong>
          <span>{` ${formatProgress(game, saved)}`}</span>
        </p>
        <p className="gh-note">
          <span>{`${game.modeOf(saved.config as never)} · seed `}</span>
          <bdi>{saved.seed}</bdi>
          <span>{` · ${formatDateTime(saved.savedAt)}`}</span>
        </p>
      </div>
      {fragment !== undefined && (
        <a className="gh-button" href={`${game.id}/?${query}${fragment}`}>
          <span>Continue</span>
          <span className="gh-unseen">{` ${game.name}`}</span>
        </a>
      )}
    </li>
  );
}
