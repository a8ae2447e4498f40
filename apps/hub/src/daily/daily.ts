import type { GameRecord, Rules } from '@games/core';

export const DAY = 24 * 60 * 60 * 1000;

/** The UTC day, as YYYY-MM-DD. */
export const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

export const seedOf = (day: string): string => `daily-${day}`;

/**
 * The day whose challenge a game meets by ending at that time, if any. A game may run past
 * midnight, so the day before counts too.
 */
export function dailyOf(
  rules: Rules,
  { seed, config }: Pick<GameRecord, 'seed' | 'config'>,
  at: number,
): string | undefined {
  if (JSON.stringify(config) !== JSON.stringify(rules.parseConfig({}))) return undefined;
  return [dayOf(at), dayOf(at - DAY)].find((day) => seed === seedOf(day));
}

/** How many days in a row have a result, up to today. A today still to be played breaks nothing. */
export function streakOf(days: ReadonlySet<string | undefined>, now: number): number {
  const last = days.has(dayOf(now)) ? now : now - DAY;
  let streak = 0;
  while (days.has(dayOf(last - streak * DAY))) streak++;
  return streak;
}
