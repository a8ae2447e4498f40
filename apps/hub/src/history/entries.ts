import type { Status } from '@games/core';
import { HISTORY_PREFIX, keysFrom, storedAt } from '../keys.ts';

/** One game in the history. Each has a key of its own, so two tabs never overwrite each other. */
export interface HistoryEntry {
  game: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  /** A digest of its config, seed and rules version. The stored format fixes this field's name. */
  deal: string;
  /** A digest of its moves. The stored format fixes this name too. */
  story: string;
  /** The mode that its score is compared in, such as "4×4". */
  mode: string;
  best: 'highest' | 'lowest';
  score: number;
  /** `playing`: an imported save, whose key was in use by another game. */
  status: Status;
  moves: number;
  ticks: number;
  assisted: boolean;
  /** A few words on how it went. */
  highlight?: string;
  /** The day whose challenge it counts for. */
  daily?: string;
  /** Its packed record, unless that was dropped to free storage. */
  replay?: string;
}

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

/** Returns `undefined` for an entry that is damaged, or from a newer release. */
export function parseEntry({ format, ...fields }: Record<string, unknown> = {}):
  HistoryEntry | undefined {
  const isValid =
    format === 1 &&
    Object.entries(FIELDS).every(([type, names]) =>
      names.every((n) => typeof fields[n] === type),
    ) &&
    OPTIONAL.every((name) => fields[name] === undefined || typeof fields[name] === 'string') &&
    !Number.isNaN(new Date(fields.at as number).getTime());
  return isValid ? (fields as unknown as HistoryEntry) : undefined;
}

export const readEntry = (name: string): HistoryEntry | undefined =>
  parseEntry(storedAt(HISTORY_PREFIX + name));

/** The oldest first. Those that cannot be read are counted, and left as they are. */
export function readHistory(): { entries: HistoryEntry[]; unreadable: number } {
  const keys = keysFrom(HISTORY_PREFIX);
  const entries = keys.flatMap((key) => parseEntry(storedAt(key)) ?? []);
  return { entries, unreadable: keys.length - entries.length };
}
