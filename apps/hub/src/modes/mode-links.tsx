import type { ReactElement } from 'react';
import { inMode, type GameEntry } from '../game-list.ts';
import { translateName } from '../names.ts';
import { getLocale, t } from '../translate.ts';
import { STARS_A_LEVEL, type GameProgress, type ModeProgress } from './progress.ts';

const STAR = 'm12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2L12 17.3l-5.6 2.9L7.5 14 3 9.6l6.2-.9z';

interface ModeLinksProps {
  progress: GameProgress;
  /** The way from this page to the hub's root. */
  root?: string;
}

/** A link to each of a game's modes, with the player's progress in it. */
export function ModeLinks({ progress, root = '' }: ModeLinksProps): ReactElement | null {
  const { game, modes } = progress;
  if (modes.length === 0) return null;
  return (
    <ul className="hub-modes" aria-label={t('Modes of {game}', { game: game.name })}>
      {modes.map((each) => (
        <li key={each.mode.id} className="hub-mode-item">
          <a href={root + each.address}>
            <Name {...each} />
            <Result game={game} {...each} />
          </a>
          {each.variants.length > 0 && (
            <ul aria-label={t(each.mode.name)}>
              {each.variants.map((variant) => (
                <li key={variant.mode.id}>
                  <a href={root + variant.address}>
                    <Name {...variant} />
                  </a>
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ul>
  );
}

function Name({ mode, inPlay, variants }: ModeProgress): ReactElement {
  const isInPlay = inPlay !== undefined && variants.length === 0;
  return (
    <>
      <strong>{t(mode.name)}</strong>
      {isInPlay && <i role="img" aria-label={t('in play')} title={t('In play')} />}
    </>
  );
}

function Result(props: ModeProgress & { game: GameEntry }): ReactElement | null {
  const { mode, best, stars, level, inPlay } = props;
  const game = inMode(props.game, mode.name);
  if (mode.levels && stars > 0) {
    const most = mode.levels.count * STARS_A_LEVEL;
    return (
      <span className="hub-result">
        {level && (
          <span className="hub-detail">{`${translateName(`${mode.levels.noun} ${level}`)} · `}</span>
        )}
        <svg viewBox="0 0 24 24" role="img" aria-label={t('stars:')}>
          <path d={STAR} />
        </svg>
        <b>{`${stars}/${most}`}</b>
        <u style={{ width: `${(100 * stars) / most}%` }} />
      </span>
    );
  }
  if (best !== undefined) {
    // Six sizes share a phone's width.
    const figure = best < 100_000 || game.best === 'lowest' ? game.format(best) : shorten(best);
    return (
      <span className="hub-result">
        <span className="hub-detail">{`${t('Best')} `}</span>
        <b>{figure}</b>
      </span>
    );
  }
  const about = mode.levels
    ? t('{count} levels', { count: mode.levels.count })
    : t(mode.about ?? '');
  return about ? <span className="hub-result">{inPlay ? t('In play') : about}</span> : null;
}

const shorten = (score: number): string =>
  score.toLocaleString(getLocale().lang, { notation: 'compact', roundingMode: 'floor' } as object);
