import { useCallback, type ReactElement } from 'react';
import { seedOf } from '../daily/daily.ts';
import type { GameEntry } from '../games/entry.ts';
import { configFragment } from '../links/fragments.ts';
import type { Board } from './api.ts';
import { useAnswer } from './use-answer.ts';

/** Leads to a game that would be ranked on the board. */
export function EmptyBoard({ game, board }: { game: GameEntry; board: Board }): ReactElement {
  const { config, day } = board;
  const { value: fragment = '' } = useAnswer(useCallback(() => configFragment(config), [config]));
  return (
    <div className="hub-nothing hub-pending">
      <p>No score here yet. Finish a game with no undo or hint, and post it from its end screen.</p>
      <a className="hub-button" href={`../${game.id}/${day ? `?seed=${seedOf(day)}` : fragment}`}>
        Play {game.name}
      </a>
    </div>
  );
}
