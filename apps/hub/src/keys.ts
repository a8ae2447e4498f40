export const STORAGE_KEY = 'game-hub';
export const SETTINGS_KEY = `${STORAGE_KEY}:settings`;
/** Followed by the name of a history entry. Those names sort by age. */
export const HISTORY_PREFIX = `${STORAGE_KEY}:history:`;
/** Followed by the id of a score that is waiting to be posted. */
export const OUTBOX_PREFIX = `${STORAGE_KEY}:outbox:`;

/** The localStorage keys with this prefix, sorted. Empty where storage is switched off. */
export function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort();
  } catch {
    return [];
  }
}

/** The object under a key, or `undefined` if it is missing, not JSON or cannot be read. */
export function storedAt(key: string): Record<string, unknown> | undefined {
  try {
    const data: unknown = JSON.parse(localStorage.getItem(key) ?? '');
    return data instanceof Object ? (data as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The fields under a key. Empty unless they are in the format that this release writes. */
export function fieldsAt(key: string): Record<string, unknown> {
  const stored = storedAt(key);
  return stored?.format === 1 ? stored : {};
}

/** Whether a key is the hub's, or holds a damaged value of the hub's. */
export const isOurs = (key: string): boolean =>
  key.replace(/^damaged:\d+:/, '').startsWith(`${STORAGE_KEY}:`);
