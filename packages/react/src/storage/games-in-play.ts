import { kindKey, LAST_MODE, saveKey } from './keys.ts';
import { isEdited, isOver, listSaves, type KnownGame, type ListedSave } from './saves.ts';
import { readValue } from './versioned.ts';
import { getItem } from './web-storage.ts';

/** A saved game that has begun, and can be played on. */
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

/**
 * The games that props can resume, the latest first. Others are reached by choosing their mode.
 *
 * @param games The rules of the app's own games, so that a save of newer rules is left out.
 */
export function gamesInPlay(storageKey: string, games: readonly KnownGame[] = []): GameInPlay[] {
  const seen = new Set<string>();
  return listSaves(storageKey, games).flatMap((save) => {
    const { record, variant, standing, savedAt } = save;
    const { game, seed, config, moves } = record;
    const props = propsOf(storageKey, save);
    // Of two saves of one game, only the later counts.
    const id = JSON.stringify([game, variant, seed]);
    if (!props || seen.has(id)) return [];
    seen.add(id);
    const hasBegun = moves.length > 0 || (save.config !== undefined && isEdited(save));
    if (isOver(save) || !hasBegun) return [];
    return { game, props, seed, config, score: standing?.score ?? 0, moves: moves.length, savedAt };
  });
}

function propsOf(storageKey: string, save: ListedSave): GameInPlay['props'] | undefined {
  const { record, variant, isSeeded, config, saveAs } = save;
  const needsNoProps = !isSeeded && variant === defaultVariant(storageKey, record.game);
  const isOtherMode = !needsNoProps && !config && variant !== '';
  if (isOtherMode) return undefined;
  return {
    ...((isSeeded || (!needsNoProps && !config)) && { seed: record.seed }),
    ...(config && { config }),
    ...(saveAs && { saveAs }),
  };
}

/** With no props a game opens in its last mode. Each mode but the first has a save of its own. */
function defaultVariant(storageKey: string, game: string): string {
  const kind = { id: LAST_MODE, name: '', parse: (data: unknown) => data as { mode?: string } };
  const mode = readValue(kindKey(storageKey, game, kind)).value?.mode ?? '';
  const { path } = saveKey(storageKey, { id: game, version: Infinity }, mode);
  return getItem(path) === null ? '' : mode;
}

/** The player's own game of a mode or level, which the `mode` and `level` props open. */
export interface OwnGame extends Omit<GameInPlay, 'props'> {
  isOver: boolean;
}

/** Those that have begun, the latest first. @param games As for `gamesInPlay`. */
export const ownGames = (storageKey: string, games: readonly KnownGame[] = []): OwnGame[] =>
  listSaves(storageKey, games).flatMap((save) => {
    const { game, seed, config, moves } = save.record;
    if (save.isSeeded || save.config || moves.length === 0) return [];
    const { standing, savedAt } = save;
    const score = standing?.score ?? 0;
    return { game, seed, config, score, moves: moves.length, savedAt, isOver: isOver(save) };
  });
