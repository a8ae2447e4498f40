import { NewerFormatError } from '@games/core/kit';
import type { GameError } from '../game-error.ts';
import type { Translate } from '../i18n/translate.ts';
import { backupPath, type NamedKey } from './keys.ts';
import { readValue, serialize, writeText } from './versioned.ts';
import { getItem, removeItem } from './web-storage.ts';

/** Something that the player should be told: that a save is damaged, say, or storage is full. */
export type Notice = (t: Translate) => string;
/** @param code Has the app's `onError` told too. */
export type Notify = (notice: Notice, code?: GameError['code']) => void;

/**
 * A game's versioned value. It notices what other tabs write, tells the player of any problem, and
 * never destroys what it could not read: a damaged value is backed up before the next write, and
 * one from a newer release is not overwritten.
 *
 * `Written` is the form that is stored, where that is not the form that is read.
 */
export interface StoredValue<Value, Written = Value> {
  /** Changes nothing in storage, so it is safe while rendering. `open` may throw to refuse it. */
  read: <T = Value>(open?: (value: Value) => T) => T | undefined;
  /** The stored value, if it is valid and was not written through this object. */
  peek: () => Value | undefined;
  /** Returns whether the value was stored. If not, the player has been told why. */
  write: (value: Written) => boolean;
  copyTo: (other: StoredValue<Value, Written>) => void;
  /** Removes the value, unless it has changed since the last read or could not be read. */
  remove: () => void;
  /** Whether storage has changed since the last read or write. */
  isStale: () => boolean;
  /** Why the last read refused what is stored. */
  error: () => unknown;
}

export function storedValue<Value extends object, Written extends object = Value>(
  key: NamedKey<Value>,
  notify: Notify,
): StoredValue<Value, Written> {
  const { path, name } = key;
  // What was last read or written.
  let text: string | null = null;
  let value: Value | undefined;
  let error: unknown;

  const isStale = (): boolean => getItem(path) !== text;

  function read<T>(open = (found: Value) => found as unknown as T): T | undefined {
    ({ text, value, error } = readValue(key));
    try {
      if (value) return open(value);
    } catch (refusal) {
      error = refusal;
    }
    if (error) notify(explain(name, error), 'storage-read');
    return undefined;
  }

  function peek(): Value | undefined {
    if (isStale()) read();
    return error ? undefined : value;
  }

  function write(written: Written): boolean {
    peek();
    if (error instanceof NewerFormatError) return false;
    if (error && writeText(backupPath(path), text ?? '')) error = undefined;
    const next = serialize(written);
    if (!error && writeText(path, next)) {
      text = next;
      value = undefined;
      return true;
    }
    notify(
      (t) =>
        t(
          'This browser’s storage is full or switched off, so your game and scores are not being saved. You can still play.',
        ),
      'storage-write',
    );
    return false;
  }

  return {
    read,
    peek,
    write,
    copyTo(other) {
      if (text && !error) other.write(JSON.parse(text) as Written);
    },
    remove() {
      if (!isStale() && !error) removeItem(path);
    },
    isStale,
    error: () => error,
  };
}

function explain(name: string, error: unknown): Notice {
  return (t) =>
    error instanceof NewerFormatError
      ? t(
          'Your {thing} is from a newer release, so it is left untouched and not updated. Reload to get that release.',
          { thing: t(name) },
        )
      : t(
          'Your {thing} is damaged, so it is kept aside and a new one has started. The cause: {cause}',
          {
            thing: t(name),
            cause:
              error instanceof SyntaxError ? t('it is not valid JSON.') : (error as Error).message,
          },
        );
}
