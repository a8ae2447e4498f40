import type { GameEntry } from '../games/entry.ts';
import { games } from '../games/list.ts';
import type { Entry } from '../history/entries.ts';
import { byMerit } from '../history/statistics.ts';
import { streakOf } from './daily.ts';

/** The best game of a day's challenge. An assisted one counts only if there is no other. */
export function resultOf(entries: Entry[], game: GameEntry, day: string): Entry | undefined {
  return entries
    .filter((entry) => entry.daily === day && entry.game === game.id)
    .sort((a, b) => Number(a.assisted) - Number(b.assisted) || byMerit(a, b))[0];
}

export const streakIn = (entries: Entry[], now: number): number =>
  streakOf(new Set(entries.map(({ daily }) => daily)), now);

/** A day's results, as a few lines to paste anywhere. There are none before the first result. */
export function resultText(entries: Entry[], day: string, home: string): string | undefined {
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
