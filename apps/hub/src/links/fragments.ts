// What a link carries is in its fragment, which never reaches a server.
import { InputError, type GameRecord, type Rules } from '@games/core';
import { mismatch, readObject, readText } from '@games/core/kit';
import { MAX_SEED_LENGTH } from '../address.ts';
import { checkRecord } from './check-record.ts';
import { packRecord, unpackRecord } from './packed-record.ts';
import { altered, jsonIn, packJson, unpack } from './packing.ts';

const MAX_LENGTH = 200_000;
const KINDS = ['config', 'try', 'race', 'watch', 'replay', 'score', 'rival'] as const;
/** What mail and chat apps put into a long link: breaks, spaces, soft hyphens and quote marks. */
const WRAPPING = /%(?:09|0A|0D|20|3E|C2%A[0D]|E2%80%(?:8B|A8|A9|AF))|[\s>\u00ad\u200b]/gi;

/** A game to start, and perhaps a score to beat in it. */
export interface Deal {
  seed: string;
  config: object;
  score?: number;
  assisted?: boolean;
  /** The run that made the score, in a game that can show it beside the player's. */
  ghost?: GameRecord;
  /** Who made the score, if it is from a leaderboard. */
  rival?: string;
}

export type Linked =
  | { config: object }
  | { deal: Deal }
  | { watch: GameRecord }
  /** The name of a replay that this browser holds, or the id of an entry on a leaderboard. */
  | { kind: 'replay' | 'score' | 'rival'; name: string };

async function fragment(kind: (typeof KINDS)[number], packing: Promise<string>): Promise<string> {
  const text = await packing;
  if (text.length > MAX_LENGTH) throw new InputError('This is too much to fit in a link.');
  return `#${kind}=${text}`;
}

export const configFragment = (config: unknown): Promise<string> =>
  fragment('config', packJson(config));

export const dealFragment = ({ ghost, ...deal }: Deal): Promise<string> =>
  ghost ? fragment('race', packRecord(ghost)) : fragment('try', packJson(deal));

export const watchFragment = (record: GameRecord): Promise<string> =>
  fragment('watch', packRecord(record));

/** Gives nothing for a fragment of another kind. Throws an `InputError` that tells the cause. */
export async function readFragment(hash: string, rules: Rules): Promise<Linked | undefined> {
  // Wrapping may have made it longer.
  if (hash.length > 2 * MAX_LENGTH) {
    throw new InputError(`It is longer than the ${MAX_LENGTH} characters that a link may have.`);
  }
  const [, typed = '', text] =
    /^#([a-z]+)(?:(?:=|%3D)(.*)|\W*$)/is.exec(hash.replace(WRAPPING, '')) ?? [];
  const name = typed.toLowerCase();
  const isCutName = text === undefined && name !== '';
  const kind = KINDS.find((each) => (isCutName ? each.startsWith(name) : each === name));
  if (!kind) {
    if (/^\d+\.\d+\./.test(text ?? '')) throw new InputError(UNKNOWN_KIND);
    return undefined;
  }
  if (kind === 'replay' || kind === 'score' || kind === 'rival') {
    return { kind, name: /^[\w-]*/.exec(text ?? '')?.[0] ?? '' };
  }
  if (kind === 'config') return { config: configIn(jsonIn(await unpack(text ?? ''))) };
  if (kind === 'try') return { deal: dealIn(jsonIn(await unpack(text ?? '')), rules) };

  const record = await unpackRecord(text ?? '');
  if (kind === 'race') return { deal: raceAgainst(record, rules) };
  checkRecord(rules, record);
  return { watch: record };
}

/** Throws `InputError` for anything but the record of a finished run. */
export function raceAgainst(record: GameRecord, rules: Rules): Deal {
  const state = checkRecord(rules, record);
  if (rules.status(state) === 'playing') throw new InputError('The run in it is not finished.');
  const { seed, config, assisted } = record;
  const deal = dealIn({ seed, config, assisted, score: rules.score(state) }, rules);
  return { ...deal, ghost: record };
}

const UNKNOWN_KIND = 'It was changed on its way, or is from a newer release. Reload to get that.';

function configIn(input: unknown): object {
  if (typeof input !== 'object' || input === null) throw altered();
  return input;
}

function dealIn(input: unknown, rules: Rules): Deal {
  const { seed, config, score, assisted } = readObject('It', input, [
    'seed',
    'config',
    'score',
    'assisted',
  ]);
  if (score !== undefined && typeof score !== 'number') {
    throw mismatch('Its score', 'a number', score);
  }
  return {
    seed: readText('Its seed', seed, MAX_SEED_LENGTH),
    config: rules.parseConfig(config) as object,
    score,
    assisted: assisted === true,
  };
}
