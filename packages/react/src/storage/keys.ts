// Builds every key of the games. parse-key.ts reads them back, and is apart because no game needs it.
import type { Ranking, Rules } from '@games/core';
import { phrase } from '../i18n/translate.ts';
import { readSave, type Save } from './save.ts';
import { readScores, type ScoreList } from './scores.ts';
import type { Key } from './versioned.ts';

export interface NamedKey<Value> extends Key<Value> {
  /** What a notice calls the value: a phrase such as "saved game". */
  name: string;
}

/**
 * How an import merges two lists. `union` keeps the items of both, each once. `max` keeps the
 * greater number at each index.
 */
export type MergeRule = 'union' | 'max';

/** Defines something that a game stores beside its saves, such as progress or a setting. */
export interface StoredKind<Value extends object> {
  /** The last part of its key. */
  id: string;
  /** What a notice calls it, such as "puzzle progress". */
  name: string;
  initial: Value;
  /** Throws to refuse what is stored. After a `union` a list may be long, and have near repeats. */
  parse: (data: unknown) => Value;
  /** The fields that an import merges. Any other keeps the value that it has in this browser. */
  merge?: Partial<Record<keyof Value, MergeRule>>;
}

/** @param variant Tells a game's saves apart: a mode's name, or a config's JSON and then `saveAs`. */
export const saveKey = (
  storageKey: string,
  { id, version }: Pick<Rules, 'id' | 'version'>,
  variant?: string,
): NamedKey<Save> => ({
  path: `${storageKey}:save:${id}${variant === undefined ? '' : `:${variant}`}`,
  name: phrase('saved game'),
  parse: (data) => readSave(data, version),
});

/** The key of one seed's game, beside the game in play. With no seed it is `key` itself. */
export const seedKey = (key: NamedKey<Save>, seed: string | undefined): NamedKey<Save> =>
  seed === undefined ? key : { ...key, path: `${key.path}:seed:${seed}` };

/** The key of a game that waits while another size, difficulty or level is played. */
export const waitingKey = (key: NamedKey<Save>, name: string): NamedKey<Save> => ({
  ...key,
  path: `${key.path}:waiting:${name}`,
});

export const scoresKey = (storageKey: string, board: Ranking['board']): NamedKey<ScoreList> => ({
  path: `${storageKey}:scores:${board}`,
  name: phrase('score list'),
  parse: readScores,
});

export const kindKey = <Value extends object>(
  storageKey: string,
  game: string,
  kind: Pick<StoredKind<Value>, 'id' | 'name' | 'parse'>,
): NamedKey<Value> => ({ ...kind, path: `${storageKey}:${game}:${kind.id}` });

/** The id of the kind that holds a game's last mode. */
export const LAST_MODE = 'mode';

/** Where a damaged value's text is backed up. */
export const backupPath = (path: string): string => `damaged:${Date.now()}:${path}`;
