import type { ReactElement } from 'react';
import type { GameEntry } from '../game-list.ts';
import { t } from '../translate.ts';
import { Thumbnail } from './game-picture.tsx';
import { Options } from './options.tsx';

interface GameOptionsProps {
  games: GameEntry[];
  value: string;
  onChange: (id: string) => void;
  /** A few words under a game's name, where there is room for its picture too. */
  noteOf: (game: GameEntry) => string;
}

/** The choice of a game: tabs on a phone, and a list with pictures on a laptop. */
export function GameOptions({ games, noteOf, ...choice }: GameOptionsProps): ReactElement {
  const contentOf = (game: GameEntry): ReactElement => (
    <>
      <Thumbnail game={game} />
      <span>{game.name}</span>
      <small>{noteOf(game)}</small>
    </>
  );
  return (
    <Options
      name={t('Game')}
      options={games.map((game) => [game.id, game.name, contentOf(game)])}
      {...choice}
    />
  );
}
