import { checkVersion } from '@games/core/kit';
import { readSave } from './save.ts';

/** A saved game that has begun and is not over. */
export interface GameInPlay {
  /** The rules' id. */
  game: string;
  /** The props that resume it, beside `storageKey`. */
  props: { seed?: string; config?: object; saveAs?: string };
  seed: string;
  config: unknown;
  score: number;
  moves: number;
  /** In milliseconds since 1970. */
  savedAt: number;
}

interface Found {
  /** Equal for two saves of one game, of which only the later counts. */
  name: string;
  isOver: boolean;
  saved: GameInPlay;
}

/** The games that props can resume, the latest first. Others wait in their game's list of modes. */
export function gamesInPlay(storageKey: string): GameInPlay[] {
  const prefix = `${storageKey}:save:`;
  const found = keysInStorage()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => find(storageKey, key.slice(prefix.length)) ?? [])
    .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  return found
    .filter((each) => each === found.find(({ name }) => name === each.name))
    .flatMap(({ isOver, saved }) => (isOver || saved.moves === 0 ? [] : saved));
}

function keysInStorage(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const read = (key: string): unknown => JSON.parse(localStorage.getItem(key) ?? 'null');

/** @param path A key after `KEY:save:`. What cannot be read is left for its game to explain. */
function find(storageKey: string, path: string): Found | undefined {
  try {
    const data = read(`${storageKey}:save:${path}`);
    checkVersion('save', data, 'format', 1);
    const { record, seed, savedAt, standing } = readSave(data);
    const { game, config, moves } = record;
    const isSeeded = path.endsWith(`:seed:${seed}`);
    const name = isSeeded ? path.slice(0, -`:seed:${seed}`.length) : path;
    const variant = name.slice(game.length + 1);
    const [, json, saveAs] = /^(\{.*\})(.+)?$/s.exec(variant) ?? [];
    const hasConfig = json !== undefined;

    // With no props a game opens in its last mode, and has a save of its own for all but the first.
    const { mode } = (read(`${storageKey}:${game}:mode`) ?? {}) as { mode?: string };
    const isAway = localStorage.getItem(`${storageKey}:save:${game}:${mode ?? ''}`) !== null;
    const isPlain = !isSeeded && (isAway ? variant === mode : variant === '');
    if (!isPlain && !hasConfig && variant !== '') return undefined;

    const props = {
      ...((isSeeded || (!isPlain && !hasConfig)) && { seed }),
      ...(hasConfig && { config: JSON.parse(json) as object }),
      ...(saveAs && { saveAs }),
    };
    return {
      name: `${name} ${seed}`,
      isOver: standing.status !== 'playing',
      saved: { game, props, seed, config, score: standing.score, moves: moves.length, savedAt },
    };
  } catch {
    return undefined;
  }
}
