import { InputError, type GameRecord, type Rules } from '@games/core';
import {
  exceededLimit,
  mismatch,
  NewerFormatError,
  parseRecord,
  readObject,
  readText,
} from '@games/core/kit';
import { ApiError } from '../api-error.ts';
import { gameNamed } from '../boards.ts';
import { games } from '../games.ts';

const MAX_NAME_LENGTH = 24;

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

/** The longest emoji has 15 UTF-16 units. A longer character is a letter stacked with marks. */
const MAX_GRAPHEME_LENGTH = 16;
/** Control characters, lone surrogates, line breaks and text direction overrides. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]/gu;

const segmenter = new Intl.Segmenter('en');

/** Counts graphemes, so that a flag or an accented letter is one character. */
function readName(input: unknown): string {
  const name = readText('name', input).trim().normalize();
  if (FORBIDDEN.test(name)) {
    throw new InputError('name must not have line breaks, control characters or direction marks.');
  }
  const isShort =
    name.length <= MAX_NAME_LENGTH * MAX_GRAPHEME_LENGTH &&
    [...segmenter.segment(name)].every(
      ({ segment }, index) => index < MAX_NAME_LENGTH && segment.length <= MAX_GRAPHEME_LENGTH,
    );
  if (!isShort || name.replace(INVISIBLE, '') === '') {
    throw new InputError(`name must be 1 to ${MAX_NAME_LENGTH} characters that can be seen.`);
  }
  return name;
}
