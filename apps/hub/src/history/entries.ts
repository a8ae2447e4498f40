import type { HistoryEntry } from '../keys.ts';

export const ENTRY_FORMAT = 1;

const REQUIRED = Object.entries({
  string: ['game', 'deal', 'story', 'mode', 'best', 'status'],
  number: ['at', 'score', 'moves', 'ticks'],
  boolean: ['assisted'],
});
const OPTIONAL = ['highlight', 'daily', 'replay'];

/** Sorts the games of one mode, the best score first. */
export const compareScores = (a: HistoryEntry, b: HistoryEntry): number =>
  (a.best === 'highest' ? -1 : 1) * (a.score - b.score);

export const isFinished = ({ status }: HistoryEntry): boolean => status !== 'playing';

/** These sort by age. */
export const entryName = ({ at, deal, story }: HistoryEntry): string =>
  `${at.toString(36).padStart(9, '0')}-${deal.slice(0, 4)}${story.slice(0, 4)}`;

/** Is false of an entry that is damaged, or from a newer release. */
export function isEntry(data: unknown): data is HistoryEntry {
  const fields = Object(data) as Record<string, unknown>;
  return (
    fields.format === ENTRY_FORMAT &&
    REQUIRED.every(([type, names]) => names.every((name) => typeof fields[name] === type)) &&
    OPTIONAL.every((name) => fields[name] === undefined || typeof fields[name] === 'string') &&
    !Number.isNaN(new Date(fields.at as number).getTime())
  );
}
