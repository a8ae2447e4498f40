import type { ReactElement } from 'react';
import { games, type GameEntry } from '../game-list.ts';
import { EmojiPicture } from '../home/pictures.tsx';
import { suspendOn } from '../suspend.ts';

/** In the order of `games`. A picture that fails to load is replaced by the default. */
const readPictures = suspendOn(
  Promise.all(games.map(async ({ loadPicture }) => loadPicture?.().catch(() => undefined))),
);

/** Suspends until the pictures have loaded. */
export function GamePicture({ game }: { game: GameEntry }): ReactElement {
  const Picture = readPictures()[games.indexOf(game)];
  return Picture ? <Picture /> : <EmojiPicture label={game.name} emoji={game.emoji} />;
}

/** A small picture beside the game's name, so a screen reader skips it. */
export function Thumbnail({ game }: { game: GameEntry }): ReactElement {
  return (
    <span className="hub-thumbnail" aria-hidden="true">
      <GamePicture game={game} />
    </span>
  );
}
