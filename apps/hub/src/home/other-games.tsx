import type { GameInPlay } from '@games/react/storage';
import { useEffect, useState, type ReactElement } from 'react';
import { formatDateTime } from '../format.ts';
import { games, inConfig, type GameEntry } from '../game-list.ts';
import { configFragment, recallChallenge } from '../links/fragments.ts';
import { translateName } from '../names.ts';
import { t } from '../translate.ts';

const SHOWN_AT_FIRST = 4;

const formatProgress = (game: GameEntry, { score, moves, config }: GameInPlay): string =>
  `${game.best === 'lowest' ? inConfig(game, config).format(score) : t('{count} [point|points]', { count: score })}, ${t('{count} [move|moves]', { count: moves })}`;

/** The games in play that were opened by a seed or a link. */
export function OtherGames({ saved }: { saved: GameInPlay[] }): ReactElement | null {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  if (saved.length === 0) return null;
  return (
    <section className="hub-panel" aria-labelledby="hub-others">
      <h2 id="hub-others">{t('Also in play')}</h2>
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
          {t('Show all {count}', { count: saved.length })}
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
          <span>{`${translateName(game.modeOf(saved.config as never))} · ${t('seed')} `}</span>
          <bdi>{saved.seed}</bdi>
          <span>{` · ${formatDateTime(saved.savedAt)}`}</span>
        </p>
      </div>
      {fragment !== undefined && (
        <a className="gh-button" href={`${game.id}/?${query}${fragment}`}>
          <span>{t('Continue')}</span>
          <span className="gh-unseen">{` ${game.name}`}</span>
        </a>
      )}
    </li>
  );
}
