import { InputError, type GameRecord, type Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { getItem, setItem } from '@games/react/storage';
import { dayOfSeed } from 'dailies';
import type { Address, Challenge } from '../address.ts';
import { getGame } from '../game-list.ts';
import { playOn } from '../game/play-on.ts';
import { hubKey } from '../keys.ts';
import { t } from '../translate.ts';
import {
  checkRecord,
  raceChallenge,
  readFragment,
  recallChallenge,
  rememberChallenge,
} from './fragments.ts';
import { unpackRecord } from './packed-record.ts';

/** The name in `#replay=` for a file that the History page has opened. */
const OPENED_FILE = 'file';
/** In sessionStorage: that file's packed record, as plain text. */
const OPENED_FILE_PATH = hubKey('opened-file').path;

/** Resolves a game page's fragment. A link that cannot be opened has its cause in `problem`. */
export async function openLink(gameId: string, hash: string, query: Address): Promise<Address> {
  const rules = await getGame(gameId).loadRules();
  try {
    // After `New game`, the query has the seed in play.
    const address = { ...(await resolve(hash, rules)), ...query };
    const { replay, saveAs } = address;
    if (!replay && dayOfSeed(address.seed ?? '')) {
      return await (await import('../daily/open-daily.tsx')).withDaily(gameId, address);
    }
    return replay?.isOwn && saveAs ? await playOn(replay.record, saveAs) : address;
  } catch (error) {
    // A chunk that fails to load does not mean that the link is bad.
    if (error instanceof TypeError) throw error;
    return { problem: (error as Error).message };
  }
}

async function resolve(hash: string, rules: Rules): Promise<Address> {
  function accept(challenge: Challenge): Address {
    const isNew = recallChallenge(rules.id, challenge) !== hash;
    rememberChallenge(rules.id, challenge, hash);
    const { seed, config } = challenge;
    return { challenge, seed, config, prepare: startChallenge.bind(null, challenge, isNew) };
  }

  const link = await readFragment(hash, rules);
  if (!link || 'config' in link) return { ...link };
  if ('challenge' in link) return accept(link.challenge);
  if ('watch' in link) return { replay: { record: link.watch, isOwn: false } };

  const { kind, name } = link;
  if (kind === 'replay')
    return { replay: { record: await readReplay(name, rules), isOwn: name !== OPENED_FILE } };
  const { fetchEntry } = await import('../scores/api.ts');
  const { record, name: player } = await fetchEntry(name);
  if (kind === 'rival') return accept({ ...raceChallenge(record, rules), rival: player });
  checkRecord(rules, record);
  return { replay: { record, isOwn: false, player } };
}

/**
 * The game has opened on the save for this seed and config, or else on the latest rules.
 *
 * @param isNew A finished save is then of another challenge, and is no result of this one.
 */
function startChallenge(challenge: Challenge, isNew: boolean, actor: GameActor): void {
  const { seed, config, version = 1, ghost } = challenge;
  const snapshot = actor.getSnapshot();
  const { record } = snapshot.context;
  if (record.seed === seed && record.version !== version) {
    // After `restart`, `Undo` brings back the game that was saved here.
    actor.send({ type: record.moves.length > 0 ? 'restart' : 'load', seed, config, version });
  } else if (ghost && isNew && snapshot.matches('game-over')) {
    actor.send({ type: 'restart', seed: record.seed });
  }
}

/** Stores a packed record for its game's page, in this tab. Returns the fragment that shows it. */
export function stashReplay(packed: string): string {
  if (!setItem(OPENED_FILE_PATH, packed, 'sessionStorage')) {
    throw new InputError(t('This browser’s storage is switched off, or has no room for it.'));
  }
  return `#replay=${OPENED_FILE}`;
}

async function readReplay(name: string, rules: Rules): Promise<GameRecord> {
  const packed =
    name === OPENED_FILE
      ? getItem(OPENED_FILE_PATH, 'sessionStorage')
      : await (await import('../history/read.ts')).readReplay(name);
  if (!packed) {
    throw new InputError(
      t('This browser does not hold that replay. To send a game to someone else, use Share.'),
    );
  }
  const record = await unpackRecord(packed);
  checkRecord(rules, record);
  return record;
}
