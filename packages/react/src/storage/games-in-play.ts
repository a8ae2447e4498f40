import { kindKey, LAST_MODE, saveKey } from './keys.ts';
import { parseKey, parseSaveName } from './parse-key.ts';
import { readSave } from './save.ts';
import { readValue } from './versioned.ts';
import { getItem, listKeys } from './web-storage.ts';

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

interface Candidate {
  /** Equal for two saves of one game, of which only the later counts. */
  id: string;
  isOver: boolean;
  saved: GameInPlay;
}

/** The games that props can resume, the latest first. Others are reached by choosing their mode. */
export function gamesInPlay(storageKey: string): GameInPlay[] {
  const candidates = listKeys()
    .flatMap((path) => {
      const key = parseKey(storageKey, path);
      if (key?.type !== 'save') return [];
      // A save that cannot be read is left out. Its game tells the player why.
      const parse = (data: object): Candidate | undefined =>
        candidateOf(storageKey, key.rest, data);
      return readValue({ path, parse }).value ?? [];
    })
    .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  return candidates
    .filter((each) => each === candidates.find(({ id }) => id === each.id))
    .flatMap(({ isOver, saved }) => (isOver || saved.moves === 0 ? [] : saved));
}

function candidateOf(storageKey: string, name: string, data: object): Candidate | undefined {
  const { record, savedAt, standing } = readSave(data, Infinity);
  const { game, seed, moves } = record;
  const { variant, isSeeded, config, saveAs } = parseSaveName(name, record);
  const needsNoProps = !isSeeded && variant === defaultVariant(storageKey, game);
  const isOtherMode = !needsNoProps && !config && variant !== '';
  if (isOtherMode) return undefined;

  const props = {
    ...((isSeeded || (!needsNoProps && !config)) && { seed }),
    ...(config && { config }),
    ...(saveAs && { saveAs }),
  };
  const { score = 0, status = 'playing' } = standing ?? {};
  return {
    id: JSON.stringify([game, variant, seed]),
    isOver: status !== 'playing',
    saved: { game, props, seed, config: record.config, score, moves: moves.length, savedAt },
  };
}

/** With no props a game opens in its last mode. Each mode but the first has a save of its own. */
function defaultVariant(storageKey: string, game: string): string {
  const kind = { id: LAST_MODE, name: '', parse: (data: unknown) => data as { mode?: string } };
  const mode = readValue(kindKey(storageKey, game, kind)).value?.mode ?? '';
  const { path } = saveKey(storageKey, { id: game, version: Infinity }, mode);
  return getItem(path) === null ? '' : mode;
}
