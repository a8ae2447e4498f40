import type { GameRecord } from '@games/core';
import { checkVersion } from '@games/core/kit';
import type { Notify } from '../shared/game/notices.ts';
import { Slot } from '../shared/storage/slot.ts';
import { english } from '../shared/words/translate.ts';
import { mergerFor, type Merger } from './mergers.ts';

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

  for (const [path, data] of Object.entries(values)) {
    const merger = mergerFor(path, (record) => displaced.push(record));
    try {
      mergeOne(`${storageKey}:${path}`, data, merger, notify);
    } catch (error) {
      problems.add(`A ${merger.name} was left out: ${(error as Error).message}`);
    }
  }
  return { displaced, problems: [...problems] };
}

function mergeOne(key: string, data: unknown, merger: Merger, notify: Notify): void {
  checkVersion('it', data, 'format', 1);
  const { name, parse, merge } = merger;
  const theirs = parse(data);
  const slot = new Slot({ key, name, parse, notify });
  const ours = slot.read((value) => value);
  const merged = ours === undefined ? theirs : merge(ours, theirs);
  if (merged === theirs) {
    slot.write(data as object);
  } else if (merged !== ours) {
    // Two lists together may be longer than one may be.
    parse(merged);
    slot.write(merged);
  }
}
