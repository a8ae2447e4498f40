import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Notify } from './notices.ts';
import { Slot } from './slot.ts';

/** Something that a game keeps beside its saves, such as progress or a setting. */
export interface StoredKind<Value extends object> {
  /** The last part of its key. */
  id: string;
  /** What the player knows it as, such as "puzzle progress". */
  name: string;
  initial: Value;
  /** Throws to refuse what is stored. An import joins lists, so one may be long, and have repeats. */
  parse: (data: unknown) => Value;
}

export interface Stored<Value> {
  value: Value;
  /** Takes over what another tab has stored. */
  refresh: () => void;
  /** Changes the latest value, so that no tab undoes another's change. */
  update: (change: (value: Value) => Value) => void;
}

export function storedKey(
  storageKey: string | undefined,
  game: string,
  { id }: { id: string },
): string | undefined {
  return storageKey === undefined ? undefined : `${storageKey}:${game}:${id}`;
}

/** With no `key`, the value lasts as long as the store does. */
export function createStored<Value extends object>(
  { name, initial, parse }: StoredKind<Value>,
  key: string | undefined,
  notify: Notify,
): StoreApi<Stored<Value>> {
  const slot = key === undefined ? undefined : new Slot({ key, name, parse, notify });
  return createStore((set, get) => ({
    value: initial,
    refresh() {
      if (!slot?.isStale) return;
      set({ value: slot.read((value) => value) ?? get().value });
      // This sets the damaged one aside, so that the player is told only once.
      if (slot.isDamaged) slot.write(get().value);
    },
    update(change) {
      get().refresh();
      const value = change(get().value);
      if (value === get().value) return;
      slot?.write(value);
      set({ value });
    },
  }));
}
