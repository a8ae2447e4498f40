import { InputError, type GameRecord, type Rules } from '@games/core';
import {
  exceededLimit,
  mismatch,
  NewerFormatError,
  parseRecord,
  readObject,
} from '@games/core/kit';
import { ApiError } from '../api-error.ts';
import { gameNamed } from '../boards.ts';
import { games } from '../games.ts';
import { readName } from '../read-name.ts';

interface Post {
  name: string;
  record: GameRecord;
}

/** Validates the shape and the limits of a post, without replaying it. Throws `ApiError`. */
export function readPost(body: Uint8Array): Post {
  try {
    const { name, record } = readObject('The body', jsonIn(body), ['name', 'record']);
    if (!(record instanceof Object)) throw mismatch('record', 'an object', record);
    const excess = exceededLimit(record);
    if (excess) throw new ApiError('too-large', excess);
    const rules = rulesOf(record);
    return { name: readName(name), record: readRecord(rules, record) };
  } catch (error) {
    throw error instanceof InputError ? new ApiError('malformed', error.message) : error;
  }
}

/** An older record keeps its version, so it is replayed and stored as it was played. */
function readRecord(rules: Rules, input: unknown): GameRecord {
  try {
    return parseRecord(rules, input);
  } catch (error) {
    if (!(error instanceof NewerFormatError)) throw error;
    // The original message tells the reader to update, but here it is the server that is behind.
    throw new InputError(
      `The record is from a newer release. This server plays ${rules.id} up to version ` +
        `${rules.version}, in record format 1, and needs an update.`,
    );
  }
}

function jsonIn(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw new InputError('The body must be JSON in UTF-8: { "name": …, "record": … }.');
  }
}

export function rulesOf({ game }: { game?: unknown }): Rules {
  const known = gameNamed(game);
  if (known) return known.rules;
  throw mismatch('record.game', `one of ${games.map(({ rules }) => rules.id).join(', ')}`, game);
}
