import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import type { GameProps } from '@games/react';
import type { Daily } from 'dailies';
import type { ComponentType } from 'react';
import { t } from './translate.ts';

export const MAX_SEED_LENGTH = 1000;

/** A game to start, and perhaps a score to beat in it. */
export interface Challenge {
  seed: string;
  config: object;
  /** The version of the rules. 1, if left out. */
  version?: number;
  score?: number;
  assisted?: boolean;
  /** The run that made the score, in a game that can show it beside the player's. */
  ghost?: GameRecord;
  /** Who made the score, if it is from a leaderboard. */
  rival?: string;
}

/** What a game page's address asks for. */
export interface Address {
  seed?: string;
  config?: object;
  /** One of the player's own games. The game checks both. */
  mode?: string;
  level?: number;
  /** Names the save of a game that was played on from a replay. */
  saveAs?: string;
  challenge?: Challenge;
  /** The text after `?daily`, which is empty for today. */
  day?: string;
  /** That day's challenge, its line above the board, and the props that make the game one. */
  daily?: Daily;
  Banner?: ComponentType<{ actor: GameActor }>;
  props?: GameProps<object>;
  /** A game to watch, whether it is the player's own, and its name on a leaderboard. */
  replay?: { record: GameRecord; isOwn: boolean; player?: string };
  /** Called with the live game's actor, to set up what the game's props cannot express. */
  prepare?: (actor: GameActor) => void;
  /** Why the address cannot be opened. */
  problem?: string;
}

/** Unknown parameters are ignored, since sites add their own to shared links, also after a second `?`. */
export function readQuery(search: string): Address {
  const query = new URLSearchParams(
    search
      .replace(/&amp;|\?(?=utm_|\w+clid=)/g, '&')
      .replace(/([?&](?:seed|daily))%(25)*3D/i, '$1='),
  );
  const saveAs = query.get('as')?.replace(/\W/g, '');
  const mode = query.get('mode')?.toLowerCase().replace('×', 'x').replace(/\W+$/, '');
  const day = query.get('daily');
  const level = query.get('level');
  return {
    ...readSeed(query),
    ...(day !== null && { day }),
    ...(saveAs && { saveAs }),
    ...(mode && { mode }),
    ...(mode && level && { level: (parseFloat(level) || level) as number }),
  };
}

function readSeed(query: URLSearchParams): Address {
  const [seed, ...others] = new Set(query.getAll('seed'));
  if (seed === undefined) return {};
  if (others.length > 0)
    return { problem: t('The address has more than one seed. Keep just one.') };
  if (seed === '')
    return { problem: t('The seed in the address is empty. Put any text after “seed=”.') };
  if (seed.length > MAX_SEED_LENGTH) {
    return {
      problem: t('The seed in the address has {count} characters. The limit is {most}.', {
        count: String(seed.length),
        most: String(MAX_SEED_LENGTH),
      }),
    };
  }
  // Chats put escapes, unseen marks and closing punctuation in a link. Any text is a seed, so
  // they are taken out only where that leaves one which the hub makes.
  const bare = seed.replace(/[\\\p{Cf}]|[\W_]+$/gu, '');
  return { seed: /^(daily-\d{4}-\d\d-\d\d|[a-hjkmnp-z2-9]{10})$/.test(bare) ? bare : seed };
}

/** A link's `#` that a chat has sent as `%23`. After a query, the link still reaches its page. */
const ESCAPED_HASH = /%(25)*23(?=(config|try|race|watch|replay|score|rival)(=|%(25)*3D))/i;

/** Puts such a fragment back in the page's address, without navigating. */
export function restoreFragment(): void {
  const { search } = location;
  if (ESCAPED_HASH.test(search)) history.replaceState(null, '', search.replace(ESCAPED_HASH, '#'));
}

/** Rooms need the server that serves the page, which names itself so. */
export const hasRooms = (): boolean =>
  document.querySelector('[name=score-server][content="api/"]') !== null;

/** Sets or removes a query parameter without navigating, so that a reload keeps the choice. */
export function setParameter(name: string, value: string | null): void {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(null, '', url);
}

/** The address of the linked game, while the player is in a mode of their own. */
let linked: string | undefined;

/** Makes the address that of the mode in play or, with none, that of the linked game again. */
export function showMode({ mode, level }: Pick<Address, 'mode' | 'level'>): void {
  const inspect = new URLSearchParams(location.search).get('inspect');
  linked ??= location.href;
  history.replaceState(null, '', mode ? `?mode=${mode}${level ? `&level=${level}` : ''}` : linked);
  if (!mode) linked = undefined;
  setParameter('inspect', inspect);
}
