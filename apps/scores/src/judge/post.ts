import { InputError, type GameRecord, type Rules } from '@games/core';
import { mismatch, parseRecord, readObject } from '@games/core/kit';
import { gameNamed, games } from '../games.ts';
import { MAX_MOVES, MAX_SEED_LENGTH, MAX_TICKS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { readName } from './name.ts';

export interface Post {
  name: string;
  rules: Rules;
  record: GameRecord;
}

/** Checks the form and the limits of a post, and plays nothing. Throws `Refusal`. */
export function readPost(body: Uint8Array): Post {
  try {
    const { name, record } = readObject('The body', jsonIn(body), ['name', 'record']);
    if (!(record instanceof Object)) throw mismatch('record', 'an object', record);
    checkLimits(record);
    const rules = rulesOf(record);
    return { name: readName(name), rules, record: parseRecord(rules, record) };
  } catch (error) {
    throw error instanceof InputError ? new Refusal('malformed', error.message) : error;
  }
}

function jsonIn(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw new InputError('The body must be JSON in UTF-8: { "name": …, "record": … }.');
  }
}

function checkLimits({ moves, ticks, seed }: Partial<Record<keyof GameRecord, unknown>>): void {
  const sizes = [
    ['moves', Array.isArray(moves) ? moves.length : 0, MAX_MOVES],
    ['ticks', typeof ticks === 'number' ? ticks : 0, MAX_TICKS],
    ['characters in its seed', typeof seed === 'string' ? seed.length : 0, MAX_SEED_LENGTH],
  ] as const;
  for (const [what, size, most] of sizes) {
    if (size > most) {
      throw new Refusal('too-large', `The record has ${size} ${what}. The limit is ${most}.`);
    }
  }
}

function rulesOf({ game }: { game?: unknown }): Rules {
  const known = gameNamed(game);
  if (known) return known.rules;
  throw mismatch('record.game', `one of ${games.map(({ rules }) => rules.id).join(', ')}`, game);
}
