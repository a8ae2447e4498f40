import type { GameRecord } from '@games/core';
import { fingerprint } from '../shared/fingerprint.ts';
import { readSave, type Save } from '../shared/storage/save.ts';
import { mergeScores, readScores, type ScoreList } from '../shared/storage/score-list.ts';

/** How one kind of stored value is read, and how two of them become one. */
export interface Merger<Value extends object> {
  name: string;
  parse: (data: unknown) => Value;
  /** Gives one of the two, or a new value in its stored form. */
  merge: (ours: Value, theirs: Value) => Value;
}

export const SCORES: Merger<ScoreList> = {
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
    return [...new Map(both.map((item) => [fingerprint(item), item])).values()];
  }
  const length = Math.max(ours.length, theirs.length);
  return Array.from({ length }, (_, at) =>
    Math.max(Number(ours[at] ?? 0), Number(theirs[at] ?? 0)),
  );
}

/** Whatever else a game keeps. Its lists are joined, and its other fields are choices made here. */
export const OTHER: Merger<Record<string, unknown>> = {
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
    fingerprint([seed, config, moves.slice(0, earlier.moves.length)]);
  return later.ticks >= earlier.ticks && story(later) === story(earlier);
}

/** @param displace Is given a game that loses its place to another. */
export const saves = (displace: (record: GameRecord) => void): Merger<Save> => ({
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
