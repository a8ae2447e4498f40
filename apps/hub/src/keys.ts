export const STORAGE_KEY = 'game-hub';
export const SETTINGS_KEY = `${STORAGE_KEY}:settings`;
/** After it comes the name of a game in the history. Those names sort by age. */
export const HISTORY_PREFIX = `${STORAGE_KEY}:history:`;
/** After it comes the name of a score that waits to be posted. */
export const OUTBOX_PREFIX = `${STORAGE_KEY}:outbox:`;

/** The keys in localStorage that start so, in order. There are none where it is switched off. */
export function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort();
  } catch {
    return [];
  }
}

/** The object under a key. There is none if it is missing, is no JSON or cannot be reached. */
export function storedAt(key: string): Record<string, unknown> | undefined {
  try {
    const data: unknown = JSON.parse(localStorage.getItem(key) ?? '');
    return data instanceof Object ? (data as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The fields under a key. There are none unless they are in the format that this release writes. */
export function fieldsAt(key: string): Record<string, unknown> {
  const stored = storedAt(key);
  return stored?.format === 1 ? stored : {};
}

/** Whether a key is the hub's, or holds a damaged value of the hub's. */
export const isOurs = (key: string): boolean =>
  key.replace(/^damaged:\d+:/, '').startsWith(`${STORAGE_KEY}:`);
