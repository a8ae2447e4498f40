// What all the games under one `storageKey` remember of the help that the player has had.
import type { GameRecord } from '@games/core';
import { Random, readList, readObject, readText } from '@games/core/kit';
import { phrase } from '../i18n/translate.ts';
import type { StoredKind } from './keys.ts';

export interface Assistance {
  /** The player has been told what help costs, and has taken it. */
  isAccepted: boolean;
  /** The games that the bot has given a hint in or has played in, by `gameDigest`, the latest last. */
  helped: string[];
  /** Those that it has played in, in their latest try. */
  watched: string[];
}

/** Stands in for a game's id in the key of a value that all the games share. */
export const ALL_GAMES = 'shared';

const readDigests = (field: string, list: unknown): string[] =>
  readList(field, list, Infinity).map((digest) => readText(field, digest));

export const ASSISTANCE: StoredKind<Assistance> = {
  id: 'assistance',
  name: phrase('list of assisted games'),
  initial: { isAccepted: false, helped: [], watched: [] },
  merge: { helped: 'union', watched: 'union' },
  parse(data) {
    const fields = readObject('assistance', data, ['format', 'isAccepted', 'helped', 'watched']);
    return {
      isAccepted: fields.isAccepted === true,
      helped: readDigests('helped', fields.helped),
      watched: readDigests('watched', fields.watched),
    };
  },
};

/** @param seed `null` stands for every seed, in a game that is the same under all, such as a puzzle. */
export function gameDigest(record: GameRecord, seed: string | null = record.seed): string {
  const text = JSON.stringify([record.game, record.version, record.config, seed]);
  return Random.fromSeed(text)
    .state.slice(0, 2)
    .map((part) => (part >>> 0).toString(36))
    .join('');
}

export const isHelped = ({ helped }: Assistance, record: GameRecord): boolean =>
  helped.length > 0 &&
  [record.seed, null].some((seed) => helped.includes(gameDigest(record, seed)));

export const isWatched = ({ watched }: Assistance, record: GameRecord): boolean =>
  record.assisted === true && watched.length > 0 && watched.includes(gameDigest(record));
