import { addDays, dayOf, isDay, startOf } from '../calendar.ts';
import type { HistoryEntry } from '../keys.ts';

/** Days in a row that have a result. */
export interface Streak {
  first: string;
  last: string;
  /** When it ends, if a result of release 0.1.0 keeps it alive past the day after `last`. */
  until?: number;
}

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / 86_400_000;

export const lengthOf = ({ first, last }: Streak): number => daysBetween(first, last) + 1;

export const endOf = ({ last, until = 0 }: Streak): number =>
  Math.max(until, startOf(addDays(last, 2)));

export const includes = ({ first, last }: Streak, day: string): boolean =>
  first <= day && day <= last;

/** Joins the streaks that touch or overlap, and sorts them, the oldest first. */
export function joinStreaks(streaks: Streak[]): Streak[] {
  const joined: Streak[] = [];
  for (const streak of streaks.toSorted((a, b) => daysBetween(b.first, a.first))) {
    const before = joined.at(-1);
    if (!before || daysBetween(before.last, streak.first) > 1) joined.push(streak);
    else if (streak.last > before.last) joined.splice(-1, 1, { ...streak, first: before.first });
  }
  return joined;
}

/**
 * The streak that is alive. Not having played today yet breaks none, and one from a time zone
 * that is ahead may begin tomorrow.
 */
export const currentStreak = (streaks: Streak[], now: number): Streak | undefined =>
  streaks.find((streak) => now < endOf(streak) && streak.first <= addDays(dayOf(now), 1));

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

/** The streaks of a history, the oldest first. */
export function streaksIn(entries: HistoryEntry[]): Streak[] {
  // By the player's own calendar, one result stands for all of its day.
  const distinct = new Map(entries.map((entry) => [entry.calendar ? entry.daily : entry, entry]));
  const groups: { results: StreakDay[]; until: number }[] = [];
  for (const result of [...distinct.values()].flatMap(streakDayOf).sort((a, b) => a.at - b.at)) {
    const group = groups.at(-1);
    if (group && result.at < group.until) {
      group.results.push(result);
      group.until = Math.max(group.until, result.deadline);
    } else groups.push({ results: [result], until: result.deadline });
  }
  return groups.map(({ results, until }) => {
    // The two counts differ only where a challenge was set by the UTC day.
    const count = (field: keyof StreakDay): number =>
      new Set(results.map((each) => each[field])).size;
    const last = addDays(dayOf(until), -2);
    const streak = { first: addDays(last, 1 - Math.max(count('day'), count('challenge'))), last };
    return until > endOf(streak) ? { ...streak, until } : streak;
  });
}
