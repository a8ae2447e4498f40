import {
  InputError,
  mismatch,
  quote,
  readInteger,
  readList,
  readObject,
  readText,
  within,
} from './read.ts';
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

/** Input that may be valid, but that only a later release can read. */
export class NewerFormatError extends InputError {}

export const MAX_MOVES = 1_000_000;
export const MAX_TICKS = 24 * 60 * 60 * 60;
const FIELDS = ['format', 'game', 'version', 'config', 'seed', 'moves', 'ticks', 'assisted'];

/**
 * Returns a version field, from 1 up to `latest`. Call it before reading any other field, since a
 * later version may have others.
 */
export function checkVersion(field: string, input: unknown, key: string, latest: number): number {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw mismatch(field, 'an object', input);
  }
  const version: unknown = Reflect.get(input, key);
  if (typeof version === 'number' && version > latest) {
    throw new NewerFormatError(
      `${field}.${key} is ${version}, from a newer release. This one reads ${latest}: update to open it.`,
    );
  }
  return readInteger(`${field}.${key}`, version, 1, latest);
}

/**
 * Checks a record's form and returns a copy of it. Whether its moves are legal is for `replay`.
 *
 * @param known A checked record. If it is of the same game, the copy shares the moves that both
 *   begin with, which are not checked again.
 */
export function parseRecord<Move, Config>(
  rules: Rules<unknown, Move, Config>,
  input: unknown,
  known?: GameRecord<Move>,
): GameRecord<Move, Config> {
  checkVersion('record', input, 'format', 1);
  const fields = readObject('record', input, FIELDS);
  if (fields.game !== rules.id) throw mismatch('record.game', quote(rules.id), fields.game);
  const version = checkVersion('record', input, 'version', rules.version);
  if (fields.config === undefined) throw mismatch('record.config', 'an object', undefined);
  if (fields.assisted !== undefined && fields.assisted !== true) {
    throw mismatch('record.assisted', 'true or left out', fields.assisted);
  }
  const ticks = readInteger('record.ticks', fields.ticks, 0, rules.tick ? MAX_TICKS : 0);
  const config = within('record', () => rules.parseConfig(fields.config));
  const seed = readText('record.seed', fields.seed);
  const isKnown =
    known && isEqual([known.version, known.config, known.seed], [version, config, seed]);
  return {
    format: 1,
    game: rules.id,
    version,
    config,
    seed,
    moves: parseMoves(rules, fields.moves, ticks, isKnown ? known.moves : []),
    ticks,
    ...(fields.assisted && { assisted: true }),
  };
}

const isEqual = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

function parseMoves<Move>(
  rules: Rules<unknown, Move>,
  input: unknown,
  ticks: number,
  known: [number, Move][],
): [number, Move][] {
  const entries = readList('record.moves', input, MAX_MOVES);
  const firstOther = known.findIndex(([tick, move], index) => {
    const entry = entries[index];
    const isPair = Array.isArray(entry) && entry.length === 2;
    return !isPair || entry[0] !== tick || tick > ticks || !isEqual(entry[1], move);
  });
  const shared = firstOther < 0 ? known : known.slice(0, firstOther);
  let tick = shared.at(-1)?.[0] ?? 0;
  const rest = entries.slice(shared.length).map((entry, index) =>
    within(`Move ${shared.length + index + 1} of the record`, (): [number, Move] => {
      if (!Array.isArray(entry) || entry.length !== 2) {
        throw mismatch('it', 'a pair, [tick, move]', entry);
      }
      tick = readInteger('its tick', entry[0], tick, ticks);
      return [tick, rules.parseMove(entry[1])];
    }),
  );
  return shared.concat(rest);
}

/** Checks a record and plays it to its end. Throws `InputError` at the first thing wrong. */
export function replay<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  record: unknown,
): State {
  return playThrough(rules, parseRecord(rules, record));
}

/** The state after that many moves: at `ticks`, or else straight after the last of them. */
export interface Position<State> {
  state: State;
  moves: number;
  ticks?: number;
}

interface Playing<State> {
  /** Is called with the state at the start and after each move. */
  visit?: (state: State, movesPlayed: number) => void;
  from?: Position<State>;
}

/** Plays a parsed record to its end. */
export function playThrough<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  record: GameRecord<Move, Config>,
  {
    visit,
    from = { state: rules.start(record.config, record.seed, record.version), moves: 0 },
  }: Playing<State> = {},
): State {
  let { state, moves: played } = from;
  let now = from.ticks ?? record.moves[played - 1]?.[0] ?? 0;
  const tickUntil = (tick: number): void => {
    for (; rules.tick && now < tick; now++) state = rules.tick(state).state;
  };

  visit?.(state, played);
  for (const [tick, move] of record.moves.slice(played)) {
    tickUntil(tick);
    state = playLegal(rules, state, move, played++);
    visit?.(state, played);
  }
  tickUntil(record.ticks);
  return state;
}

/** Plays the move at `index` of a record, which must be legal. */
export function playLegal<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  move: Move,
  index: number,
): State {
  const step = rules.play(state, move);
  if (step) return step.state;
  const status = rules.status(state);
  const when = status === 'playing' ? 'in that position' : `once the game is ${status}`;
  throw new InputError(
    `Move ${index + 1} of the record, ${JSON.stringify(move)}, is not legal ${when}.`,
  );
}
