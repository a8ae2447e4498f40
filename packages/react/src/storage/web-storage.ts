// The adapter: the only module that touches Web Storage, as the linter enforces. Nothing here throws.
import { combineCleanups, listen } from '../listeners.ts';

/** All tabs share the first. The second is this tab's own. */
type Area = 'localStorage' | 'sessionStorage';

export type Texts = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Begins the `storageKey` of a game that keeps its values in the app's own `storage`. */
export const COPY_PREFIX = '#copy';
const COPY_KEY = /^(?:damaged:\d+:)?(#copy\d+)/;

/** What stands in for Web Storage under each such key. See copy.ts. */
export const copies = new Map<string, Record<Area, Texts>>();

/** Where storage is full or switched off, even reading `localStorage` may throw. */
function attempt<T>(
  path: string,
  operation: (storage: Texts) => T,
  area: Area = 'localStorage',
): T | null {
  try {
    const copyKey = COPY_KEY.exec(path)?.[1];
    const areas = copyKey ? copies.get(copyKey) : globalThis;
    return areas ? operation(areas[area]) : null;
  } catch {
    return null;
  }
}

export const getItem = (path: string, area?: Area): string | null =>
  attempt(path, (storage) => storage.getItem(path), area);

/** Returns whether the text was stored. */
export const setItem = (path: string, text: string, area?: Area): boolean =>
  attempt(
    path,
    (storage) => {
      storage.setItem(path, text);
    },
    area,
  ) !== null;

export function removeItem(path: string): void {
  attempt(path, (storage) => {
    storage.removeItem(path);
  });
}

/** All the keys of the storage that holds `storageKey`, whatever they begin with. */
export const keysBeside = (storageKey: string): string[] =>
  attempt(storageKey, (storage) => Object.keys(storage)) ?? [];

export const listKeys = (): string[] => keysBeside('');

/**
 * Calls `onChange` when another tab may have written to storage. A hidden tab waits until it is
 * visible again, so that it does no work for each move made elsewhere. Returns a function that
 * unsubscribes.
 */
export function watchOtherTabs(onChange: () => void): () => void {
  const ifVisible = (): void => {
    if (!document.hidden) onChange();
  };
  return combineCleanups(
    listen(window, { storage: ifVisible }),
    listen(document, { visibilitychange: ifVisible }),
  );
}

/** Says when the page is being left, and when the player is back at it. Returns a function that stops. */
export function watchPage(onChange: (change: 'left' | 'returned') => void): () => void {
  const ifVisible = (): void => {
    if (!document.hidden) onChange('returned');
  };
  return combineCleanups(
    listen(window, { pagehide: onChange.bind(null, 'left'), focus: ifVisible }),
    listen(document, { visibilitychange: ifVisible }),
  );
}
