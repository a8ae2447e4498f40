import type { Status } from '@games/core';
import { HISTORY_PREFIX, keysFrom, storedAt } from '../keys.ts';

/** One game in the history. Each has a key of its own, so two tabs never write over each other. */
export interface Entry {
  game: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  /** A digest of its config and seed. */
  deal: string;
  /** A digest of its moves. */
  story: string;
  /** What its score compares within, such as "4×4". */
  mode: string;
  best: 'highest' | 'lowest';
  score: number;
  /** `playing`: an import found its place taken by another game in play. */
  status: Status;
  moves: number;
  ticks: number;
  assisted: boolean;
  /** A few words on how it went. */
  highlight?: string;
  /** The day whose challenge it met. */
  daily?: string;
  /** Its packed record, unless that has given way. */
  replay?: string;
}

const FIELDS = {
  string: ['game', 'deal', 'story', 'mode', 'best', 'status'],
  number: ['at', 'score', 'moves', 'ticks'],
  boolean: ['assisted'],
};
const OPTIONAL = ['highlight', 'daily', 'replay'];

export const nameOf = ({ at, deal, story }: Entry): string =>
  `${at.toString(36).padStart(9, '0')}-${deal.slice(0, 4)}${story.slice(0, 4)}`;

/** Gives nothing for one that is damaged, or from a newer release. */
export function parseEntry({ format, ...fields }: Record<string, unknown> = {}): Entry | undefined {
  const isSound =
    format === 1 &&
    Object.entries(FIELDS).every(([type, names]) =>
      names.every((n) => typeof fields[n] === type),
    ) &&
    OPTIONAL.every((name) => fields[name] === undefined || typeof fields[name] === 'string') &&
    !Number.isNaN(new Date(fields.at as number).getTime());
  return isSound ? (fields as unknown as Entry) : undefined;
}

export const readEntry = (name: string): Entry | undefined =>
  parseEntry(storedAt(HISTORY_PREFIX + name));

/** The oldest first. Those that cannot be read are counted, and left as they are. */
export function readHistory(): { entries: Entry[]; unreadable: number } {
  const keys = keysFrom(HISTORY_PREFIX);
  const entries = keys.flatMap((key) => parseEntry(storedAt(key)) ?? []);
  return { entries, unreadable: keys.length - entries.length };
}
