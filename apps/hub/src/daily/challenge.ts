// What every page knows of a daily challenge. This module loads no game's code.
import { MEDALS } from 'dailies';
import { formatCount } from '../format.ts';
import type { GameEntry } from '../game-list.ts';
import { compareScores } from '../history/entries.ts';
import type { HistoryEntry } from '../keys.ts';

/** The address of a day's challenge, from the hub's root. */
export const dailyAddress = (gameId: string, day: string): string => `${gameId}/?daily=${day}`;

/** Formats a daily's par or result. Emojinos' is in tiles placed, and any other is the game's score. */
export const formatDaily = (game: GameEntry, score: number): string =>
  game.id === 'emojinos' ? formatCount(score, 'tile') : game.format(score);

/** How a daily ended, such as "1,240", "12.34 s", "3 tiles" or "Not solved". */
export function formatResult(game: GameEntry, { par, result, score }: HistoryEntry): string {
  if (par === undefined) return game.format(score);
  return result === undefined ? 'Not solved' : formatDaily(game, result);
}

const placeOf = ({ medal }: HistoryEntry): number =>
  medal ? MEDALS.indexOf(medal) : MEDALS.length;

/**
 * Sorts the tries at one game's daily, the one that counts first. An assisted try, and then one at
 * the daily without a twist, counts only if there is no other.
 */
export const compareResults = (a: HistoryEntry, b: HistoryEntry): number =>
  Number(a.assisted) - Number(b.assisted) ||
  Number(a.par === undefined) - Number(b.par === undefined) ||
  placeOf(a) - placeOf(b) ||
  Number(a.result === undefined) - Number(b.result === undefined) ||
  compareScores(a, b);
