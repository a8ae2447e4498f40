import { formatCount, formatNumber } from '../format.ts';
import { games } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { isFinished } from './entries.ts';

type Fields = Record<string, unknown>;

/** One key of localStorage, as an import found it and left it. */
interface MergedValue {
  /** What follows the hub's prefix. */
  name: string;
  before: Fields | undefined;
  after: Fields;
  theirs: Fields;
}

export interface Imported {
  /** The file's games that are new to the history. */
  added: HistoryEntry[];
  /** How many of its games were here already. */
  known: number;
  /** The file's games in play that went to the history, since they found no place as saves. */
  setAside: HistoryEntry[];
  /** How many of its rule texts went to the sandbox's earlier work. */
  textsSetAside: number;
  merged: MergedValue[];
  /** How many damaged or newer values were copied as they are. */
  unreadable: number;
  problems: Set<string>;
}

/** What one value is called, by the start of its key. A player never sees those with no name. */
const VALUE_NAMES: Partial<Record<string, string>> = {
  save: 'saved game',
  scores: 'top-ten list',
  outbox: 'unposted score',
  ended: 'finished game',
  moved: 'moved calendar',
  posted: '',
  challenge: '',
};

/** What one item of a game's list is called, by the list's field. */
const ITEM_NAMES: Partial<Record<string, string>> = {
  stars: 'star',
  sets: 'rule set',
  drafts: 'rule text',
  works: 'earlier draft',
  tiles: 'palette tile',
  runs: 'best run',
  boards: 'medal',
  total: '',
};

const formatList = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Says what came in, what was set aside and where, and what was left out. A line for each. */
export function describeImport(imported: Imported): string[] {
  const { added, known, setAside, textsSetAside, merged, unreadable, problems } = imported;
  const { taken, leftOut } = describeValues(merged);
  const isNothingNew = added.length + setAside.length + taken.length + unreadable === 0;
  const unfinished = added.filter((entry) => !isFinished(entry));

  const summary = [
    problems.size > 0 ? 'Imported in part.' : 'Imported.',
    isNothingNew && problems.size === 0 && 'Nothing in it was new.',
    added.length > 0 && `${formatCount(added.length, 'game')} joined your history.`,
    known > 0 && `${formatCount(known, 'game')} ${known === 1 ? 'was' : 'were'} here already.`,
  ];
  return [
    summary.filter(Boolean).join(' '),
    taken.length > 0 && `Came in: ${formatList(taken)}.`,
    unfinished.length > 0 && `Unfinished, among those games: ${placesOf(unfinished)}.`,
    setAside.length > 0 &&
      `Set aside in your history, as unfinished: the file’s ${placesOf(setAside)}. Your own games in play are as they were.`,
    textsSetAside > 0 &&
      `Set aside in the Emojinos sandbox, under “Keep and share”: ${formatCount(textsSetAside, 'rule text')}.`,
    unreadable > 0 &&
      `Copied unread: ${formatCount(unreadable, 'value')}, damaged or from a newer release.`,
    leftOut.length > 0 && `Left out, since this browser has its own: ${formatList(leftOut)}.`,
    ...problems,
  ].filter((line) => line !== false);
}

/** Where the History page lists them, such as "Emojinos (Sandbox)". */
function placesOf(entries: HistoryEntry[]): string {
  const counts = new Map<string, number>();
  for (const { game, mode } of entries) {
    const place = `${games.find(({ id }) => id === game)?.name ?? game} (${mode})`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return formatList(
    [...counts].map(([place, count]) =>
      count > 1 ? `${formatNumber(count)} games of ${place}` : place,
    ),
  );
}

function describeValues(merged: MergedValue[]): { taken: string[]; leftOut: string[] } {
  const [taken, leftOut] = [new Map<string, number>(), new Map<string, number>()];
  function count(tally: Map<string, number>, noun: string, more: number): void {
    if (noun && more > 0) tally.set(noun, (tally.get(noun) ?? 0) + more);
  }

  for (const { name, before, after, theirs } of merged) {
    const noun = VALUE_NAMES[name.split(':')[0] ?? ''];
    if (noun !== undefined) {
      count(taken, noun, Number(!isSame(before, after)));
      continue;
    }
    for (const field of Object.keys(theirs).filter((each) => each !== 'format')) {
      const isList = Array.isArray(theirs[field]);
      const item = isList ? (ITEM_NAMES[field] ?? 'list item') : 'setting';
      count(taken, item, countNew(field, before?.[field], after[field]));
      count(leftOut, item, countNew(field, after[field], theirs[field]));
    }
  }
  const format = (tally: Map<string, number>): string[] =>
    [...tally].map(([noun, total]) => formatCount(total, noun));
  return { taken: format(taken), leftOut: format(leftOut) };
}

/** How much `next` has that `known` has not: items of a list, stars, or one setting. */
function countNew(field: string, known: unknown, next: unknown): number {
  if (!Array.isArray(next)) return Number(!isSame(known, next));
  const old: unknown[] = Array.isArray(known) ? known : [];
  if (field === 'stars') {
    return next.reduce<number>(
      (sum, stars, at) => sum + Math.max(Number(stars) - (Number(old[at]) || 0), 0),
      0,
    );
  }
  // What comes back with another time, or with a number after its name, is not new.
  const contentOf = (item: unknown): string =>
    JSON.stringify(item, (key, value: unknown) => {
      if (key === 'name') return String(value).replace(/( \(\d+\))+$/, '');
      return key === 'at' ? undefined : value;
    });
  const contents = new Set(old.map(contentOf));
  return next.filter((item) => !contents.has(contentOf(item))).length;
}
