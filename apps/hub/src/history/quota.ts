import { fieldsAt, HISTORY_PREFIX, keysFrom, storedAt } from '../keys.ts';
import { showToast } from '../ui/messages.tsx';

/**
 * Drops the oldest replay, and returns whether there was one. Its game stays in the history.
 *
 * @param before Only a replay under an earlier key may be dropped.
 */
export function dropOldestReplay(before?: string): boolean {
  for (const key of keysFrom(HISTORY_PREFIX)) {
    if (before !== undefined && key >= before) break;
    const { replay, ...entry } = fieldsAt(key);
    // The replay of an unfinished game is its only save.
    if (!replay || entry.status === 'playing') continue;
    try {
      localStorage.setItem(key, JSON.stringify(entry));
    } catch {
      return false;
    }
    showToast(
      'Storage is full, so your oldest replays have given way. Scores and progress are kept.',
    );
    return true;
  }
  return false;
}

/** Stores a value, dropping the oldest replays if storage is full. Returns whether it was stored. */
export function storeAt(key: string, value: object, before?: string): boolean {
  do {
    try {
      localStorage.setItem(key, JSON.stringify({ format: 1, ...value }));
      return true;
    } catch {
      // Retried for as long as there is a replay to drop.
    }
  } while (dropOldestReplay(before));
  return false;
}

/** Stores a value, but never over one from a newer release. */
export function storeUnlessNewer(key: string, value: object): void {
  const isNewer = Number(storedAt(key)?.format) > 1;
  if (!isNewer) storeAt(key, value);
}
