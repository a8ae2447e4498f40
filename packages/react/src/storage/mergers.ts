import type { GameRecord } from '@games/core';
import { PROGRESS as ADVENTURE } from '../bubble-jam/modes/modes.ts';
import { joinRuns, RUNS } from '../dig/runs.ts';
import { DRAFTS } from '../emojinos/editor/drafts.ts';
import { joinSets, SETS } from '../emojinos/editor/sets.ts';
import { PROGRESS as PUZZLES } from '../emojinos/modes/progress.ts';
import { fingerprint } from '../shared/fingerprint.ts';
import { withStars, type Progress } from '../shared/storage/progress.ts';
import { readSave, type Save } from '../shared/storage/save.ts';
import { mergeScores, readScores } from '../shared/storage/score-list.ts';

/** How one kind of stored value is read, and how two of them become one. */
export interface Merger<Value extends object = object> {
  name: string;
  parse: (data: unknown) => Value;
  /** Gives one of the two, or a new value in its stored form. */
  merge: (ours: Value, theirs: Value) => Value;
}

function merger<Value extends object>(
  { name, parse }: Omit<Merger<Value>, 'merge'>,
  merge: Merger<Value>['merge'],
): Merger {
  return { name, parse, merge } as unknown as Merger;
}

const mostStars = (ours: Progress, { stars }: Progress): Progress =>
  stars.reduce((progress, won, index) => withStars(progress, index + 1, won), ours);

const union = <Item>(ours: Item[], theirs: Item[]): Item[] => [
  ...new Map([...ours, ...theirs].map((item) => [fingerprint(item), item])).values(),
];

const LISTS = new Map([
  ['bubble-jam:adventure', merger(ADVENTURE, mostStars)],
  ['dig:runs', merger(RUNS, (a, b) => ({ runs: joinRuns(a.runs, b.runs) }))],
  ['emojinos:drafts', merger(DRAFTS, (a, b) => ({ drafts: union(a.drafts, b.drafts) }))],
  ['emojinos:puzzles', merger(PUZZLES, mostStars)],
  ['emojinos:rule-sets', merger(SETS, (a, b) => ({ sets: joinSets(a.sets, b.sets) }))],
]);

const SCORES = merger({ name: 'score list', parse: readScores }, (ours, { best, entries }) => ({
  best,
  entries: mergeScores([...ours.entries, ...entries], { best }),
}));

const CHOICE = merger({ name: 'setting', parse: (data) => data as object }, (ours) => ours);

/** Whether `later` is `earlier`, or was played on from it. */
function continues({ record: later }: Save, { record: earlier }: Save): boolean {
  const story = ({ seed, config, moves }: GameRecord): string =>
    fingerprint([seed, config, moves.slice(0, earlier.moves.length)]);
  return later.ticks >= earlier.ticks && story(later) === story(earlier);
}

/** @param path A key after `storageKey` and a colon. */
export function mergerFor(path: string, displace: (record: GameRecord) => void): Merger {
  if (path.startsWith('scores:')) return SCORES;
  if (!path.startsWith('save:')) return LISTS.get(path) ?? CHOICE;

  return merger({ name: 'saved game', parse: readSave }, (ours, theirs) => {
    if (theirs.record.moves.length === 0 || continues(ours, theirs)) return ours;
    const isFree = ours.record.moves.length === 0 && !ours.input.abandoned;
    if (isFree || continues(theirs, ours)) return theirs;
    const isOursOver = ours.standing.status !== 'playing' && theirs.standing.status === 'playing';
    displace((isOursOver ? ours : theirs).record);
    return isOursOver ? theirs : ours;
  });
}
