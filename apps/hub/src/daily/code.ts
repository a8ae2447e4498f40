// The code that moves a player's progress to another device. Format 1 has a digit for the format,
// two for the code's length, the data as one number, and four for a check. The data holds the
// streaks, each game's result on their latest days, the count of medals, the stars and the bests.
import { InputError } from '@games/core';
import { addDays } from '../calendar.ts';
import { cleanText } from '../links/delivered.ts';
import { newerFormat } from '../links/packing.ts';
import { t } from '../translate.ts';
import { MARKS, rankOf, type Days } from './days.ts';
import { daysBetween, lengthOf, type Streak } from './streaks.ts';

export interface Progress extends Days {
  /** The stars on each level, by the names in `STAR_LISTS`. */
  stars: Partial<Record<string, number[]>>;
  /** By the names in `BOARDS`. */
  bests: Partial<Record<string, number>>;
  /** How many count towards the games' looks. */
  medals: number;
}

const FORMAT = '1';
const GAMES = ['2048', 'dig', 'bubble-jam', 'emojinos'];
export const STAR_LISTS = ['bubble-jam:adventure', 'emojinos:puzzles'];
const JAM = ['endless', 'timed', ...Array.from({ length: 14 }, (_, at) => `adventure-${at + 1}`)];
/** The levels that version 3 of Bubble Jam changed or added. */
const JAM_WORLDS = Array.from({ length: 21 }, (_, at) => `bubble-jam-adventure-${at + 8}`);

/** A code names a score list by its place here, so add a new one only at the end. */
export const BOARDS = [
  ...['3x3', '4x4', '5x5', '6x6-3-tiles', '7x7-4-tiles', '8x8-5-tiles'].map((at) => `2048-${at}`),
  ...['easy', 'classic', 'hard', 'deep'].map((difficulty) => `dig-${difficulty}-v2`),
  'emojinos-garden-v2',
  ...JAM.map((mode) => `bubble-jam-${mode}-v2`),
  ...JAM.map((mode) => `bubble-jam-${mode}-relaxed-v2`),
  ...['6x6', '7x7', '8x8'].map((size) => `2048-${size}`),
  ...JAM_WORLDS.map((level) => `${level}-v3`),
  ...JAM_WORLDS.map((level) => `${level}-relaxed-v3`),
  'dig-descent',
];

const MOST_STREAKS = 16;
const MOST_DAYS = 31;
const EPOCH = '1970-01-01';
/** The most bits that each kind of number may have. */
export const BITS = { days: 16, list: 7, medals: 16, score: 40 };

/** Crockford's base 32, which has no two signs that look alike. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOK_ALIKE: Partial<Record<string, string>> = { O: '0', I: '1', L: '1', U: 'V' };
const [HEAD_LENGTH, CHECK_LENGTH] = [3, 4];
/** The greatest prime that four digits hold. A wrong digit or a swap always changes the remainder. */
const MODULUS = 1_048_573n;
const MOST_TEXT = 10_000;

/** Packs digits of any bases into one number, the first lowest, so that no bit is wasted. */
class Writer {
  value = 0n;
  #weight = 1n;

  digit(digit: number, base: number): void {
    if (digit < 0 || digit >= base) throw new RangeError(`${digit} is no digit of base ${base}.`);
    this.value += BigInt(digit) * this.#weight;
    this.#weight *= BigInt(base);
  }

  /** Writes how many bits it has, and then those after the first. */
  number(number: number, mostBits: number): void {
    const bits = number === 0 ? 0 : number.toString(2).length;
    this.digit(bits, mostBits + 1);
    if (bits > 0) this.digit(number - 2 ** (bits - 1), 2 ** (bits - 1));
  }
}

class Reader {
  rest: bigint;

  constructor(value: bigint) {
    this.rest = value;
  }

  digit(base: number): number {
    const digit = Number(this.rest % BigInt(base));
    this.rest /= BigInt(base);
    return digit;
  }

  number(mostBits: number): number {
    const bits = this.digit(mostBits + 1);
    return bits === 0 ? 0 : 2 ** (bits - 1) + this.digit(2 ** (bits - 1));
  }
}

/** The days whose results a code holds, the latest first. */
const latestDays = (streaks: Streak[]): string[] =>
  streaks
    .toReversed()
    .flatMap((streak) =>
      Array.from({ length: Math.min(lengthOf(streak), MOST_DAYS) }, (_, back) =>
        addDays(streak.last, -back),
      ),
    )
    .slice(0, MOST_DAYS);

