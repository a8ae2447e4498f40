import { game as game2048 } from './2048.ts';
import { game as bubbleJam } from './bubble-jam.ts';
import { game as dig } from './dig.ts';
import { game as emojinos } from './emojinos.ts';
import type { GameEntry } from './entry.ts';

/** Each gets a card on the home page and a page of its own, which loads only its own entry. */
export const games: [GameEntry, ...GameEntry[]] = [game2048, dig, bubbleJam, emojinos];

/** Throws for a game that the hub does not have. */
export function gameOf(id: unknown): GameEntry {
  const game = games.find((entry) => entry.id === id);
  if (game) return game;
  throw new Error('It is of a game that this hub does not have.');
}
