// The list of the puzzles that the player has made or received. A puzzle is known by how it plays,
// so one that comes again, by a link, an import or another tab, is listed once.
import { readInteger, readList, readObject, readText } from '@games/core/kit';
import { rules } from '@games/emojinos';
import { limits } from '@games/emojinos/language';
import { phrase, type StoredKind } from '../../../kit/index.ts';
import { draftOf, keyOf, type Draft } from './draft.ts';

export interface Puzzle extends Draft {
  /** When it was changed or received, in milliseconds since 1970. */
  at: number;
  isReceived: boolean;
  /** A draft has none. Until it is proven, it is what a link has claimed. */
  par?: number;
  isProven: boolean;
  isGreedy: boolean;
  stars: number;
}

export const UNPROVEN = { par: undefined, isProven: false, isGreedy: false, stars: 0 };

export const listed = (draft: Draft, more?: Partial<Puzzle>): Puzzle => ({
  ...draft,
  at: Date.now(),
  isReceived: false,
  ...UNPROVEN,
  ...more,
});

/** The latest first. */
export const PUZZLES: StoredKind<{ puzzles: Puzzle[] }> = {
  id: 'own-puzzles',
  name: phrase('list of puzzles'),
  initial: { puzzles: [] },
  merge: { puzzles: 'union' },
  parse(data) {
    const { puzzles } = readObject('puzzles', data, ['format', 'puzzles']);
    return { puzzles: merged(readList('puzzles', puzzles, Infinity).map(readPuzzle)) };
  },
};

function readPuzzle(input: unknown): Puzzle {
  const { board, hand, make, clear, title, par, ...fields } = readObject('A puzzle', input, [
    ...(['title', 'rules', 'board', 'hand', 'make', 'clear'] as const),
    ...(['at', 'isReceived', 'par', 'isProven', 'isGreedy', 'stars'] as const),
  ]);
  // A draft's rules may have errors, so the game checks all but those.
  const puzzle = { rules: [], hand, make, clear, title, par: 1 };
  return {
    ...draftOf(rules.parseConfig({ board, puzzle })),
    rules: readText('rules', fields.rules),
    at: readInteger('at', fields.at, 0, Number.MAX_SAFE_INTEGER),
    isReceived: fields.isReceived === true,
    par: par === undefined ? par : readInteger('par', par, 1, limits.MAX_PUZZLE_TILES),
    isProven: fields.isProven === true && par !== undefined,
    isGreedy: fields.isGreedy === true,
    stars: readInteger('stars', fields.stars, 0, 3),
  };
}

/** Of two that play alike, it keeps the later title, the most stars and any proof. */
export function merged(all: Puzzle[]): Puzzle[] {
  const byKey = new Map<string, Puzzle>();
  for (const puzzle of all.toSorted((a, b) => b.at - a.at)) {
    const key = keyOf(puzzle);
    const later = byKey.get(key) ?? puzzle;
    const { par = puzzle.par, isProven, isGreedy } = puzzle.isProven ? puzzle : later;
    const isReceived = later.isReceived && puzzle.isReceived;
    const stars = Math.max(later.stars, puzzle.stars);
    byKey.set(key, { ...later, isReceived, par, isProven, isGreedy, stars });
  }
  return [...byKey.values()];
}

export const find = (puzzles: Puzzle[], key: string | undefined): Puzzle | undefined =>
  puzzles.find((each) => keyOf(each) === key);

export const without = (puzzles: Puzzle[], key: string | undefined): Puzzle[] =>
  puzzles.filter((each) => keyOf(each) !== key);
