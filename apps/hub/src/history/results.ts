// What a game is ranked by. That is its score, but for Emojinos' daily, where it is the tiles placed.
import { formatDaily, formatFailure } from '../daily/challenge.ts';
import { inMode, type GameEntry } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { isFinished } from './entries.ts';

const isInTiles = ({ game, mode }: HistoryEntry): boolean =>
  game === 'emojinos' && mode.startsWith('Daily');

const ranked = (entry: HistoryEntry): HistoryEntry =>
  isInTiles(entry) ? { ...entry, score: entry.moves, best: 'lowest' } : entry;

/** Where less is better, a game that was lost has no result. */
const hasFailed = ({ best, status }: HistoryEntry): boolean =>
  best === 'lowest' && status === 'lost';

/** The games that have a result, with that as their `score`. They are only for showing. */
export const resultsOf = (entries: HistoryEntry[]): HistoryEntry[] =>
  entries.map(ranked).filter((entry) => isFinished(entry) && !hasFailed(entry));

/** @param entries Of one mode. */
export const formatterOf = (
  game: GameEntry,
  entries: HistoryEntry[],
): ((result: number) => string) =>
  entries.some(isInTiles) ? formatDaily.bind(null, game) : inMode(game, entries[0]?.mode).format;

export function formatEntry(game: GameEntry, entry: HistoryEntry): string {
  const shown = ranked(entry);
  return hasFailed(shown) ? formatFailure(game) : formatterOf(game, [entry])(shown.score);
}
