// The only module that touches IndexedDB. `Schema` describes the stores.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { HistoryEntry } from '../keys.ts';
import { t } from '../translate.ts';
import { ENTRY_FORMAT, entryName, isEntry } from './entries.ts';

const NAME = 'game-hub';
const VERSION = 1;

interface Schema extends DBSchema {
  entries: { key: string; value: object; indexes: Record<'game' | 'deal' | 'daily', string> };
  /** Apart from the entries, so that a list reads none. */
  replays: { key: string; value: string };
  /** By `gameKey`. */
  deleted: { key: string; value: true };
  numbers: { key: 'revision' | 'askedToPersistAt'; value: number };
}

/** No connection outlives its work, so none blocks a newer release, or is lost while a tab sleeps. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(created) {
      const entries = created.createObjectStore('entries');
      for (const field of ['game', 'deal', 'daily'] as const) entries.createIndex(field, field);
      for (const store of ['replays', 'deleted', 'numbers'] as const)
        created.createObjectStore(store);
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Why the database failed, as a sentence for the player. */
export function causeOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'VersionError') return t('It is from a newer release. Reload to get that one.');
  if (name === 'QuotaExceededError') return t('This browser’s storage is full.');
  return error instanceof DOMException
    ? t('This browser’s storage is switched off or failing ({name}).', { name })
    : message;
}

type Identity = Pick<HistoryEntry, 'game' | 'deal' | 'story' | 'ticks'>;

/** Is equal for two entries of the same moves, whenever they were added. */
export const gameKey = ({ game, deal, story, ticks }: Identity): string =>
  [game, deal, story, ticks].join(':');

/** One game's entries, the oldest first, and how many of its others cannot be read. */
export const getGames = (game: string): Promise<{ entries: HistoryEntry[]; unreadable: number }> =>
  withDatabase(async (database) => {
    const all = await database.getAllFromIndex('entries', 'game', game);
    const entries = all.filter(isEntry);
    return { entries, unreadable: all.length - entries.length };
  });

/** How many entries each of these games has. */
export const countGames = (games: string[]): Promise<number[]> =>
  withDatabase((database) =>
    Promise.all(games.map((game) => database.countFromIndex('entries', 'game', game))),
  );

export const getLatest = (): Promise<HistoryEntry | undefined> =>
  withDatabase(async (database) => {
    const cursor = await database.transaction('entries').store.openCursor(null, 'prev');
    return isEntry(cursor?.value) ? cursor.value : undefined;
  });

export const getDailies = (): Promise<HistoryEntry[]> =>
  withDatabase(async (database) =>
    (await database.getAllFromIndex('entries', 'daily')).filter(isEntry),
  );

export const getReplay = (name: string): Promise<string | undefined> =>
  withDatabase((database) => database.get('replays', name));

/** Up to `count` entries whose names follow `after`, each with its replay, readable or not. */
export const getWhole = (after: string, count: number): Promise<[name: string, entry: object][]> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(['entries', 'replays']);
    const [entries, replays] = [
      transaction.objectStore('entries'),
      transaction.objectStore('replays'),
    ];
    const range = IDBKeyRange.lowerBound(after, true);
    const [names, values, replayNames, texts] = await Promise.all([
      entries.getAllKeys(range, count),
      entries.getAll(range, count),
      replays.getAllKeys(range, count),
      replays.getAll(range, count),
    ]);
    const replayOf = new Map(replayNames.map((name, at) => [name, texts[at]]));
    return names.map((name, at) => [
      name,
      { ...values[at], hasReplay: undefined, replay: replayOf.get(name) },
    ]);
  });

/** What the history holds that bears on adding some entries. */
interface Related {
  revision: number;
  /** Those with the config and seed of any of them. */
  entries: HistoryEntry[];
  /** The `gameKey`s of those that the player has deleted. */
  deleted: Set<string>;
}

export const getRelated = (to: Identity[]): Promise<Related> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(['entries', 'deleted', 'numbers']);
    const byDeal = transaction.objectStore('entries').index('deal');
    const deleted = transaction.objectStore('deleted');
    const [revision = 0, lists, keys] = await Promise.all([
      transaction.objectStore('numbers').get('revision'),
      Promise.all([...new Set(to.map(({ deal }) => deal))].map((deal) => byDeal.getAll(deal))),
      Promise.all(to.map((entry) => deleted.getKey(gameKey(entry)))),
    ]);
    return {
      revision,
      entries: lists.flat().filter(isEntry),
      deleted: new Set(keys.filter((key) => key !== undefined)),
    };
  });

interface Changes {
  /** An entry with no `replay` keeps the one that it has. */
  put?: HistoryEntry[];
  remove?: HistoryEntry[];
  /** Notes the removed games as deleted, so that a save of one does not bring it back. */
  isDeletion?: boolean;
  /** Nothing is written if the history has changed since this revision. */
  revision?: number;
}

/** Writes all of the changes or none, and returns whether it has. They are then on the disk. */
export const commit = ({
  put = [],
  remove = [],
  isDeletion,
  revision,
}: Changes): Promise<boolean> =>
  withDatabase(async (database) => {
    const stores = ['entries', 'replays', 'deleted', 'numbers'] as const;
    const transaction = database.transaction(stores, 'readwrite', { durability: 'strict' });
    const entries = transaction.objectStore('entries');
    const replays = transaction.objectStore('replays');
    const numbers = transaction.objectStore('numbers');

    async function write(): Promise<boolean> {
      const current = (await numbers.get('revision')) ?? 0;
      if (current !== (revision ?? current)) return false;
      const requests: Promise<unknown>[] = [numbers.put(current + 1, 'revision')];
      for (const entry of remove) {
        requests.push(entries.delete(entryName(entry)), replays.delete(entryName(entry)));
        if (isDeletion) requests.push(transaction.objectStore('deleted').put(true, gameKey(entry)));
      }
      for (const { replay, ...entry } of put) {
        const hasReplay = replay !== undefined || entry.hasReplay === true;
        const name = entryName(entry);
        requests.push(entries.put({ format: ENTRY_FORMAT, ...entry, hasReplay }, name));
        if (replay !== undefined) requests.push(replays.put(replay, name));
      }
      await Promise.all(requests);
      return true;
    }
    const [isWritten] = await Promise.all([write(), transaction.done]);
    return isWritten;
  });

export const getAskedToPersistAt = (): Promise<number | undefined> =>
  withDatabase((database) => database.get('numbers', 'askedToPersistAt'));

export const setAskedToPersistAt = (at: number): Promise<unknown> =>
  withDatabase((database) => database.put('numbers', at, 'askedToPersistAt'));

/** An open channel of this name hears of each change, in this tab and in all others. */
export const CHANGES = 'game-hub:history';

/** Call it once a task is done, and not for each of its writes: every list is then read again. */
export function announceChange(): void {
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(null);
  channel.close();
}
