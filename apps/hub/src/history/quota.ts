import { readValue, writeValue } from '@games/react/storage';
import { historyKeys } from '../keys.ts';
import { showToast } from '../ui/messages.tsx';

/**
 * Drops the oldest replay, and returns whether there was one. Its game stays in the history.
 *
 * @param before Only the replay of an entry with an earlier name may be dropped.
 */
export function dropOldestReplay(before?: string): boolean {
  for (const name of historyKeys.ids()) {
    if (before !== undefined && name >= before) break;
    const key = historyKeys.at(name);
    const { replay, ...entry } = readValue(key).value ?? {};
    // The replay of an unfinished game is its only save.
    if (!replay || entry.status === 'playing') continue;
    if (!writeValue(key, entry, () => false)) return false;
    showToast(
      'Storage is full, so your oldest replays have given way. Scores and progress are kept.',
    );
    return true;
  }
  return false;
}
