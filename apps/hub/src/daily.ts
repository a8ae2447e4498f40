import type { GameRecord, Rules } from '@games/core';
import { addDays, dayOf, isDay, startOf } from './calendar.ts';
import { games, type GameEntry } from './game-list.ts';
import { compareScores } from './history/entries.ts';
import type { HistoryEntry } from './keys.ts';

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

/** A result, as a part of a streak. */
interface StreakDay {
  /** The day of its challenge. */
  challenge: string;
  /** The player's day that it counts for. */
  day: string;
  /** When it ended, or the last moment of its challenge's day if it ran past that. */
  at: number;
  /** The streak ends at this time, unless there is another result before it. */
  deadline: number;
}

function streakDayOf({ daily: challenge = '', at: end, calendar }: HistoryEntry): StreakDay[] {
  if (!isDay(challenge)) return [];
  const [next, afterNext] = [addDays(challenge, 1), addDays(challenge, 2)];
  if (calendar === 'local') {
    const at = Math.min(end, startOf(next) - 1);
    return [{ challenge, day: challenge, at, deadline: startOf(afterNext) }];
  }
  // Release 0.1.0 went by the UTC day. Its results keep a streak alive by either calendar.
  const at = Math.min(end, Date.parse(next) - 1);
  const day = dayOf(at);
  const deadline = Math.max(Date.parse(afterNext), startOf(afterNext), startOf(addDays(day, 2)));
  return [{ challenge, day, at, deadline }];
}

/** How many days in a row have a result, up to today. Not having played today yet breaks no streak. */
export function streakIn(entries: HistoryEntry[], now: number): number {
  const today = dayOf(now);
  // By the player's own calendar, one result stands for all of its day.
  const distinct = new Map(entries.map((entry) => [entry.calendar ? entry.daily : entry, entry]));
  const results = [...distinct.values()].flatMap(streakDayOf).filter(({ day }) => day <= today);
  let [streak, deadline]: [StreakDay[], number] = [[], -Infinity];
  for (const result of results.sort((a, b) => a.at - b.at)) {
    if (result.at >= deadline) streak = [];
    streak.push(result);
    deadline = Math.max(deadline, result.deadline);
  }
  if (now >= deadline) return 0;
  // The two counts differ only where a challenge was set by the UTC day.
  const count = (field: keyof StreakDay): number => new Set(streak.map((each) => each[field])).size;
  return Math.max(count('day'), count('challenge'));
}

/** A day's results, as a few lines to paste anywhere. `undefined` before the first result. */
export function resultText(entries: HistoryEntry[], day: string, home: string): string | undefined {
  const lines = games.flatMap((game) => {
    const result = resultOf(entries, game, day);
    if (!result) return [];
    const notes = [result.highlight, result.assisted && 'assisted'].filter(Boolean).join(', ');
    return `${game.emoji} ${game.name}: ${game.format(result.score)}${notes && ` (${notes})`}`;
  });
  if (lines.length === 0) return undefined;
  const streak = streakIn(entries, startOf(day));
  const flame = streak > 1 ? [`🔥 ${streak} days in a row`] : [];
  return [`Game Hub daily, ${day}`, ...lines, ...flame, home].join('\n');
}
