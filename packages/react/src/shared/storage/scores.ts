import type { Ranking } from '@games/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Notify } from '../game/notices.ts';
import { phrase } from '../words/translate.ts';
import { mergeScores, readScores, type ScoreEntry, type ScoreList } from './score-list.ts';
import { Slot } from './slot.ts';

export interface ScoreState {
  /** The lists that have been asked for, by `Ranking.board`. */
  lists: Partial<Record<string, ScoreEntry[]>>;
  /** Brings one list up to date with storage, and adds `entry` if it earns a place. */
  update: (ranking: Ranking, entry?: ScoreEntry) => void;
}

/** With no `storageKey`, scores last as long as the store does. */
export function createScores(storageKey: string | undefined, notify: Notify): StoreApi<ScoreState> {
  const slots = new Map<string, Slot<ScoreList>>();

  function slotFor({ board }: Ranking): Slot<ScoreList> | undefined {
    if (storageKey === undefined) return undefined;
    const key = `${storageKey}:scores:${board}`;
    const slot =
      slots.get(key) ?? new Slot({ key, name: phrase('score list'), parse: readScores, notify });
    slots.set(key, slot);
    return slot;
  }

  return createStore((set, get) => ({
    lists: {},
    update(ranking, entry) {
      const slot = slotFor(ranking);
      const known = get().lists[ranking.board] ?? [];
      const isStale = slot?.isStale ?? false;
      const stored = isStale ? (slot?.read((list) => list.entries) ?? []) : known;
      const entries = mergeScores([...stored, ...known, ...(entry ? [entry] : [])], ranking);

      // Stored entries win ties, so any other entry is news: ours, or one that a tab wrote over.
      const isNews = entries.some((kept) => !stored.includes(kept));
      if (isNews) slot?.write({ best: ranking.best, entries });
      if (isNews || isStale)
        set(({ lists }) => ({ lists: { ...lists, [ranking.board]: entries } }));
    },
  }));
}
