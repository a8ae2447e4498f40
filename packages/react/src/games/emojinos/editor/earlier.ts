import { readInteger, readList, readObject, readText } from '@games/core/kit';
import { phrase, type StoredKind } from '../../../kit/index.ts';

/** A rule text, a board, or both. */
export interface Work {
  text?: string;
  board?: string;
  /** The name of the set that it was. */
  name?: string;
}

export interface EarlierWork extends Work {
  /** When it was replaced, in milliseconds since 1970. */
  at: number;
}

const LAST_DATE = 8.64e15;

/** All that has been replaced in any sandbox, the latest first. Only the player deletes from it. */
export const EARLIER: StoredKind<{ works: EarlierWork[] }> = {
  id: 'earlier-work',
  name: phrase('list of earlier work'),
  initial: { works: [] },
  merge: { works: 'union' },
  parse(data) {
    const { works } = readObject('earlier work', data, ['format', 'works']);
    const read = readList('works', works, Infinity).map((work): EarlierWork => {
      const { at, ...texts } = readObject('A work', work, ['at', 'text', 'board', 'name']);
      for (const [field, value] of Object.entries(texts)) readText(field, value);
      return { ...(work as Work), at: readInteger('at', at, 0, LAST_DATE) };
    });
    // An import may bring the same work with another time.
    const latestFirst = read.sort((a, b) => b.at - a.at);
    return {
      works: latestFirst.filter((work) => work === latestFirst.find((each) => isSame(each, work))),
    };
  },
};

export const isSame = (a: Work, b: Work): boolean =>
  a.text === b.text && a.board === b.board && a.name === b.name;

/** Adds a work at the top. If it is listed already, that entry moves up. */
export function withWork(works: EarlierWork[], work: Work): EarlierWork[] {
  const { text, board, name } = work;
  const known = works.find((each) =>
    isSame(each, { text: text ?? each.text, board: board ?? each.board, name: name ?? each.name }),
  );
  return [{ ...(known ?? work), at: Date.now() }, ...works.filter((each) => each !== known)];
}
