import type { GameRecord } from '@games/core';
import { checkVersion } from '@games/core/kit';
import type { Notify } from '../shared/game/notices.ts';
import { Slot } from '../shared/storage/slot.ts';
import { english } from '../shared/words/translate.ts';
import { OTHER, saves, SCORES, type Merger } from './mergers.ts';

export interface Merged {
  /** Saved games whose place is taken by another game in play. The caller has to keep them. */
  displaced: GameRecord[];
  /** What could not be merged, and why. What was stored here is as it was. */
  problems: string[];
}

/**
 * Merges what the games stored in another browser into this one's storage. Scores, stars and lists
 * are joined, a save is taken if its place is free or it has gone further, and a choice that has
 * been made here stands. Doing it twice changes nothing.
 *
 * @param values What was stored there, by its key after `storageKey` and a colon.
 */
export function mergeStored(storageKey: string, values: Record<string, unknown>): Merged {
  const displaced: GameRecord[] = [];
  const problems = new Set<string>();
  const notify: Notify = (notice) => problems.add(notice(english));
  const savedGames = saves((record) => displaced.push(record));

  for (const [path, data] of Object.entries(values)) {
    const key = `${storageKey}:${path}`;
    if (path.startsWith('save:')) mergeOne(key, data, savedGames, notify);
    else if (path.startsWith('scores:')) mergeOne(key, data, SCORES, notify);
    else mergeOne(key, data, OTHER, notify);
  }
  return { displaced, problems: [...problems] };
}

function mergeOne<Value extends object>(
  key: string,
  data: unknown,
  { name, parse, merge }: Merger<Value>,
  notify: Notify,
): void {
  try {
    checkVersion('it', data, 'format', 1);
    const theirs = parse(data);
    const slot = new Slot({ key, name, parse, notify });
    const ours = slot.read((value) => value);
    const merged = ours === undefined ? theirs : merge(ours, theirs);
    if (merged !== ours) slot.write(merged === theirs ? (data as object) : merged);
  } catch (error) {
    notify(() => `A ${name} was left out: ${(error as Error).message}`);
  }
}
