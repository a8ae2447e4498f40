// What every page knows of a daily challenge. This module loads no game's code.
import type { GameRecord, Rules } from '@games/core';
import { dayOfSeed, type Medal } from 'dailies';
import { addDays, dayOf, isDay } from '../calendar.ts';
import { formatNumber, formatSeconds } from '../format.ts';
import type { GameEntry } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { t } from '../translate.ts';

/** The address of a day's challenge, from the hub's root. */
export const dailyAddress = (gameId: string, day: string): string => `${gameId}/?daily=${day}`;

/** The seed of a daily with no twist: that of earlier releases, and of a game added to the hub. */
export const plainSeedOf = (day: string): string => `daily-${day}`;

/** The day in the id of a daily leaderboard. */
export const dayOfBoard = (id: string): string | undefined =>
  /-(?:daily|twist)-(.+)$/.exec(id)?.slice(1).find(isDay);

/** In milliseconds: the time after midnight in which a challenge that was begun can be finished. */
const GRACE = 10 * 60_000;

export const isPractice = (day: string, at: number): boolean =>
  day !== dayOf(at) && day !== dayOf(at - GRACE);

/** A review would give away the answer to a challenge that can still be tried for a medal. */
export function isOpenDaily(seed: string, at: number): boolean {
  const day = dayOfSeed(seed) ?? /^daily-([\d-]{10})$/.exec(seed)?.[1];
  return day !== undefined && day >= dayOf(at - GRACE);
}

/**
 * The day whose challenge a game counts for if it ends at that time. Only `isDaily` can tell
 * whether a custom config on a twist's seed is the day's own.
 */
export function dailyOf(
  rules: Rules,
  { seed, config }: Pick<GameRecord, 'seed' | 'config'>,
  at: number,
): string | undefined {
  const twistDay = dayOfSeed(seed);
  if (twistDay) return rules.ranking(config) || isPractice(twistDay, at) ? undefined : twistDay;
  if (JSON.stringify(config) !== JSON.stringify(rules.parseConfig({}))) return undefined;
  // A game with no twist may run long past midnight.
  return [dayOf(at), addDays(dayOf(at), -1)].find((day) => seed === plainSeedOf(day));
}

/** Formats a daily's par or result. Emojinos' is in tiles placed, and any other is the game's score. */
export function formatDaily({ id }: { id: string }, score: number): string {
  if (id === 'emojinos') return t('{count} [tile|tiles]', { count: score });
  return id === 'dig' ? formatSeconds(score) : formatNumber(score);
}

export const nameOfMedal = (medal: Medal): string =>
  ({ gold: t('Gold'), silver: t('Silver'), bronze: t('Bronze') })[medal];

/** What stands in place of the result of a game that has none. */
export const formatFailure = ({ id }: { id: string }): string =>
  id === 'dig' ? t('Time is up') : t('Not solved');

/** How a daily ended, such as "1,240", "12.34 s", "3 tiles" or "Not solved". */
export function formatResult(game: GameEntry, { par, result, score }: HistoryEntry): string {
  if (par === undefined) return game.format(score);
  return result === undefined ? formatFailure(game) : formatDaily(game, result);
}
