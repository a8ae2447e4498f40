// Every value of the games and of the hub is a JSON object with a `format` number.
import type { GameRecord } from '@games/core';
import { checkVersion } from '@games/core/kit';
import { getItem, setItem } from './web-storage.ts';

const FORMAT = 1;

/** Where a value is stored, and how it is read. */
export interface Key<Value> {
  path: string;
  /** Gets the stored object, `format` included. Throws to refuse it. */
  parse: (data: object) => Value;
}

interface ReadResult<Value> {
  /** What is stored, or `null` if nothing is. */
  text: string | null;
  value?: Value;
  /** Why the text has no value: a `NewerFormatError`, or any other error if it is damaged. */
  error?: unknown;
}

/**
 * Never throws, and changes nothing.
 *
 * @param text Is read in place of what is stored.
 */
export function readValue<Value>(
  { path, parse }: Key<Value>,
  text = getItem(path),
): ReadResult<Value> {
  if (text === null) return { text };
  try {
    const data = JSON.parse(text) as object;
    checkVersion('save', data, 'format', FORMAT);
    return { text, value: parse(data) };
  } catch (error) {
    return { text, error };
  }
}

/**
 * Replaces whatever is under the key. Returns whether the value was stored.
 *
 * @param freeSpace Is called in place of the `onStorageFull` callbacks.
 */
export function writeValue<Value extends object>(
  { path }: Key<Value>,
  value: NoInfer<Value>,
  freeSpace?: () => boolean,
): boolean {
  return writeText(path, serialize(value), freeSpace);
}

export const serialize = (value: object): string => JSON.stringify({ format: FORMAT, ...value });

const fullCallbacks = new Set<() => boolean>();
// Assigned by `onStorageFull`, so that an app which never calls it bundles none of this.
let callFullCallbacks = (): boolean => false;

/**
 * Calls `freeSpace` when a write finds storage full, and retries for as long as it returns true.
 * Returns a function that unsubscribes.
 */
export function onStorageFull(freeSpace: () => boolean): () => void {
  fullCallbacks.add(freeSpace);
  callFullCallbacks = () => [...fullCallbacks].some((callback) => callback());
  return () => fullCallbacks.delete(freeSpace);
}

export function writeText(path: string, text: string, freeSpace = callFullCallbacks): boolean {
  while (!setItem(path, text)) if (!freeSpace()) return false;
  return true;
}

/** Stores a game elsewhere, and resolves to whether it has. */
type KeepSave = (record: GameRecord, savedAt: number) => Promise<boolean>;

export const saveKeepers = new Map<string, KeepSave>();

/** Has `keep` called with each old save under `storageKey` before it is removed. */
export function keepOldSaves(storageKey: string, keep: KeepSave): void {
  saveKeepers.set(storageKey, keep);
}
