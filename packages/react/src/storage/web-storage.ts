// The adapter: the only module that touches Web Storage, as the linter enforces. Nothing here throws.
import { combineCleanups, listen } from '../listeners.ts';

/** All tabs share the first. The second is this tab's own. */
type Area = 'localStorage' | 'sessionStorage';

/** Where storage is full or switched off, even reading `localStorage` may throw. */
function attempt<T>(operation: (storage: Storage) => T, area: Area = 'localStorage'): T | null {
  try {
    return operation(globalThis[area]);
  } catch {
    return null;
  }
}

export const getItem = (path: string, area?: Area): string | null =>
  attempt((storage) => storage.getItem(path), area);

/** Returns whether the text was stored. */
export const setItem = (path: string, text: string, area?: Area): boolean =>
  attempt((storage) => {
    storage.setItem(path, text);
  }, area) !== null;

export function removeItem(path: string): void {
  attempt((storage) => {
    storage.removeItem(path);
  });
}

export const listKeys = (): string[] => attempt((storage) => Object.keys(storage)) ?? [];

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
