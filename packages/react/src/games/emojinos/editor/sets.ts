import { readList, readObject, readText } from '@games/core/kit';
import { phrase, type StoredKind } from '../../../kit/index.ts';

export const MOST_SETS = 100;

/** Names the last text that was replaced. Release 0.1.0 stored that as a set, beyond the limit. */
export const REPLACED = phrase('Last unsaved text');

export interface RuleSet {
  name: string;
  text: string;
}

export const SETS: StoredKind<{ sets: RuleSet[] }> = {
  id: 'rule-sets',
  name: phrase('list of rule sets'),
  initial: { sets: [] },
  merge: { sets: 'union' },
  parse(data) {
    const { sets } = readObject('rule sets', data, ['format', 'sets']);
    const read = readList('sets', sets, Infinity).map((set) => {
      const { name, text } = readObject('A rule set', set, ['name', 'text']);
      return { name: readText('name', name), text: readText('text', text) };
    });
    return { sets: withOwnNames(read) };
  },
};

/** Adds a set at the top, in place of any other with its name. */
export const withSet = (sets: RuleSet[], set: RuleSet): RuleSet[] => [
  set,
  ...sets.filter(({ name }) => name !== set.name),
];

const withoutNumber = (name: string): string => name.replace(/( \(\d+\))+$/, '');

/** After an import two sets may have one name. The later gets a number, unless it is a copy. */
function withOwnNames(all: RuleSet[]): RuleSet[] {
  if (new Set(all.map(({ name }) => name)).size === all.length) return all;
  const sets: RuleSet[] = [];
  for (const { name, text } of all) {
    const plain = withoutNumber(name);
    // Either browser may have numbered it.
    if (sets.some((set) => set.text === text && withoutNumber(set.name) === plain)) continue;
    let free = name;
    for (let copy = 2; sets.some((set) => set.name === free); copy++) free = `${name} (${copy})`;
    sets.push({ name: free, text });
  }
  return sets;
}
