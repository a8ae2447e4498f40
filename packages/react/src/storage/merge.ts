import type { GameRecord } from '@games/core';
import { checkVersion } from '@games/core/kit';
import { english } from '../i18n/translate.ts';
import type { Notify } from './notices.ts';
import { readSave, type Save } from './save.ts';
import { mergeScores, readScores, type ScoreList } from './scores.ts';
import { Slot } from './slot.ts';

export interface Merged {
  /** Saved games whose place is taken by another game in play. The caller has to keep them. */
  displaced: GameRecord[];
  /** What could not be merged, and why. What was stored here is as it was. */
  problems: string[];
}

/**
 * Merges what the games stored in another browser into this one's storage. Scores, stars and lists
 * are joined, a save is taken if its place is free or it has gone further, and a choice that has
 * been made here stands. Doing it twice changes nothing.
 *
 * @param values What was stored there, by its key after `storageKey` and a colon.
 */
export function mergeStored(storageKey: string, values: Record<string, unknown>): Merged {
  const displaced: GameRecord[] = [];
  const problems = new Set<string>();
  const notify: Notify = (notice) => problems.add(notice(english));
  const savedGames = saves((record) => displaced.push(record));

  for (const [path, data] of Object.entries(values)) {
    const key = `${storageKey}:${path}`;
    if (path.startsWith('save:')) mergeOne(key, data, savedGames, notify);
    else if (path.startsWith('scores:')) mergeOne(key, data, SCORES, notify);
    else mergeOne(key, data, OTHER, notify);
  }
  return { displaced, problems: [...problems] };
}

function mergeOne<Value extends object>(
  key: string,
  data: unknown,
  { name, parse, merge }: Merger<Value>,
  notify: Notify,
): void {
  try {
    checkVersion('it', data, 'format', 1);
    const theirs = parse(data);
    const slot = new Slot({ key, name, parse, notify });
    const ours = slot.read((value) => value);
    const merged = ours === undefined ? theirs : merge(ours, theirs);
    if (merged !== ours) slot.write(merged === theirs ? (data as object) : merged);
  } catch (error) {
    notify(() => `A ${name} was left out: ${(error as Error).message}`);
  }
}

/** How one kind of stored value is read, and how two of them become one. */
interface Merger<Value extends object> {
  name: string;
  parse: (data: unknown) => Value;
  /** Gives one of the two, or a new value in its stored form. */
  merge: (ours: Value, theirs: Value) => Value;
}

const SCORES: Merger<ScoreList> = {
  name: 'score list',
  parse: readScores,
  merge: (ours, { best, entries }) => ({
    best,
    entries: mergeScores([...ours.entries, ...entries], { best }),
  }),
};

/** A list of numbers is progress, a level to each place. Any other list is a collection. */
function joined(ours: unknown[], theirs: unknown[]): unknown[] {
  const both = [...ours, ...theirs];
  if (!both.every((item) => typeof item === 'number')) {
    return [...new Map(both.map((item) => [JSON.stringify(item), item])).values()];
  }
  const length = Math.max(ours.length, theirs.length);
  return Array.from({ length }, (_, at) =>
    Math.max(Number(ours[at] ?? 0), Number(theirs[at] ?? 0)),
  );
}

/** Whatever else a game keeps. Its lists are joined, and its other fields are choices made here. */
const OTHER: Merger<Record<string, unknown>> = {
  name: 'setting or list',
  parse: (data) => data as Record<string, unknown>,
  merge: (ours, theirs) =>
    Object.fromEntries(
      Object.entries(ours).map(([field, value]) => {
        const other = theirs[field];
        return [field, Array.isArray(value) && Array.isArray(other) ? joined(value, other) : value];
      }),
    ),
};

/** Whether `later` is `earlier`, or was played on from it. */
function continues({ record: later }: Save, { record: earlier }: Save): boolean {
  const story = ({ seed, config, moves }: GameRecord): string =>
    JSON.stringify([seed, config, moves.slice(0, earlier.moves.length)]);
  return later.ticks >= earlier.ticks && story(later) === story(earlier);
}

/** @param displace Is given a game that loses its place to another. */
const saves = (displace: (record: GameRecord) => void): Merger<Save> => ({
  name: 'saved game',
  parse: readSave,
  merge(ours, theirs) {
    if (theirs.record.moves.length === 0 || continues(ours, theirs)) return ours;
    const isFree = ours.record.moves.length === 0 && !ours.input.abandoned;
    if (isFree || continues(theirs, ours)) return theirs;
    const isOursOver = ours.standing.status !== 'playing' && theirs.standing.status === 'playing';
    displace((isOursOver ? ours : theirs).record);
    return isOursOver ? theirs : ours;
  },
});