function pack({ streaks: all, results, stars, bests, medals }: Progress): bigint {
  const writer = new Writer();
  const streaks = all.slice(-MOST_STREAKS);
  writer.digit(streaks.length, MOST_STREAKS + 1);
  let previous = EPOCH;
  for (const { first, last } of streaks) {
    writer.number(daysBetween(previous, first), BITS.days);
    writer.number(daysBetween(first, last), BITS.days);
    previous = last;
  }
  for (const day of latestDays(streaks)) {
    for (const game of GAMES) writer.digit(rankOf(results[day]?.[game]), MARKS.length + 1);
  }
  writer.number(medals, BITS.medals);
  for (const list of STAR_LISTS.map((name) => stars[name] ?? [])) {
    writer.number(list.length, BITS.list);
    for (const count of list) writer.digit(count, 4);
  }
  const scores = BOARDS.map((board) => bests[board]);
  for (const score of scores.slice(0, scores.findLastIndex(Boolean) + 1)) {
    // Every score of Bubble Jam ends in a zero.
    const form = !score ? 0 : score % 10 === 0 ? 2 : 1;
    writer.digit(form, 3);
    if (score) writer.number(form === 2 ? score / 10 : score, BITS.score);
  }
  return writer.value;
}

function unpack(value: bigint): Progress {
  const reader = new Reader(value);
  let last = EPOCH;
  const streaks = Array.from({ length: reader.digit(MOST_STREAKS + 1) }, () => {
    const first = addDays(last, reader.number(BITS.days));
    last = addDays(first, reader.number(BITS.days));
    return { first, last };
  });
  const results: Progress['results'] = {};
  for (const day of latestDays(streaks)) {
    for (const game of GAMES) {
      const mark = MARKS[reader.digit(MARKS.length + 1) - 1];
      if (mark) (results[day] ??= {})[game] = { mark };
    }
  }
  const medals = reader.number(BITS.medals);
  const stars: Progress['stars'] = {};
  for (const name of STAR_LISTS) {
    stars[name] = Array.from({ length: reader.number(BITS.list) }, () => reader.digit(4));
  }
  const bests: Progress['bests'] = {};
  for (const board of BOARDS) {
    const form = reader.digit(3);
    if (form > 0) bests[board] = reader.number(BITS.score) * (form === 2 ? 10 : 1);
  }
  // It has the best of a list that this release does not know.
  if (reader.rest > 0n) throw newerFormat();
  return { streaks, results, stars, bests, medals };
}

const toDigits = (value: bigint, length = 1): string =>
  Array.from(value.toString(32).padStart(length, '0'), (at) => DIGITS[parseInt(at, 32)]).join('');

const fromDigits = (digits: string): bigint =>
  Array.from(digits).reduce((sum, digit) => sum * 32n + BigInt(DIGITS.indexOf(digit)), 0n);

/** With its check, a code is a number that leaves 1 when it is divided by the modulus. */
const checkOf = (body: string): string =>
  toDigits(MODULUS + 1n - (fromDigits(body + '0'.repeat(CHECK_LENGTH)) % MODULUS), CHECK_LENGTH);

/** It holds only the latest streaks, and the results of their latest days. */
export function writeCode(progress: Progress): string {
  const data = toDigits(pack(progress));
  const length = toDigits(BigInt(HEAD_LENGTH + data.length + CHECK_LENGTH), HEAD_LENGTH - 1);
  const body = FORMAT + length + data;
  return body + checkOf(body);
}

const digitsIn = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/[OILU]/g, (letter) => LOOK_ALIKE[letter] ?? '');

const statedLength = (digits: string): number => Number(fromDigits(digits.slice(1, HEAD_LENGTH)));

/** The code that some digits begin with, if its length and its check are right. */
function codeAtStart(digits: string): string | undefined {
  const code = digits.slice(0, statedLength(digits));
  const isWhole = code.length === statedLength(digits) && code.length > HEAD_LENGTH + CHECK_LENGTH;
  return isWhole && fromDigits(code) % MODULUS === 1n ? code : undefined;
}

/**
 * Finds a code in a link, or in text that was typed or pasted. Throws an `InputError` that names
 * the cause.
 */
export function readCode(input: string): Progress {
  if (input.length > MOST_TEXT)
    throw new InputError(t('That is too much text. Paste only the code.'));
  const text = cleanText(input.normalize('NFKC'));
  const digits = digitsIn(text);
  for (const { index } of digits.matchAll(new RegExp(FORMAT, 'g'))) {
    const code = codeAtStart(digits.slice(index));
    if (code) return unpack(fromDigits(code.slice(HEAD_LENGTH, -CHECK_LENGTH)));
  }

  const given = digitsIn(text.slice(text.indexOf('#') + 1));
  if (codeAtStart(given)) throw newerFormat();
  if (!given.startsWith(FORMAT)) {
    throw new InputError(
      t('There is no whole code in it. A code begins with {sign}.', { sign: FORMAT }),
    );
  }
  const length = statedLength(given);
  if (given.length < Math.max(length, HEAD_LENGTH)) {
    throw new InputError(
      given.length < HEAD_LENGTH
        ? t('Some characters are missing. Copy the whole of it again.')
        : t(
            'Some characters are missing: it has {count} of {length}. Copy the whole of it again.',
            { count: given.length, length },
          ),
    );
  }
  throw new InputError(t('A character in it is wrong. Check it, or copy it again.'));
}
