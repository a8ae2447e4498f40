import type { GameRecord } from '@games/core';
import type { GameEntry } from './games/entry.ts';
import type { Deal } from './links/fragments.ts';

export const MAX_SEED_LENGTH = 1000;

/** What a game page's address asks for. */
export interface Address {
  seed?: string;
  config?: object;
  /** Names the save of a game that was played on from a replay. */
  saveAs?: string;
  deal?: Deal;
  /** A game to watch, whether it is the player's, and whose it is on a leaderboard. */
  replay?: { record: GameRecord; isOwn: boolean; player?: string };
  /** A game to play on from. It comes from the replay viewer, and is in no address. */
  from?: GameRecord;
  /** Why the address cannot be followed. */
  problem?: string;
}

export async function readAddress(
  { search, hash }: Pick<URL, 'search' | 'hash'>,
  game: GameEntry,
): Promise<Address> {
  const saveAs = new URLSearchParams(search).get('as')?.replace(/\W/g, '');
  const address = { ...readSeed(search), ...(saveAs && { saveAs }) };
  if (address.problem !== undefined || !hash) return address;
  const [{ follow }, rules] = await Promise.all([import('./links/follow.ts'), game.loadRules()]);
  try {
    // After `New game`, the query names the seed in play.
    return { ...(await follow(hash, rules)), ...address };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** The address of this page, opened on a config. */
export async function linkTo(config: unknown): Promise<string> {
  const { configFragment } = await import('./links/fragments.ts');
  return location.origin + location.pathname + (await configFragment(config));
}

/** Other parameters are passed over, since sites add their own to the links that people share. */
function readSeed(search: string): Address {
  const [seed, ...others] = new Set(new URLSearchParams(search).getAll('seed'));
  if (seed === undefined) return {};
  if (others.length > 0) return { problem: 'The address has more than one seed. Keep just one.' };
  if (seed === '')
    return { problem: 'The seed in the address is empty. Put any text after “seed=”.' };
  if (seed.length > MAX_SEED_LENGTH) {
    return {
      problem: `The seed in the address has ${seed.length} characters. The limit is ${MAX_SEED_LENGTH}.`,
    };
  }
  // A sentence's last marks stick to a link.
  return { seed: seed.replace(/^(daily-\d{4}-\d\d-\d\d)\W+$/, '$1') };
}

/** `?inspect` opens the built-in inspector, and `?inspect=stately` connects Stately's too. */
export type Inspecting = 'panel' | 'stately' | undefined;

export function readInspecting(search: string): Inspecting {
  const value = new URLSearchParams(search).get('inspect');
  if (value === null) return undefined;
  return value === 'stately' ? value : 'panel';
}

/** Makes the address say whether the inspector is open, so that a reload leaves it so. */
export function showInspecting(isOpen: boolean): void {
  showParameter('inspect', isOpen ? '' : undefined);
}

/** Makes the address name the game in play, so that a reload comes back to it. */
export function showSeed(seed: string): void {
  showParameter('seed', seed);
}

function showParameter(name: string, value: string | undefined): void {
  const url = new URL(location.href);
  if (value === undefined) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(null, '', url);
}
