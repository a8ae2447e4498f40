import { readValue } from '@games/react/storage';
import { historyKeys, type HistoryEntry } from '../keys.ts';

const FIELDS = {
  string: ['game', 'deal', 'story', 'mode', 'best', 'status'],
  number: ['at', 'score', 'moves', 'ticks'],
  boolean: ['assisted'],
};
const OPTIONAL = ['highlight', 'daily', 'replay'];

/** Sorts the games of one mode, the best score first. */
export const compareScores = (a: HistoryEntry, b: HistoryEntry): number =>
  (a.best === 'highest' ? -1 : 1) * (a.score - b.score);

export const entryName = ({ at, deal, story }: HistoryEntry): string =>
  `${at.toString(36).padStart(9, '0')}-${deal.slice(0, 4)}${story.slice(0, 4)}`;

/**
 * Returns `undefined` for an entry that is missing, damaged, or from a newer release.
 *
 * @param text Is read in place of what is stored.
 */
export function readEntry(name: string, text?: string): HistoryEntry | undefined {
  const fields: Record<string, unknown> = { ...readValue(historyKeys.at(name), text).value };
  delete fields.format;
  const isValid =
    Object.entries(FIELDS).every(([type, names]) =>
      names.every((n) => typeof fields[n] === type),
    ) &&
    OPTIONAL.every((field) => fields[field] === undefined || typeof fields[field] === 'string') &&
    !Number.isNaN(new Date(fields.at as number).getTime());
  return isValid ? (fields as unknown as HistoryEntry) : undefined;
}

/** The oldest first. Those that cannot be read are counted, and left as they are. */
export function readHistory(): { entries: HistoryEntry[]; unreadable: number } {
  const names = historyKeys.ids();
  const entries = names.flatMap((name) => readEntry(name) ?? []);
  return { entries, unreadable: names.length - entries.length };
}
