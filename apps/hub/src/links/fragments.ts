// What a link carries is in its fragment, which never reaches a server.
import { InputError, replay, type GameRecord, type Rules } from '@games/core';
import { mismatch, NewerFormatError, readInteger, readObject, readText } from '@games/core/kit';
import { readValue, writeValue, type Key } from '@games/react/storage';
import { MAX_SEED_LENGTH, type Challenge } from '../address.ts';
import { digest } from '../digest.ts';
import { keyGroup } from '../keys.ts';
import { phrase, t } from '../translate.ts';
import { cleanFragment } from './delivered.ts';
import { packRecord, unpackRecord } from './packed-record.ts';
import { altered, forLink, jsonIn, newerFormat, packJson, unpack } from './packing.ts';

const MAX_LENGTH = 200_000;
const KINDS = ['config', 'try', 'race', 'watch', 'replay', 'score', 'rival'] as const;
const UNKNOWN_KIND = phrase(
  'It was changed on its way, or is from a newer release. Reload to get that.',
);

export type Link =
  | { config: object }
  | { challenge: Challenge }
  | { watch: GameRecord }
  /** The name of a replay that this browser holds, or the id of an entry on a leaderboard. */
  | { kind: 'replay' | 'score' | 'rival'; name: string };

async function fragment(kind: (typeof KINDS)[number], packing: Promise<string>): Promise<string> {
  const text = forLink(await packing);
  if (text.length > MAX_LENGTH) throw new InputError(t('This is too much to fit in a link.'));
  return `#${kind}=${text}`;
}

export const configFragment = (config: unknown): Promise<string> =>
  fragment('config', packJson(config));

/** Version 1 is left out, so that releases which know no such field can open the link. */
export const challengeFragment = ({ ghost, version, ...rest }: Challenge): Promise<string> =>
  ghost
    ? fragment('race', packRecord(ghost))
    : fragment('try', packJson({ ...rest, ...(version !== 1 && { version }) }));

export const watchFragment = (record: GameRecord): Promise<string> =>
  fragment('watch', packRecord(record));

/** Returns `undefined` for a fragment of another kind. Throws an `InputError` that names the cause. */
export async function readFragment(hash: string, rules: Rules): Promise<Link | undefined> {
  // Wrapping may have made it longer.
  if (hash.length > 2 * MAX_LENGTH) {
    throw new InputError(
      t('It is longer than the {most} characters that a link may have.', {
        most: String(MAX_LENGTH),
      }),
    );
  }
  const [, typed = '', text] = /^#([a-z]+)(?:=(.*)|\W*$)/is.exec(cleanFragment(hash)) ?? [];
  const name = typed.toLowerCase();
  const isCutName = text === undefined && name !== '';
  const kind = KINDS.find((each) => (isCutName ? each.startsWith(name) : each === name));
  if (!kind) {
    if (/^\d+\.\d+\./.test(text ?? '')) throw new InputError(t(UNKNOWN_KIND));
    return undefined;
  }
  if (kind === 'replay' || kind === 'score' || kind === 'rival') {
    return { kind, name: /^[\w-]*[a-z\d]/i.exec(text ?? '')?.[0] ?? '' };
  }
  if (kind === 'config') return { config: parseConfig(jsonIn(await unpack(text ?? ''))) };
  if (kind === 'try') return { challenge: parseChallenge(jsonIn(await unpack(text ?? '')), rules) };

  const record = await unpackRecord(text ?? '');
  if (kind === 'race') return { challenge: raceChallenge(record, rules) };
  checkRecord(rules, record);
  return { watch: record };
}

/** Throws `InputError` for anything but the record of a finished run. */
export function raceChallenge(record: GameRecord, rules: Rules): Challenge {
  const state = checkRecord(rules, record);
  if (rules.status(state) === 'playing') throw new InputError(t('The run in it is not finished.'));
  const { seed, config, version, assisted } = record;
  const challenge = parseChallenge(
    { seed, config, version, assisted, score: rules.score(state) },
    rules,
  );
  return { ...challenge, ghost: record };
}

function parseConfig(input: unknown): object {
  if (typeof input !== 'object' || input === null) throw altered();
  return input;
}

function parseChallenge(input: unknown, rules: Rules): Challenge {
  // This comes first, since newer rules may have another kind of config.
  const claimed = (input as Partial<Challenge> | null)?.version;
  if (typeof claimed === 'number' && claimed > rules.version) throw newerFormat();
  const fields = ['seed', 'config', 'version', 'score', 'assisted'];
  const { seed, config, version, score, assisted } = readObject('It', input, fields);
  if (score !== undefined && typeof score !== 'number') {
    throw mismatch('Its score', 'a number', score);
  }
  return {
    seed: readText('Its seed', seed, MAX_SEED_LENGTH),
    config: rules.parseConfig(config) as object,
    version:
      version === undefined ? version : readInteger('Its version', version, 1, rules.version),
    score,
    assisted: assisted === true,
  };
}

/** Validates a record from outside by replaying it. Throws an `InputError` that is worded for a player. */
export function checkRecord(rules: Rules, record: unknown): unknown {
  try {
    return replay(rules, record);
  } catch (error) {
    if (error instanceof NewerFormatError) throw newerFormat();
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      t('It holds no game that can be played here. ({cause})', { cause: error.message }),
    );
  }
}

type SeedAndConfig = Partial<Pick<Challenge, 'seed' | 'config'>>;

/** The link that set a score to beat. */
export const challengeKeys = keyGroup('challenge', ({ fragment }: { fragment?: unknown }) => ({
  fragment: readText('fragment', fragment),
}));

export const challengeKey = (
  game: string,
  { seed, config }: SeedAndConfig,
): Key<{ fragment: string }> => challengeKeys.at(digest([game, seed, config]));

/** A save holds neither the score to beat nor the ghost, so the link is stored for `Continue`. */
export function rememberChallenge(game: string, challenge: Challenge, fragment: string): void {
  if (challenge.score !== undefined) writeValue(challengeKey(game, challenge), { fragment });
}

/** The fragment of the link that last set a score to beat in this game. */
export function recallChallenge(game: string, props: SeedAndConfig): string | undefined {
  const fragment = readValue(challengeKey(game, props)).value?.fragment;
  return fragment?.startsWith('#') ? fragment : undefined;
}
