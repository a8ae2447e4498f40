// Builds every key of the hub's own. Every page loads this module, so it defines only the keys that
// every page needs. The others are defined beside their code, with `hubKey` or `keyGroup`.
import type { GameRecord, Status } from '@games/core';
import { listKeys, type Key } from '@games/react/storage';
import type { Medal } from 'dailies';

export const STORAGE_KEY = 'game-hub';

/** settings.ts checks each field, so that one bad choice does not reset the others. */
export const settingsKey = hubKey<Record<string, unknown>>('settings');

/** Where release 0.1.0 kept the history, and where an export does, by each entry's name. */
export const historyKeys = keyGroup<object>('history');

/** The games that have ended, and are not in the history's database yet. */
export const endedKeys = keyGroup<EndedGame>('ended');

export interface EndedGame {
  record: GameRecord;
  at: number;
}

/** The scores that are waiting to be posted, by `postId`. The record is packed. */
export const outboxKeys = keyGroup<{ name?: string; record?: string }>('outbox');

/** One game in the history. */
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
  /** The version of the rules, from 2 up. Scores compare only within one. */
  version?: number;
  best: 'highest' | 'lowest';
  score: number;
  /** `playing`: a save that was set aside. A win that was played on to its end is `won`. */
  status: Status;
  /** It stopped at a win that can be played on. */
  canPlayOn?: boolean;
  moves: number;
  ticks: number;
  assisted: boolean;
  /** A few words on how it went. */
  highlight?: string;
  /** The day whose challenge it counts for. */
  daily?: string;
  /** Beside `daily`: that day was the player's own. Release 0.1.0 went by the UTC day. */
  calendar?: 'local';
  /** Beside `daily`: the day's par. A daily without a twist has none, and no result or medal. */
  par?: number;
  /** What compares with `par`. A puzzle that was not solved has none. */
  result?: number;
  medal?: Medal;
  /** From its review, if it has had one. `accuracyOf` reads it. */
  review?: { version: number; accuracy: number; judge: string };
  /** Its packed record. Release 0.1.0 dropped old ones to free storage. */
  replay?: string;
  /** Stands for `replay` in an entry that is read from the database, which stores them apart. */
  hasReplay?: boolean;
}

/** @param parse Throws to refuse what is stored. Without it, any object in today's format is read. */
export function hubKey<Value>(name: string, parse = (data: object) => data as Value): Key<Value> {
  return { path: `${STORAGE_KEY}:${name}`, parse };
}

/** Keys that differ only in an id at their end. */
interface KeyGroup<Value> {
  at: (id: string) => Key<Value>;
  /** The ids of those among `paths` that are in the group, sorted. By default, of those stored. */
  ids: (paths?: string[]) => string[];
}

export function keyGroup<Value>(name: string, parse?: Key<Value>['parse']): KeyGroup<Value> {
  const at = (id: string): Key<Value> => hubKey(`${name}:${id}`, parse);
  const prefix = at('').path;
  const ids = (paths = listKeys()): string[] =>
    paths.flatMap((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : [])).sort();
  return { at, ids };
}
