import { InputError } from '@games/core';
import { readText } from '@games/core/kit';
import { MAX_NAME_LENGTH } from '../limits.ts';

/** The longest emoji has 15 UTF-16 units. More marks than that on one letter are a pile, not a name. */
const UNITS_A_CHARACTER = 16;
/** Controls, halves of a pair, line breaks, and the marks that turn the text after them around. */
const UNFIT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]/gu;

const segmenter = new Intl.Segmenter('en');

/** Counts characters as a reader does, so that a flag or an accented letter is one. */
export function readName(input: unknown): string {
  const name = readText('name', input).trim().normalize();
  if (UNFIT.test(name)) {
    throw new InputError('name must not have line breaks, control characters or direction marks.');
  }
  const isShort =
    name.length <= MAX_NAME_LENGTH * UNITS_A_CHARACTER &&
    [...segmenter.segment(name)].every(
      ({ segment }, index) => index < MAX_NAME_LENGTH && segment.length <= UNITS_A_CHARACTER,
    );
  if (!isShort || name.replace(UNSEEN, '') === '') {
    throw new InputError(`name must be 1 to ${MAX_NAME_LENGTH} characters that can be seen.`);
  }
  return name;
}
