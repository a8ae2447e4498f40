// Fetches the game that a room plays. A room changes its game without leaving the page.
import type { Rules } from '@games/core';
import { useEffect, useState } from 'react';
import { CONTESTS, type Contest } from 'rooms';
import { gameLoaders } from 'virtual:game-loaders';
import { getGame, type GameComponent } from '../game-list.ts';
import { DigPicture, EmojinosPicture, Picture2048, type Picture } from './small-boards.tsx';

export interface LoadedGame {
  Game: GameComponent;
  rules: Rules;
  Picture: Picture;
}

type GameId = (typeof CONTESTS)[Contest]['game'];

const PICTURES = { '2048': Picture2048, dig: DigPicture, emojinos: EmojinosPicture };

async function load(id: GameId): Promise<LoadedGame> {
  const [Game, rules, Picture] = await Promise.all([
    gameLoaders.find((game) => game.id === id)?.load(),
    getGame(id).loadRules(),
    id === 'bubble-jam' ? import('./small-jam-board.tsx').then((all) => all.default) : PICTURES[id],
  ]);
  if (!Game) throw new Error(`The hub has no ${id}.`);
  return { Game, rules, Picture };
}

/** The games that have been fetched, of those that `contests` play. One that has failed is `null`. */
export function useGames(...contests: Contest[]): Partial<Record<GameId, LoadedGame | null>> {
  const [games, setGames] = useState({});
  const ids = contests.map((contest) => CONTESTS[contest].game).join();
  useEffect(() => {
    for (const id of ids.split(',')) {
      void load(id as GameId)
        .catch(() => null)
        .then((game) => {
          setGames((known) => ({ [id]: game, ...known }));
        });
    }
  }, [ids]);
  return games;
}
