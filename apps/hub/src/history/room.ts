import { fieldsAt, HISTORY_PREFIX, keysFrom, storedAt } from '../keys.ts';
import { tell } from '../parts/toast.tsx';

/**
 * Drops the oldest replay, and says whether there was one. Its game stays in the history.
 *
 * @param before Only replays under an earlier key give way.
 */
export function dropOldestReplay(before?: string): boolean {
  for (const key of keysFrom(HISTORY_PREFIX)) {
    if (before !== undefined && key >= before) break;
    const { replay, ...entry } = fieldsAt(key);
    // The replay of an unfinished game is all there is of it.
    if (!replay || entry.status === 'playing') continue;
    try {
      localStorage.setItem(key, JSON.stringify(entry));
    } catch {
      return false;
    }
    tell('Storage is full, so your oldest replays have given way. Scores and progress are kept.');
    return true;
  }
  return false;
}

/** Stores a value, at the cost of the oldest replays if need be. It says whether it could. */
export function storeAt(key: string, value: object, before?: string): boolean {
  do {
    try {
      localStorage.setItem(key, JSON.stringify({ format: 1, ...value }));
      return true;
    } catch {
      // Room is made below, for as long as there is any to make.
    }
  } while (dropOldestReplay(before));
  return false;
}

/** Stores a choice of the player's, but never over one from a newer release. */
export function storeChoice(key: string, value: object): void {
  const isNewer = Number(storedAt(key)?.format) > 1;
  if (!isNewer) storeAt(key, value);
}
