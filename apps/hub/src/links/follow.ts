import { InputError, type GameRecord, type Rules } from '@games/core';
import type { Address } from '../address.ts';
import { readEntry } from '../history/entries.ts';
import { fetchEntry } from '../scores/api.ts';
import { rememberChallenge } from './challenges.ts';
import { checkRecord } from './check-record.ts';
import { raceAgainst, readFragment, type Deal } from './fragments.ts';
import { unpackRecord } from './packed-record.ts';

const OPENED = 'file';
const OPENED_KEY = 'game-hub:opened-file';

/** Hands a packed record to its game's page, in this tab. Gives the fragment that shows it. */
export function handOver(packed: string): string {
  try {
    sessionStorage.setItem(OPENED_KEY, packed);
  } catch {
    throw new InputError('This browser’s storage is switched off, or has no room for it.');
  }
  return `#replay=${OPENED}`;
}

/** What a game page's fragment asks for. Throws an `InputError` that tells the cause. */
export async function follow(hash: string, rules: Rules): Promise<Address> {
  function dealt(deal: Deal): Address {
    rememberChallenge(rules.id, deal, hash);
    return { deal, seed: deal.seed, config: deal.config };
  }

  const linked = await readFragment(hash, rules);
  if (!linked || 'config' in linked) return { ...linked };
  if ('deal' in linked) return dealt(linked.deal);
  if ('watch' in linked) return { replay: { record: linked.watch, isOwn: false } };

  const { kind, name } = linked;
  if (kind === 'replay')
    return { replay: { record: await kept(name, rules), isOwn: name !== OPENED } };
  const { record, name: player } = await fetchEntry(name);
  if (kind === 'rival') return dealt({ ...raceAgainst(record, rules), rival: player });
  checkRecord(rules, record);
  return { replay: { record, isOwn: false, player } };
}

async function kept(name: string, rules: Rules): Promise<GameRecord> {
  const packed = name === OPENED ? sessionStorage.getItem(OPENED_KEY) : readEntry(name)?.replay;
  if (!packed) {
    throw new InputError(
      'This browser does not hold that replay. To send a game to someone else, use Share.',
    );
  }
  const record = await unpackRecord(packed);
  checkRecord(rules, record);
  return record;
}
