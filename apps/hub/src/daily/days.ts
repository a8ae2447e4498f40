// Every day's results: those in the history, and those that were moved from another device.
import { readChoice, readList, readText } from '@games/core/kit';
import { readValue, writeValue } from '@games/react/storage';
import { MEDALS } from 'dailies';
import { addDays, dayOf, isDay } from '../calendar.ts';
import { games } from '../game-list.ts';
import { getDailies } from '../history/database.ts';
import { compareScores } from '../history/entries.ts';
import { keyGroup, type HistoryEntry } from '../keys.ts';
import { formatResult } from './challenge.ts';
import { currentStreak, endOf, joinStreaks, lengthOf, streaksIn, type Streak } from './streaks.ts';
import { summaryKey, summaryStore, type Mark, type Result, type Summary } from './summary.ts';

const placeOf = ({ medal }: HistoryEntry): number =>
  medal ? MEDALS.indexOf(medal) : MEDALS.length;

/**
 * Sorts the tries at one game's daily, the one that counts first. An assisted try, and then one at
 * the daily without a twist, counts only if there is no other.
 */
const compareResults = (a: HistoryEntry, b: HistoryEntry): number =>
  Number(a.assisted) - Number(b.assisted) ||
  Number(a.par === undefined) - Number(b.par === undefined) ||
  placeOf(a) - placeOf(b) ||
  Number(a.result === undefined) - Number(b.result === undefined) ||
  compareScores(a, b);

export interface Days {
  results: Summary['results'];
  /** The oldest first. */
  streaks: Streak[];
}

/** The worst first. */
export const MARKS = ['played', 'bronze', 'silver', 'gold'] as const;

/** 0 for no result, and up to 4 for gold. */
export const rankOf = (result: Result | undefined): number =>
  result ? MARKS.indexOf(result.mark) + 1 : 0;

/** What a code brought of the calendar. */
export interface MovedDays {
  streaks: Streak[];
  marks: [day: string, game: string, mark: Mark][];
}

/** Each code has a key of its own, which never changes, so an import has nothing to merge. */
export const movedKeys = keyGroup<MovedDays>('moved', (data) => {
  const { streaks, marks } = data as Record<string, unknown>;
  return {
    streaks: readList('streaks', streaks, Infinity).map((streak) => {
      const { first, last } = streak as Record<string, unknown>;
      return { first: readDay(first), last: readDay(last) };
    }),
    marks: readList('marks', marks, Infinity).map((each) => {
      const [day, game, mark] = readList('mark', each, 3);
      return [readDay(day), readText('game', game), readChoice('mark', mark, MARKS)];
    }),
  };
});

function readDay(value: unknown): string {
  if (typeof value === 'string' && isDay(value)) return value;
  throw new Error('It is not a day.');
}

function daysOf(entries: HistoryEntry[], moved: MovedDays[]): Days {
  const results: Days['results'] = {};
  for (const entry of entries.toSorted(compareResults)) {
    const { daily = '', medal = 'played', assisted } = entry;
    const game = games.find(({ id }) => id === entry.game);
    if (!game) continue;
    const text = formatResult(game, entry);
    (results[daily] ??= {})[game.id] ??= { mark: medal, text, ...(assisted && { assisted }) };
  }
  for (const [day, game, mark] of moved.flatMap(({ marks }) => marks)) {
    const ofDay = (results[day] ??= {});
    if (rankOf({ mark }) > rankOf(ofDay[game])) ofDay[game] = { mark };
  }
  const streaks = joinStreaks([...streaksIn(entries), ...moved.flatMap((each) => each.streaks)]);
  return { results, streaks };
}

function summarize({ results, streaks }: Days, now: number): Summary {
  const streak = currentStreak(streaks, now);
  // Yesterday's game may still be under way, and another time zone may be a day ahead.
  const days = [-1, 0, 1].map((offset) => addDays(dayOf(now), offset));
  return {
    streak: streak ? lengthOf(streak) : 0,
    until: streak ? endOf(streak) : 0,
    results: Object.fromEntries(days.map((day) => [day, results[day]])),
  };
}

/** Reads them all, and brings the summary up to date. */
export async function loadDays(): Promise<Days> {
  const entries = await getDailies();
  const moved = movedKeys.ids().flatMap((id) => readValue(movedKeys.at(id)).value ?? []);
  const days = daysOf(entries, moved);
  const summary = summarize(days, Date.now());
  writeValue(summaryKey, summary);
  summaryStore.setState(summary);
  return days;
}

/** Call it when a daily challenge may have joined or left the history. It never fails. */
export async function updateSummary(): Promise<void> {
  await loadDays().catch(() => undefined);
}
