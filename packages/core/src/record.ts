import { InputError, mismatch, quote, within } from './input-error.ts';
import { readInteger, readList, readObject, readText } from './read.ts';
import type { Rules } from './rules.ts';

/** All there is to know about one game: its save file, its undo history and its proof. */
export interface GameRecord<Move = unknown, Config = unknown> {
  format: 1;
  game: string;
  version: number;
  config: Config;
  seed: string;
  /** Each move was played after that many ticks: always 0 in a game with no clock. */
  moves: [tick: number, move: Move][];
  /** The ticks run in all. */
  ticks: number;
  /** An undo, a hint, a bot or the inspector helped. */
  assisted?: true;
}

/** Input that may be sound, but that only a later release can read. */
export class NewerFormatError extends InputError {}

export const MAX_MOVES = 1_000_000;
export const MAX_TICKS = 24 * 60 * 60 * 60;
const FIELDS = ['format', 'game', 'version', 'config', 'seed', 'moves', 'ticks', 'assisted'];

/** Checks a version field before anything else, since a later version may have other fields. */
export function checkVersion(field: string, input: unknown, key: string, known: number): void {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw mismatch(field, 'an object', input);
  }
  const version: unknown = Reflect.get(input, key);
  if (typeof version === 'number' && version > known) {
    throw new NewerFormatError(
      `${field}.${key} is ${version}, from a newer release. This one reads ${known}: update to open it.`,
    );
  }
  if (version !== known) throw mismatch(`${field}.${key}`, `${known}`, version);
}

/** Checks a record's form and gives a copy of it. Whether its moves are legal is for `replay`. */
export function parseRecord<Move, Config>(
  rules: Rules<unknown, Move, Config>,
  input: unknown,
): GameRecord<Move, Config> {
  checkVersion('record', input, 'format', 1);
  const fields = readObject('record', input, FIELDS);
  if (fields.game !== rules.id) throw mismatch('record.game', quote(rules.id), fields.game);
  checkVersion('record', input, 'version', rules.version);
  if (fields.config === undefined) throw mismatch('record.config', 'an object', undefined);
  if (fields.assisted !== undefined && fields.assisted !== true) {
    throw mismatch('record.assisted', 'true or left out', fields.assisted);
  }
  const ticks = readInteger('record.ticks', fields.ticks, 0, rules.tick ? MAX_TICKS : 0);
  return {
    format: 1,
    game: rules.id,
    version: rules.version,
    config: within('record', () => rules.parseConfig(fields.config)),
    seed: readText('record.seed', fields.seed),
    moves: parseMoves(rules, fields.moves, ticks),
    ticks,
    ...(fields.assisted && { assisted: true }),
  };
}

function parseMoves<Move>(
  rules: Rules<unknown, Move>,
  input: unknown,
  ticks: number,
): [number, Move][] {
  let tick = 0;
  return readList('record.moves', input, MAX_MOVES).map((entry, index) =>
    within(`Move ${index + 1} of the record`, () => {
      if (!Array.isArray(entry) || entry.length !== 2) {
        throw mismatch('it', 'a pair, [tick, move]', entry);
      }
      tick = readInteger('its tick', entry[0], tick, ticks);
      return [tick, rules.parseMove(entry[1])];
    }),
  );
}
