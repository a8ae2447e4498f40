import { ownGames } from '@games/react/storage';
import { useCallback, type ReactElement } from 'react';
import type { GameEntry } from '../game-list.ts';
import { STORAGE_KEY } from '../keys.ts';
import { ModeLinks } from '../modes/mode-links.tsx';
import { readProgress } from '../modes/progress.ts';
import { t } from '../translate.ts';
import { GamePicture } from '../ui/game-picture.tsx';
import { useStorage } from '../ui/use-storage.ts';

/** Says what a game's history will hold, and links to each of its modes. */
export function EmptyHistory({ game }: { game: GameEntry }): ReactElement {
  const progress = useStorage(useCallback(() => readProgress(game, ownGames(STORAGE_KEY)), [game]));
  return (
    <section className="hub-panel hub-invitation">
      <GamePicture game={game} />
      <div>
        <h2>{t('No finished game of {game} yet', { game: game.name })}</h2>
        <p>
          {t(
            'Each one will be here with its replay, beside your best, your average and a chart of how you improve.',
          )}
        </p>
        <a className="hub-button" href={`../${game.id}/`}>
          {t('Play {game}', { game: game.name })}
        </a>
        <ModeLinks progress={progress} root="../" />
      </div>
    </section>
  );
}
