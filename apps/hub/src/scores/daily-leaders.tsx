import { useSyncExternalStore, type ReactElement } from 'react';
import { formatDaily } from '../daily/challenge.ts';
import { getGame } from '../game-list.ts';
import { t } from '../translate.ts';
import { fetchPage, type Board } from './api.ts';
import { useRequest } from './request.tsx';

const PLACES = [1, 2, 3];

/** The width from which lists.css has a side column. */
const wide = matchMedia('(width > 64rem)');

function onResize(listener: () => void): () => void {
  wide.addEventListener('change', listener);
  return () => {
    wide.removeEventListener('change', listener);
  };
}

interface DailyLeadersProps {
  /** Today's board of each game. */
  boards: Board[];
  onChoose: (board: string) => void;
}

/** The first three of each daily. A narrow screen has no room for them, so it does not ask. */
export function DailyLeaders({ boards, onChoose }: DailyLeadersProps): ReactElement | null {
  if (!useSyncExternalStore(onResize, () => wide.matches)) return null;
  return (
    <nav className="hub-leaders" aria-label={t('Today’s leaders')}>
      {boards.map((board) => (
        <Leaders key={board.id} board={board} onChoose={onChoose.bind(null, board.id)} />
      ))}
    </nav>
  );
}

function Leaders({ board, onChoose }: { board: Board; onChoose: () => void }): ReactElement {
  const game = getGame(board.game);
  const { value } = useRequest((signal) => fetchPage(board.id, { id: 'all' }, undefined, signal));
  return (
    <button type="button" onClick={onChoose}>
      <strong>{t('{game} today', { game: game.name })}</strong>
      {PLACES.map((place) => {
        const entry = value?.entries[place - 1];
        return (
          <span key={place}>
            <b data-rank={entry?.rank}>{entry?.rank ?? place}</b>
            {entry ? (
              <bdi>{entry.name}</bdi>
            ) : (
              <i>{value && place === 1 ? t('Be the first') : '–'}</i>
            )}
            {entry && (
              <span>{board.twist ? formatDaily(game, entry.score) : game.format(entry.score)}</span>
            )}
          </span>
        );
      })}
    </button>
  );
}
