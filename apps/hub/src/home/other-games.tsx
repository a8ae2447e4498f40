import type { GameInPlay } from '@games/react/storage';
import { useEffect, useState, type ReactElement } from 'react';
import { counted, formatMoment } from '../figures.ts';
import type { GameEntry } from '../games/entry.ts';
import { games } from '../games/list.ts';
import { challengeIn } from '../links/challenges.ts';
import { configFragment } from '../links/fragments.ts';

const SHOWN_AT_FIRST = 4;

export const standingOf = (game: GameEntry, { score, moves }: GameInPlay): string =>
  `${game.best === 'lowest' ? game.format(score) : counted(score, 'point')}, ${counted(moves, 'move')}`;

/** The games in play that were opened by a seed or a link. */
export function OtherGames({ saved }: { saved: GameInPlay[] }): ReactElement | null {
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
          Show all {saved.length}
        </button>
      )}
    </section>
  );
}

function Row({ game, saved }: { game: GameEntry; saved: GameInPlay }): ReactElement {
  const { config, saveAs, seed } = saved.props;
  const known = config ? (saveAs ? undefined : challengeIn(game.id, saved.props)) : '';
  const [made, setMade] = useState<string>();
  useEffect(() => {
    if (known === undefined) configFragment(config).then(setMade, () => undefined);
  }, [known, config]);
  const fragment = known ?? made;
  const query = new URLSearchParams({
    ...(seed !== undefined && { seed }),
    ...(saveAs && { as: saveAs }),
  });

  return (
    <li>
      <div>
        <p>
          <strong>{game.name}</strong> {standingOf(game, saved)}
        </p>
        <p className="gh-note">
          {game.modeOf(saved.config as never)} · seed <bdi>{saved.seed}</bdi> ·{' '}
          {formatMoment(saved.savedAt)}
        </p>
      </div>
      {fragment !== undefined && (
        <a className="gh-button" href={`${game.id}/?${query}${fragment}`}>
          Continue<span className="gh-unseen"> {game.name}</span>
        </a>
      )}
    </li>
  );
}
