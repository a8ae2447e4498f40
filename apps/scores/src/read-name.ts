import { InputError } from '@games/core';
import { readText } from '@games/core/kit';

const MAX_NAME_LENGTH = 24;
/** The longest emoji has 15 UTF-16 units. A longer character is a letter stacked with marks. */
const MAX_GRAPHEME_LENGTH = 16;
/** Control characters, lone surrogates, line breaks and text direction overrides. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]/gu;

const segmenter = new Intl.Segmenter('en');

/** A player's name. It counts graphemes, so that a flag is one character. Throws `InputError`. */
export function readName(input: unknown): string {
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
