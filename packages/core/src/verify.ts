import { InputError, quote, readInteger, readObject, readText, within } from './read.ts';
import { parseRecord, playThrough, type GameRecord } from './record.ts';
import type { Rules, Status } from './rules.ts';

/** Seventeen hours at four moves a second, and more than a 4×4 board of 2048 can take. */
const MAX_MOVES = 250_000;
/** Four hours. */
const MAX_TICKS = 864_000;
const MAX_SEED_LENGTH = 1000;
const DEFAULT_DEADLINE = 20_000;

// Browsers and Node both have it, and this package is compiled with the types of neither.
declare const performance: { now(): number };

/** The game that was dealt. Whatever is left out, the player was free to choose. */
export interface VerifyOptions<Config = unknown> {
  seed?: string;
  /** `{}` demands the defaults. */
  config?: Partial<Config>;
  /** Of the rules. */
  version?: number;
  /** The most milliseconds that the replay may take. Default: 20,000. */
  deadline?: number;
}

interface End {
  score: number;
  status: Exclude<Status, 'playing'>;
}

interface Accepted<State, Move, Config> extends End {
  ok: true;
  state: State;
  /** A checked copy, with its config in full. */
  record: GameRecord<Move, Config>;
  /** Differs from the last end only if a won game was played on. */
  firstEnd: End & { moves: number };
  code?: undefined;
  error?: undefined;
  move?: undefined;
}

interface Refused {
  ok: false;
  code:
    | 'malformed'
    | 'too-large'
    | 'wrong-seed'
    | 'wrong-config'
    | 'wrong-version'
    | 'assisted'
    | 'illegal-move'
    | 'unfinished'
    | 'fault';
  /** The cause, in English. */
  error: string;
  /** With `illegal-move`: its number, from 1. */
  move?: number;
  /** With `unfinished`. */
  score?: number;
  status?: 'playing';
  /** With `fault`: what the rules threw. */
  cause?: unknown;
}

export type Verdict<State = unknown, Move = unknown, Config = unknown> =
  Accepted<State, Move, Config> | Refused;

const refuse = (code: Refused['code'], error: string): Refused => ({ ok: false, code, error });

class DeadlineError extends Error {}

/**
 * Checks that a record from an untrusted client is a finished, unassisted game of legal moves, and
 * the one that was dealt. A lost game passes too, so read `status`. It never throws.
 */
export function verify<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  record: unknown,
  options: VerifyOptions<NoInfer<Config>> = {},
): Verdict<State, Move, Config> {
  try {
    const { deadline, ...dealt } = readOptions(rules, options);
    const excess = exceededLimit(record);
    if (excess) return refuse('too-large', excess);
    const parsed = parseRecord(rules, record);
    return checkTerms(parsed, dealt) ?? play(withDeadline(rules, deadline), parsed);
  } catch (error) {
    if (error instanceof InputError) return refuse('malformed', error.message);
    if (error instanceof DeadlineError) return refuse('too-large', error.message);
    return { ...refuse('fault', 'The record could not be checked.'), cause: error };
  }
}

/** Says which of `verify`'s limits a record is past, if any. It reads no move. */
export function exceededLimit(record: unknown): string | undefined {
  const { moves, ticks, seed } = Object(record) as Partial<Record<keyof GameRecord, unknown>>;
  const sizes = [
    ['moves', Array.isArray(moves) ? moves.length : 0, MAX_MOVES],
    ['ticks', typeof ticks === 'number' ? ticks : 0, MAX_TICKS],
    ['characters in its seed', typeof seed === 'string' ? seed.length : 0, MAX_SEED_LENGTH],
  ] as const;
  const [what, size, most] = sizes.find(([, size, most]) => size > most) ?? [];
  return what && `The record has ${size} ${what}. The limit is ${most}.`;
}

type Terms = Partial<Pick<GameRecord, 'seed' | 'config' | 'version'>>;

function readOptions(rules: Rules, options: unknown): Terms & { deadline: number } {
  const fields = readObject('options', options, ['seed', 'config', 'version', 'deadline']);
  const { seed, config, version, deadline = DEFAULT_DEADLINE } = fields;
  return within('options', () => ({
    ...(seed !== undefined && { seed: readText('seed', seed) }),
    ...(config !== undefined && { config: rules.parseConfig(config) }),
    ...(version !== undefined && { version: readInteger('version', version, 1, rules.version) }),
    deadline: readInteger('deadline', deadline, 1, Number.MAX_SAFE_INTEGER),
  }));
}

function checkTerms(record: GameRecord, dealt: Terms): Refused | undefined {
  const { seed = record.seed, config = record.config, version = record.version } = dealt;
  if (record.seed !== seed) {
    return refuse('wrong-seed', `The seed ${quote(record.seed)} is not the one that was dealt.`);
  }
  if (JSON.stringify(record.config) !== JSON.stringify(config)) {
    return refuse('wrong-config', 'The config is not the one that was dealt.');
  }
  if (record.version !== version) {
    return refuse('wrong-version', `The rules are version ${record.version}, not ${version}.`);
  }
  return record.assisted
    ? refuse('assisted', 'The game is assisted: an undo, a hint or a bot helped.')
    : undefined;
}

function play<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  record: GameRecord<Move, Config>,
): Verdict<State, Move, Config> {
  let played = 0;
  let firstEnd: Accepted<State, Move, Config>['firstEnd'] | undefined;
  try {
    const state = playThrough(rules, record, {
      visit(reached, moves) {
        played = moves;
        const status = rules.status(reached);
        if (status !== 'playing') firstEnd ??= { status, score: rules.score(reached), moves };
      },
    });
    const [status, score] = [rules.status(state), rules.score(state)];
    if (status === 'playing') {
      const error = 'The game is not finished. Play it to its end.';
      return { ...refuse('unfinished', error), status, score };
    }
    firstEnd ??= { status, score, moves: played };
    return { ok: true, status, score, state, record, firstEnd };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...refuse('illegal-move', error.message), move: played + 1 };
  }
}

/** The time is checked before each step, so one long step can overrun it. */
function withDeadline<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  deadline: number,
): Rules<State, Move, Config> {
  const end = performance.now() + deadline;
  function inTime(state: State): State {
    if (performance.now() <= end) return state;
    throw new DeadlineError(`The replay takes longer than the ${deadline} ms allowed.`);
  }
  const tick = rules.tick?.bind(rules);
  return {
    ...rules,
    play: (state, move) => rules.play(inTime(state), move),
    tick: tick && ((state) => tick(inTime(state))),
  };
}
