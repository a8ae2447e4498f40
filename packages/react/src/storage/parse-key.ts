// Reads back the keys that keys.ts builds.

export type ParsedKey =
  /** `rest` is the game's id, and then the variant and the seed if it has them. */
  | { type: 'save'; rest: string }
  | { type: 'scores'; board: string }
  | { type: 'kind'; game: string; id: string };

/** Returns `undefined` for a key that is not under `storageKey`. */
export function parseKey(storageKey: string, path: string): ParsedKey | undefined {
  if (!path.startsWith(`${storageKey}:`)) return undefined;
  const [first = '', ...others] = path.slice(storageKey.length + 1).split(':');
  const rest = others.join(':');
  if (first === 'save' && others.length > 0) return { type: 'save', rest };
  if (first === 'scores' && others.length > 0) return { type: 'scores', board: rest };
  return { type: 'kind', game: first, id: rest };
}

export interface SaveName {
  /** Empty for a game's default save. */
  variant: string;
  /** Whether the key ends in the seed. */
  isSeeded: boolean;
  /** Those of the game's props that the variant holds. A mode's name holds neither. */
  config?: object;
  saveAs?: string;
}

/** A seed or a config may hold any text, so a save's key is split with the help of its record. */
export function parseSaveName(rest: string, record: { game: string; seed: string }): SaveName {
  const ending = `:seed:${record.seed}`;
  const isSeeded = rest.endsWith(ending);
  const variant = rest.slice(record.game.length + 1, isSeeded ? -ending.length : undefined);
  const [, json, saveAs] = /^(\{.*\})(.+)?$/s.exec(variant) ?? [];
  return { variant, isSeeded, saveAs, config: json ? (JSON.parse(json) as object) : undefined };
}

/** Whether a key is under `storageKey`, or holds the backup of a damaged value that was. */
export const isStoredUnder = (storageKey: string, path: string): boolean =>
  parseKey(storageKey, path.replace(/^damaged:\d+:/, '')) !== undefined;
