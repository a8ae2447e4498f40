// What can be told of the stored saves without their games' rules. No game loads this at once.
import type { GameRecord, Rules } from '@games/core';
import { BUILT_IN_GAMES } from './built-in-games.ts';
import type { MergeRule } from './keys.ts';
import { parseKey, parseSaveName, type SaveName } from './parse-key.ts';
import { readSave, type Save } from './save.ts';
import { readValue } from './versioned.ts';
import { keysBeside } from './web-storage.ts';

export type MergeRules = Partial<Record<string, MergeRule>>;

/** A game's rules' id and version, and its `StoredKind`s. */
export interface KnownGame extends Pick<Rules, 'id' | 'version'> {
  stored?: readonly { id: string; merge?: MergeRules }[];
}

/** @param saveName What follows `save:` in a key. */
export const gameOf = (saveName: string, games: readonly KnownGame[]): KnownGame | undefined =>
  [...games, ...BUILT_IN_GAMES].find(({ id }) => `${saveName}:`.startsWith(`${id}:`));

export interface ListedSave extends Save, SaveName {
  path: string;
  text: string;
}

/** The latest first. A damaged or newer save is left out: its game tells the player why. */
export function listSaves(storageKey: string, games: readonly KnownGame[] = []): ListedSave[] {
  return keysBeside(storageKey)
    .flatMap((path) => {
      const key = parseKey(storageKey, path);
      if (key?.type !== 'save') return [];
      const { text, value } = readValue({
        path,
        parse(data) {
          const save = readSave(data, gameOf(key.rest, games)?.version ?? Infinity);
          return { ...save, ...parseSaveName(key.rest, save.record) };
        },
      });
      return text && value ? { ...value, path, text } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The record of every save, finished or not, the latest first. The rules have not checked them. */
export const savedRecords = (storageKey: string): GameRecord[] =>
  listSaves(storageKey).map(({ record }) => record);

/** Whether the game has ended for good, which a win that can be played on has not. */
export function isOver({ standing, record }: Save): boolean {
  const status = standing?.status ?? 'playing';
  // Release 0.1.0 did not store this field.
  const canPlayOn = standing?.canPlayOn ?? (status === 'won' && record.game === '2048');
  return status !== 'playing' && !canPlayOn;
}

/** A choice from a menu is a number or one word. Anything else was typed or painted. */
export const hasOwnConfig = (record: GameRecord): boolean =>
  Object.values(record.config ?? {}).some((value) => /[^\w".-]/.test(JSON.stringify(value)));

/** Whether that config is the player's own work, and not one that the save's key holds. */
export const isEdited = (save: ListedSave): boolean =>
  hasOwnConfig(save.record) && JSON.stringify(save.config) !== JSON.stringify(save.record.config);

/** Whether the player would lose anything with this game. */
export const hasWork = (record: GameRecord): boolean =>
  record.moves.length > 0 || hasOwnConfig(record);
