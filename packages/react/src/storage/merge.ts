import type { GameRecord, Rules } from '@games/core';
import { checkVersion, NewerFormatError } from '@games/core/kit';
import { english } from '../i18n/translate.ts';
import { BUILT_IN_GAMES } from './built-in-games.ts';
import { saveKey, scoresKey, type MergeRule, type NamedKey } from './keys.ts';
import { parseKey } from './parse-key.ts';
import type { Save } from './save.ts';
import { mergeScores, type ScoreList } from './scores.ts';
import { storedValue, type Notify } from './stored-value.ts';

export interface Merged {
  /** Saved games whose key is in use by another game. The caller has to keep them. */
  displaced: GameRecord[];
  /** What could not be merged, and why. What was stored here is unchanged. */
  problems: string[];
}

type MergeRules = Partial<Record<string, MergeRule>>;

/** What an import needs to know of a game: its rules' id and version, and its `StoredKind`s. */
interface KnownGame extends Pick<Rules, 'id' | 'version'> {
  stored?: readonly { id: string; merge?: MergeRules }[];
}

/**
 * Merges what the games stored in another browser into this one's storage. Each key tells the kind
 * of its value, and each kind has its own way to merge. A value of an unknown kind is taken only if
 * its key is free. Doing it twice changes nothing.
 *
 * @param values What was stored there, by its key after `storageKey` and a colon.
 * @param games The app's own games, as `{ ...rules, stored: [KIND] }`.
 */
export function mergeStored(
  storageKey: string,
  values: Record<string, unknown>,
  games: readonly KnownGame[] = [],
): Merged {
  const known: KnownGame[] = [...games, ...BUILT_IN_GAMES];
  const displaced: GameRecord[] = [];
  const problems = new Set<string>();
  const notify: Notify = (notice) => problems.add(notice(english));

  for (const [name, data] of Object.entries(values)) {
    const path = `${storageKey}:${name}`;
    const parsed = parseKey(storageKey, path);
    if (parsed?.type === 'save') {
      const game = known.find(({ id }) => `${parsed.rest}:`.startsWith(`${id}:`));
      const key = { ...saveKey(storageKey, game ?? { id: '', version: Infinity }), path };
      const displace = ({ record }: Save): unknown => displaced.push(record);
      const merge = (ours: Save, theirs: Save): Save => chooseSave(ours, theirs, displace, game);
      const refused = importValue(key, data, merge, notify);
      if (refused) displace(refused);
    } else if (parsed?.type === 'scores') {
      importValue(scoresKey(storageKey, parsed.board), data, mergeScoreLists, notify);
    } else if (parsed) {
      const kinds = known.flatMap(({ id, stored = [] }) => (id === parsed.game ? stored : []));
      const rules = kinds.find(({ id }) => id === parsed.id)?.merge;
      // The game validates the fields when it reads them.
      const key = { path, name: 'setting or list', parse: (fields: object) => fields as Fields };
      importValue(key, data, (ours, theirs) => mergeFields(ours, theirs, rules), notify);
    }
  }
  return { displaced, problems: [...problems] };
}

/**
 * Returns the imported value if its key holds one from a newer release, which is left untouched.
 *
 * @param merge Returns one of the two, or a new value in its stored form.
 */
function importValue<Value extends object>(
  key: NamedKey<Value>,
  data: unknown,
  merge: (ours: Value, theirs: Value) => Value,
  notify: Notify,
): Value | undefined {
  try {
    checkVersion('it', data, 'format', 1);
    const theirs = key.parse(data as object);
    const stored = storedValue<Value, object>(key, notify);
    const ours = stored.read();
    if (stored.error() instanceof NewerFormatError) return theirs;
    const merged = ours ? merge(ours, theirs) : theirs;
    if (merged !== ours) stored.write(merged === theirs ? (data as object) : merged);
  } catch (error) {
    notify(() => `A ${key.name} was left out: ${(error as Error).message}`);
  }
  return undefined;
}

const mergeScoreLists = (ours: ScoreList, { best, entries }: ScoreList): ScoreList => ({
  best,
  entries: mergeScores([...ours.entries, ...entries], best),
});

type Fields = Record<string, unknown>;

const MERGE_LISTS: Record<MergeRule, (ours: unknown[], theirs: unknown[]) => unknown[]> = {
  union: (ours, theirs) => [
    ...new Map([...ours, ...theirs].map((item) => [JSON.stringify(item), item])).values(),
  ],
  max: (ours, theirs) =>
    Array.from({ length: Math.max(ours.length, theirs.length) }, (_, at) =>
      Math.max(Number(ours[at]) || 0, Number(theirs[at]) || 0),
    ),
};

function mergeFields(ours: Fields, theirs: Fields, rules: MergeRules = {}): Fields {
  let merged = ours;
  for (const [field, rule] of Object.entries(rules)) {
    const [own, other] = [ours[field], theirs[field]];
    if (rule && Array.isArray(own) && Array.isArray(other)) {
      merged = { ...merged, [field]: MERGE_LISTS[rule](own, other) };
    }
  }
  return merged;
}

/** Returns the save that keeps the key. The other is displaced, unless it adds nothing. */
function chooseSave(
  ours: Save,
  theirs: Save,
  displace: (save: Save) => void,
  game?: KnownGame,
): Save {
  if (theirs.record.moves.length === 0 || continues(ours, theirs)) return ours;
  // In an unknown game, the higher of two versions may be from a newer release.
  const mayReplace = game !== undefined || ours.record.version === theirs.record.version;
  const isUnplayed = ours.record.moves.length === 0 && !ours.input.abandoned;
  if (mayReplace && (isUnplayed || continues(theirs, ours))) return theirs;
  const takesTheirs = mayReplace && isOver(ours) && !isOver(theirs);
  displace(takesTheirs ? ours : theirs);
  return takesTheirs ? theirs : ours;
}

const isOver = ({ standing }: Save): boolean => (standing?.status ?? 'playing') !== 'playing';

/** Whether `later` is `earlier`, or was played on from it. */
function continues({ record: later }: Save, { record: earlier }: Save): boolean {
  const opening = ({ version, seed, config, moves }: GameRecord): string =>
    JSON.stringify([version, seed, config, moves.slice(0, earlier.moves.length)]);
  return later.ticks >= earlier.ticks && opening(later) === opening(earlier);
}
