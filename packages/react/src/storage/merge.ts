import type { GameRecord } from '@games/core';
import { checkVersion, NewerFormatError, type ShelvedGame } from '@games/core/kit';
import { english } from '../i18n/translate.ts';
import { ALL_GAMES, ASSISTANCE } from './assistance.ts';
import { BUILT_IN_GAMES } from './built-in-games.ts';
import { continues } from './continues.ts';
import { saveKey, scoresKey, type MergeRule, type NamedKey } from './keys.ts';
import { MEDALS } from './medals.ts';
import { parseKey } from './parse-key.ts';
import type { Save } from './save.ts';
import { gameOf, hasOwnConfig, hasWork, isOver, type KnownGame, type MergeRules } from './saves.ts';
import { isMoved, mergeScores, type ScoreList } from './scores.ts';
import { storedValue, type Notify } from './stored-value.ts';
import { TUTORIAL } from './tutorial.ts';
import { serialize } from './versioned.ts';
import { getItem } from './web-storage.ts';

export interface Merged {
  /** Saved games whose key is in use by another game, or that did not fit. The caller has to keep them. */
  displaced: GameRecord[];
  /** What could not be merged, and why. What was stored here is unchanged. */
  problems: string[];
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
  const shared = { id: ALL_GAMES, stored: [ASSISTANCE, MEDALS] };
  const known: Omit<KnownGame, 'version'>[] = [...games, ...BUILT_IN_GAMES, shared];
  const displaced: GameRecord[] = [];
  const problems = new Set<string>();
  const notify: Notify = (notice) => problems.add(notice(english));

  for (const [name, data] of Object.entries(values)) {
    const path = `${storageKey}:${name}`;
    const parsed = parseKey(storageKey, path);
    if (parsed?.type === 'save') {
      const game = gameOf(parsed.rest, games);
      const key = { ...saveKey(storageKey, game ?? { id: '', version: Infinity }), path };
      const merge = (ours: Save, theirs: Save): Save => chooseSave(ours, theirs, game);
      const { ours, theirs, kept } = importValue(key, data, merge, notify);
      const lost = [ours, theirs].filter((save) => save !== kept).flatMap(recordsOf);
      const isKept = (record: GameRecord): boolean =>
        recordsOf(kept).some((each) => !addsTo(each, record));
      displaced.push(...lost.filter((record) => hasWork(record) && !isKept(record)));
    } else if (parsed?.type === 'scores') {
      importValue(scoresKey(storageKey, parsed.board), data, mergeScoreLists, notify);
    } else if (parsed) {
      const kinds = known.flatMap(({ id, stored = [] }) => (id === parsed.game ? stored : []));
      const rules = [...kinds, TUTORIAL].find(({ id }) => id === parsed.id)?.merge;
      // The game validates the fields when it reads them.
      const key = { path, name: 'setting or list', parse: (fields: object) => fields as Fields };
      importValue(key, data, (ours, theirs) => mergeFields(ours, theirs, rules), notify);
    }
  }
  return { displaced, problems: [...problems] };
}

/** The value that was here, the imported one, and the one that the key now holds, where readable. */
type Outcome<Value> = Partial<Record<'ours' | 'theirs' | 'kept', Value>>;

/** @param merge Returns one of the two, or a new value in its stored form. */
function importValue<Value extends object>(
  key: NamedKey<Value>,
  data: unknown,
  merge: (ours: Value, theirs: Value) => Value,
  notify: Notify,
): Outcome<Value> {
  try {
    checkVersion('it', data, 'format', 1);
    const theirs = key.parse(data as object);
    let report = notify;
    const stored = storedValue<Value, object>(key, (notice) => {
      report(notice);
    });
    const ours = stored.read();
    if (stored.error() instanceof NewerFormatError) return { theirs };
    const merged = ours ? merge(ours, theirs) : theirs;
    if (merged === ours) return { ours, theirs, kept: ours };

    // A failed write's own notice is about a game in play.
    report = () => undefined;
    const written = merged === theirs ? (data as object) : merged;
    stored.write(written);
    if (getItem(key.path) === serialize(written)) return { ours, theirs, kept: merged };
    notify(() => `A ${key.name} did not fit: this browser’s storage is full or switched off.`);
    return { ours, theirs, kept: ours };
  } catch (error) {
    notify(() => `A ${key.name} was left out: ${(error as Error).message}`);
    return {};
  }
}

function mergeScoreLists(ours: ScoreList, { best, entries }: ScoreList): ScoreList {
  const all = [...ours.entries, ...entries];
  const played = all.filter((entry) => !isMoved(entry) && !entry.assisted);
  // A moved best gives way to the game that made it.
  const kept = all.filter(
    (entry) => !isMoved(entry) || !played.some(({ score }) => score === entry.score),
  );
  return { best, entries: mergeScores(kept, best) };
}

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

/** Returns the save that keeps the key. */
function chooseSave(ours: Save, theirs: Save, game?: KnownGame): Save {
  // In an unknown game, the higher of two versions may be from a newer release.
  const mayReplace = game !== undefined || ours.record.version === theirs.record.version;
  if (!mayReplace || !addsTo(ours.record, theirs.record)) return ours;
  const isSpare =
    !addsTo(theirs.record, ours.record) && (hasWork(ours.record) || !ours.input.abandoned);
  return isSpare || (isOver(ours) && !isOver(theirs)) ? theirs : ours;
}

/** A save's game, and the one that `Undo` would bring back after `New game`. */
function recordsOf(save: Save | undefined): GameRecord[] {
  const abandoned = save?.input.abandoned as ShelvedGame | null | undefined;
  return [save?.record, abandoned?.record].filter((record) => record !== undefined);
}

/** Whether `other` holds moves, or a typed or painted config, that `record` does not. */
function addsTo(record: GameRecord, other: GameRecord): boolean {
  if (other.moves.length > 0) return !continues(record, other);
  return hasOwnConfig(other) && JSON.stringify(record.config) !== JSON.stringify(other.config);
}
