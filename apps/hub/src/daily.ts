import type { GameRecord, Rules } from '@games/core';
import { games, type GameEntry } from './game-list.ts';
import { compareScores } from './history/entries.ts';
import type { HistoryEntry } from './keys.ts';

export const DAY = 24 * 60 * 60 * 1000;

/** The UTC day, as YYYY-MM-DD. */
export const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

export const seedOf = (day: string): string => `daily-${day}`;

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
  return [dayOf(at), dayOf(at - DAY)].find((day) => seed === seedOf(day));
}

/** How many days in a row have a result, up to today. Not having played today yet breaks no streak. */
export function streakOf(days: ReadonlySet<string | undefined>, now: number): number {
  const last = days.has(dayOf(now)) ? now : now - DAY;
  let streak = 0;
  while (days.has(dayOf(last - streak * DAY))) streak++;
  return streak;
}

/** The best game of a day's challenge. An assisted one counts only if there is no other. */
export function resultOf(
  entries: HistoryEntry[],
  game: GameEntry,
  day: string,
): HistoryEntry | undefined {
  return entries
    .filter((entry) => entry.daily === day && entry.game === game.id)
    .sort((a, b) => Number(a.assisted) - Number(b.assisted) || compareScores(a, b))[0];
}

export const streakIn = (entries: HistoryEntry[], now: number): number =>
  streakOf(new Set(entries.map(({ daily }) => daily)), now);

/** A day's results, as a few lines to paste anywhere. `undefined` before the first result. */
export function resultText(entries: HistoryEntry[], day: string, home: string): string | undefined {
  const lines = games.flatMap((game) => {
    const result = resultOf(entries, game, day);
    if (!result) return [];
    const notes = [result.highlight, result.assisted && 'assisted'].filter(Boolean).join(', ');
    return `${game.emoji} ${game.name}: ${game.format(result.score)}${notes && ` (${notes})`}`;
  });
  if (lines.length === 0) return undefined;
  const streak = streakIn(entries, Date.parse(day));
  const flame = streak > 1 ? [`🔥 ${streak} days in a row`] : [];
  return [`Game Hub daily, ${day}`, ...lines, ...flame, home].join('\n');
}
