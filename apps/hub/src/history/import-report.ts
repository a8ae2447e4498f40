import { formatList } from '../format.ts';
import { games } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { translateName } from '../names.ts';
import { phrase, t } from '../translate.ts';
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

/** What values are counted as, by the start of its key. A player never sees those with no name. */
const VALUE_NAMES: Partial<Record<string, string>> = {
  save: phrase('{count} saved [game|games]'),
  scores: phrase('{count} top-ten [list|lists]'),
  outbox: phrase('{count} unposted [score|scores]'),
  ended: phrase('{count} finished [game|games]'),
  moved: phrase('{count} moved [calendar|calendars]'),
  posted: '',
  challenge: '',
};

/** What the items of a game's list are counted as, by the list's field. */
const ITEM_NAMES: Partial<Record<string, string>> = {
  stars: phrase('{count} [star|stars]'),
  sets: phrase('{count} rule [set|sets]'),
  drafts: phrase('{count} rule [text|texts]'),
  works: phrase('{count} earlier [draft|drafts]'),
  tiles: phrase('{count} palette [tile|tiles]'),
  puzzles: phrase('{count} [puzzle|puzzles]'),
  runs: phrase('{count} best [run|runs]'),
  boards: phrase('{count} [medal|medals]'),
  total: '',
};

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Says what came in, what was set aside and where, and what was left out. A line for each. */
export function describeImport(imported: Imported): string[] {
  const { added, known, setAside, textsSetAside, merged, unreadable, problems } = imported;
  const { taken, leftOut } = describeValues(merged);
  const isNothingNew = added.length + setAside.length + taken.length + unreadable === 0;
  const unfinished = added.filter((entry) => !isFinished(entry));

  const summary = [
    problems.size > 0 ? t('Imported in part.') : t('Imported.'),
    isNothingNew && problems.size === 0 && t('Nothing in it was new.'),
    added.length > 0 && t('{count} [game|games] joined your history.', { count: added.length }),
    known > 0 && t('{count} [game was|games were] here already.', { count: known }),
  ];
  return [
    summary.filter(Boolean).join(' '),
    taken.length > 0 && t('Came in: {list}.', { list: formatList(taken) }),
    unfinished.length > 0 &&
      t('Unfinished, among those games: {list}.', { list: placesOf(unfinished) }),
    setAside.length > 0 &&
      t(
        'Set aside in your history, as unfinished: the file’s {list}. Your own games in play are as they were.',
        { list: placesOf(setAside) },
      ),
    textsSetAside > 0 &&
      t('Set aside in the Emojinos sandbox, under “Keep and share”: {count} rule [text|texts].', {
        count: textsSetAside,
      }),
    unreadable > 0 &&
      t('Copied unread: {count} [value|values], damaged or from a newer release.', {
        count: unreadable,
      }),
    leftOut.length > 0 &&
      t('Left out, since this browser has its own: {list}.', { list: formatList(leftOut) }),
    ...problems,
  ].filter((line) => line !== false);
}

/** Where the History page lists them, such as "Emojinos (Sandbox)". */
function placesOf(entries: HistoryEntry[]): string {
  const counts = new Map<string, number>();
  for (const { game, mode } of entries) {
    const place = `${games.find(({ id }) => id === game)?.name ?? game} (${translateName(mode)})`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return formatList(
    [...counts].map(([place, count]) =>
      count > 1 ? t('{count} games of {name}', { count, name: place }) : place,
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
      const item = isList
        ? (ITEM_NAMES[field] ?? phrase('{count} list [item|items]'))
        : phrase('{count} [setting|settings]');
      count(taken, item, countNew(field, before?.[field], after[field]));
      count(leftOut, item, countNew(field, after[field], theirs[field]));
    }
  }
  const format = (tally: Map<string, number>): string[] =>
    [...tally].map(([noun, total]) => t(noun, { count: total }));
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
