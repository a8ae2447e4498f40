// The zustand stores through which components see storage: notices, scores and a game's own values.
import type { Ranking } from '@games/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { gameError, type GameError } from '../game-error.ts';
import { english } from '../i18n/translate.ts';
import { kindKey, scoresKey, type StoredKind } from './keys.ts';
import { mergeScores, type ScoreEntry, type ScoreList } from './scores.ts';
import { storedValue, type Notice, type Notify, type StoredValue } from './stored-value.ts';

export interface NoticeState {
  notices: Notice[];
  notify: Notify;
  dismiss: (notice: Notice) => void;
  /** Notes an error for the app's `onError`. */
  fail: (code: GameError['code'], cause: unknown) => void;
  /** Those that have come since the last call. */
  takeErrors: () => GameError[];
}

export function createNoticeStore(): StoreApi<NoticeState> {
  // A storage error repeats with every move, but is shown once.
  const shown = new Set<string>();
  const errors: GameError[] = [];
  return createStore((set, get) => ({
    notices: [],
    fail(code, cause) {
      errors.push(gameError(code, cause));
      set({});
    },
    takeErrors: () => errors.splice(0),
    notify(notice, code) {
      const text = notice(english);
      if (shown.has(text)) return;
      shown.add(text);
      if (code) get().fail(code, text);
      set(({ notices }) => ({ notices: [...notices, notice] }));
    },
    dismiss(notice) {
      set(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
    },
  }));
}

export interface ScoreState {
  /** The lists that have been asked for, by `Ranking.board`. */
  lists: Partial<Record<string, ScoreEntry[]>>;
  /** Brings one list up to date with storage, and adds `entry` if it earns a place. */
  update: (ranking: Ranking, entry?: ScoreEntry) => void;
}

/** With no `storageKey`, scores last as long as the store does. */
export function createScoreStore(
  storageKey: string | undefined,
  notify: Notify,
): StoreApi<ScoreState> {
  const byBoard = new Map<string, StoredValue<ScoreList> | undefined>();
  return createStore((set, get) => ({
    lists: {},
    update({ board, best }, entry) {
      const list =
        byBoard.get(board) ??
        (storageKey === undefined ? undefined : storedValue(scoresKey(storageKey, board), notify));
      byBoard.set(board, list);
      const known = get().lists[board] ?? [];
      const isStale = list?.isStale();
      const stored = isStale ? (list?.read()?.entries ?? []) : known;
      const entries = mergeScores([...stored, ...known, ...(entry ? [entry] : [])], best);

      // Stored entries win ties, so any other entry is new, or was overwritten by another tab.
      const hasChanged = entries.some((kept) => !stored.includes(kept));
      if (hasChanged) list?.write({ best, entries });
      if (hasChanged || isStale) set(({ lists }) => ({ lists: { ...lists, [board]: entries } }));
    },
  }));
}

export interface ValueState<Value> {
  value: Value;
  /** Reads what another tab has stored. */
  refresh: () => void;
  /**
   * Changes the latest value, so that no tab undoes another's change. Returns whether the value is
   * in storage. If not, it lasts only as long as the game is mounted.
   */
  update: (change: (value: Value) => Value) => boolean;
}

/** With no `storageKey`, the value lasts as long as the store does. */
export function createValueStore<Value extends object>(
  storageKey: string | undefined,
  game: string,
  kind: StoredKind<Value>,
  notify: Notify,
): StoreApi<ValueState<Value>> {
  // A game's modes are read before its props have been checked.
  const stored =
    typeof storageKey === 'string'
      ? storedValue(kindKey(storageKey, game, kind), notify)
      : undefined;
  let isStored = stored !== undefined;
  return createStore((set, get) => {
    function refresh(): void {
      if (!stored?.isStale()) return;
      set({ value: stored.read() ?? get().value });
      // Writing backs a damaged value up and replaces it, so the player is told only once.
      if (stored.error()) stored.write(get().value);
    }
    return {
      value: kind.initial,
      refresh,
      update(change) {
        refresh();
        const value = change(get().value);
        if (value === get().value && isStored) return true;
        isStored = stored?.write(value) ?? false;
        if (value !== get().value) set({ value });
        return isStored;
      },
    };
  });
}
