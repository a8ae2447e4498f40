import type { Ranking, Status } from '@games/core';
import { mismatch, readChoice, readInteger, readList, readObject, readText } from '@games/core/kit';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { phrase } from '../i18n/translate.ts';
import type { Notify } from './notices.ts';
import { Slot } from './slot.ts';

export interface ScoreEntry {
  seed: string;
  score: number;
  moves: number;
  /** `playing`: the game was left, or is not over yet. */
  status: Status;
  assisted: boolean;
  /** When the score was reached, in milliseconds since 1970. */
  at: number;
}

export interface ScoreList extends Pick<Ranking, 'best'> {
  entries: ScoreEntry[];
}

const LENGTH = 10;
const FIELDS = ['seed', 'score', 'moves', 'status', 'assisted', 'at'] as const;

/**
 * The best ten unassisted and the best ten assisted games, best first, with each game once.
 * The order in which lists are merged does not matter, so tabs cannot undo each other's scores.
 */
export function mergeScores(
  entries: readonly ScoreEntry[],
  { best }: Pick<Ranking, 'best'>,
): ScoreEntry[] {
  const sign = best === 'highest' ? -1 : 1;
  const sorted = entries.toSorted(
    (a, b) => sign * (a.score - b.score) || b.moves - a.moves || a.at - b.at,
  );
  const seen = { assisted: new Set<string>(), unassisted: new Set<string>() };
  return sorted.filter(({ seed, assisted }) => {
    const seeds = assisted ? seen.assisted : seen.unassisted;
    if (seeds.has(seed) || seeds.size === LENGTH) return false;
    seeds.add(seed);
    return true;
  });
}

export function readScores(data: unknown): ScoreList {
  const { best = 'highest', entries } = readObject('scores', data, ['format', 'best', 'entries']);
  return {
    best: readChoice('scores.best', best, ['highest', 'lowest']),
    entries: readEntries(entries),
  };
}

function readEntries(entries: unknown): ScoreEntry[] {
  return readList('scores.entries', entries, 2 * LENGTH).map((entry) => {
    const { seed, score, moves, status, assisted, at } = readObject('An entry', entry, FIELDS);
    if (typeof score !== 'number') throw mismatch('score', 'a number', score);
    if (typeof assisted !== 'boolean') throw mismatch('assisted', 'true or false', assisted);
    return {
      seed: readText('seed', seed),
      score,
      moves: readInteger('moves', moves, 0, Number.MAX_SAFE_INTEGER),
      status: readChoice('status', status, ['playing', 'won', 'lost']),
      assisted,
      at: readInteger('at', at, 0, 8.64e15),
    };
  });
}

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
