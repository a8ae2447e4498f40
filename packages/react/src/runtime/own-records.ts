// An app that saves a game passes its records back, late and as copies. None of them may rewind it.
import type { GameRecord } from '@games/core';
import { useMemo, useState } from 'react';
import { hashOf } from '../storage/save.ts';
import type { GameOptions } from './options.ts';

/** Equal for equal values. It takes any value, since it runs before they are checked. */
export function fingerprint(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (error) {
    return String(error);
  }
}

/** A database may give an object's fields back in another order. */
const sortedText = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    Object(part) === part && !Array.isArray(part)
      ? Object.entries(part as object).sort(([a], [b]) => (a < b ? -1 : 1))
      : part,
  );

/** @param hashes That of all the moves up to each, so that a long game costs no more than a short one. */
function digestOf({ moves, ...rest }: GameRecord, hashes: WeakMap<object, number>): string {
  let hash: number | undefined;
  const known = moves.findLastIndex((entry) => (hash = hashes.get(entry)) !== undefined);
  for (const entry of moves.slice(known + 1)) {
    hashes.set(entry, (hash = hashOf(sortedText(entry), hash)));
  }
  return `${moves.length}:${hashOf(sortedText(rest), hash)}`;
}

/** The records that the app has been given. */
export class OwnRecords {
  /** Those that `onSeedChange` has given, and that have yet to come back as `seed`. */
  seeds: unknown[] = [];
  readonly #digests = new Set<string>();
  readonly #hashes = new WeakMap<object, number>();

  add(record: GameRecord): GameRecord {
    this.#digests.add(digestOf(record, this.#hashes));
    return record;
  }

  has(record: unknown): boolean {
    try {
      return this.#digests.size > 0 && this.#digests.has(digestOf(record as never, new WeakMap()));
    } catch {
      return false;
    }
  }

  clear(): void {
    this.#digests.clear();
    this.seeds = [];
  }
}

export interface WithOwnRecords {
  ownRecords: OwnRecords;
  /** Differs when the `record` option asks for another game. */
  opening?: number;
}

/**
 * Returns the options as they were before `record` became one of the game's own.
 *
 * @param attempt Differs when the game must open afresh, for which the latest record is best.
 */
export function useOwnRecords<Options extends GameOptions>(
  options: Options,
  attempt?: number,
): Options & WithOwnRecords {
  const { seed, config, record, version, storageKey, saveAs } = options;
  const [ownRecords] = useState(() => new OwnRecords());
  const now = {
    place: fingerprint([version, storageKey, saveAs, attempt]),
    start: fingerprint([seed, config]),
    text: useMemo(() => fingerprint(record), [record]),
    game: { seed, config, record, opening: 0 },
  };
  const [known, setKnown] = useState(now);
  const isSamePlace = now.place === known.place;
  if (isSamePlace && now.start === known.start && now.text === known.text) {
    return { ...options, ...known.game, ownRecords };
  }

  const opening = known.game.opening + Number(now.text !== known.text);
  const game = isSamePlace && ownRecords.has(record) ? known.game : { ...now.game, opening };
  setKnown({ ...now, game });
  return { ...options, ...game, ownRecords };
}
