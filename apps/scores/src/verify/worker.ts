import { verify, type GameRecord, type Rules, type Verdict } from '@games/core';
import { dayOfSeed } from 'dailies';
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { ApiError, type ErrorBody } from '../api-error.ts';
import { boardOf, dailyOf, dateOf, gameNamed, openDays, type Board } from '../boards.ts';
import { readPost, rulesOf } from './read-post.ts';

/** A post that has the right shape, and has not been replayed. */
export interface ParsedPost {
  name: string;
  /** The record's JSON, as the server writes it. Text passes between threads faster than objects. */
  json: string;
  /** A hash of that. */
  digest: string;
  /** The record's moves and ticks together. */
  steps: number;
}

export interface ReplayTask {
  json: string;
  /** When it was posted, in milliseconds since 1970. */
  now: number;
  /** The most milliseconds that its replay may take. */
  deadline: number;
}

/** A score that a replay has confirmed. */
export interface VerifiedScore {
  /** The same for one game however its JSON is written, and also if it is continued after a win. */
  id: string;
  board: Board;
  score: number;
  /** The record's JSON, deflated and in base64. */
  record: string;
}

export type Result<Value> = { value: Value } | { failed: ErrorBody };

/** The entry points of a worker thread. */
export const parse = (body: Uint8Array): Promise<Result<ParsedPost>> =>
  resultOf(() => parsePost(body));
export const replay = (task: ReplayTask): Promise<Result<VerifiedScore>> =>
  resultOf(() => rank(task));

async function resultOf<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    // An error loses its class and its fields on the way out of a worker.
    if (error instanceof ApiError) return { failed: error.body };
    throw error;
  }
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

function parsePost(body: Uint8Array): ParsedPost {
  const { name, record } = readPost(body);
  const json = JSON.stringify(record);
  return { name, json, digest: hashOf(json), steps: record.moves.length + record.ticks };
}

/** Throws `ApiError` for anything but a finished, unassisted game that is ranked. */
async function rank({ json, now, deadline }: ReplayTask): Promise<VerifiedScore> {
  const record = JSON.parse(json) as GameRecord;
  const rules = rulesOf(record);
  const board = await boardOf(rules, record, now);
  if (!board) throw new ApiError('unranked', whyUnranked(rules, record, now));

  // A ranked game has no long step, so the deadline holds.
  const verdict = verify(rules, record, { deadline });
  if (!verdict.ok) throw errorOf(verdict);
  const daily = await dailyOf(record, now);
  const score = daily ? daily.resultOf(verdict.state, record) : verdict.score;
  if (score === undefined) throw new ApiError('unranked', 'The puzzle is not solved.');
  const id = idOf(record, verdict.firstEnd);
  return { id, board, score, record: deflateSync(json).toString('base64') };
}

function errorOf({ code, error, move, cause }: Verdict & { ok: false }): Error {
  switch (code) {
    case 'fault':
      return new Error(error, { cause });
    case 'assisted':
    case 'wrong-seed':
    case 'wrong-config':
    case 'wrong-version':
      return new ApiError('unranked', error);
    default:
      return new ApiError(code, error, { move });
  }
}

function whyUnranked(rules: Rules, { config, seed }: GameRecord, now: number): string {
  const twistDay = dayOfSeed(seed);
  if (twistDay && !rules.ranking(config)) {
    return openDays(now).includes(twistDay)
      ? `This is not the challenge of ${twistDay}. Its board has the config.`
      : `The board of ${twistDay} is not open.`;
  }
  const { boards = {} } = gameNamed(rules.id) ?? {};
  const boardOfConfig = (input: object): unknown => rules.ranking(rules.parseConfig(input))?.board;
  const hasDefaultBoard = Object.values(boards).map(boardOfConfig).includes(boardOfConfig({}));
  if (rules.ranking(config) && !hasDefaultBoard) {
    const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
    const closed = day && !openDays(now).includes(day) ? `The board of ${day} is not open. ` : '';
    const others = Object.keys(boards)
      .map((name) => ` So is ${name}, on any seed.`)
      .join('');
    return `${closed}Only the daily challenge of ${rules.id} is ranked: its default config, on the seed daily-${dateOf(now)}.${others}`;
  }
  return 'This config is not ranked. A custom board, goal, rule set or ammunition never is.';
}

/** Leaves out the ticks before the first move and after the last, which could disguise a copy. */
function idOf(
  { game, version, config, seed, moves }: GameRecord,
  end: { moves: number; score: number },
): string {
  const start = moves[0]?.[0] ?? 0;
  const timedMoves = moves.slice(0, end.moves).map(([tick, move]) => [tick - start, move]);
  const text = JSON.stringify([game, version, config, seed, timedMoves, end.score]);
  return hashOf(text).slice(0, 24);
}
