import { InputError } from '@games/core';
import { mismatch, readChoice, readInteger, readList, readObject } from '@games/core/kit';
import { CONTESTS, LIMITS, type Contest, type Request } from 'rooms';
import { RoomError } from 'rooms/referee';
import { readName } from '../read-name.ts';

const FIELDS = {
  ready: ['name'],
  unready: [],
  watch: [],
  hurry: [],
  choose: ['contest'],
  play: ['round', 'from', 'moves', 'ticks'],
} as const;
const TYPES = Object.keys(FIELDS) as Request['type'][];
const ANY = Number.MAX_SAFE_INTEGER;

export const readContest = (input: unknown): Contest =>
  readChoice('contest', input, Object.keys(CONTESTS) as Contest[]);

/** Checks a request's form. Throws `InputError`, or `RoomError` for a name. */
export function readRequest(input: unknown): Request {
  const type = readChoice('request.type', Reflect.get(Object(input), 'type'), TYPES);
  const fields = readObject('request', input, ['type', ...FIELDS[type]]);
  if (type === 'choose') return { type, contest: readContest(fields.contest) };
  if (type === 'ready') return { type, name: readMemberName(fields.name) };
  if (type !== 'play') return { type };

  const ticks = readInteger('request.ticks', fields.ticks, 0, ANY);
  let tick = 0;
  return {
    type,
    round: readInteger('request.round', fields.round, 1, ANY),
    from: readInteger('request.from', fields.from, 0, ANY),
    ticks,
    moves: readList('request.moves', fields.moves, LIMITS.movesPerMessage).map((entry) => {
      if (!Array.isArray(entry) || entry.length !== 2) {
        throw mismatch('Each move', 'a pair, [tick, move]', entry);
      }
      tick = readInteger('A move’s tick', entry[0], tick, ticks);
      return [tick, entry[1]];
    }),
  };
}

function readMemberName(input: unknown): string {
  try {
    return readName(input);
  } catch (error) {
    throw error instanceof InputError ? new RoomError('bad-name', error.message) : error;
  }
}
