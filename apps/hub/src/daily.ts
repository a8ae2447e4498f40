import type { GameRecord, Rules } from '@games/core';
import { addDays, dayOf, isDay } from './calendar.ts';

export const seedOf = (day: string): string => `daily-${day}`;

/** The day in the id of a daily leaderboard. */
export const dayOfBoard = (id: string): string | undefined =>
  /-daily-(.+)$/.exec(id)?.slice(1).find(isDay);

/**
 * The day whose challenge a game counts for if it ends at that time. A game may run past
 * midnight, so the day before counts too.
 */
export function dailyOf(
  rules: Rules,
  { seed, config }: Pick<GameRecord, 'seed' | 'config'>,
  at: number,
): string | undefined {
  if (JSON.stringify(config) !== JSON.stringify(rules.parseConfig({}))) return undefined;
  return [dayOf(at), addDays(dayOf(at), -1)].find((day) => seed === seedOf(day));
}
