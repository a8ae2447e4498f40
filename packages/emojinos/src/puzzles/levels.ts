import { rulesNamed } from '../modes/book.ts';
import { readBoard, readRows } from '../notation.ts';
import type { Fence, State } from '../types.ts';
import { chapter as anyTile } from './any-tile.ts';
import { chapter as firstShoots } from './first-shoots.ts';
import { chapter as longChains } from './long-chains.ts';
import { chapter as woodAndPond } from './wood-and-pond.ts';

// Records and progress name a level by its number, so a new one goes at the end.
const CHAPTERS = [firstShoots, anyTile, woodAndPond, longChains];
const PUZZLES = CHAPTERS.flatMap((chapter) => chapter.levels);

interface Level {
  name: string;
  chapter: string;
  /** The fewest placements that solve it. */
  par: number;
}

/** Every puzzle. `config.level` counts them from 1. */
export const levels: readonly Level[] = CHAPTERS.flatMap((chapter) =>
  chapter.levels.map(({ name, par }) => ({ name, chapter: chapter.name, par })),
);

interface Setting extends Pick<State, 'rules' | 'tiles' | 'goal'> {
  fence: Fence;
  hand: string[];
}

const tilesOf = (list = ''): string[] => readRows(list).flat();

export function levelAt(level: number): Setting {
  const puzzle = PUZZLES[level - 1];
  if (!puzzle) throw new RangeError(`There is no level ${level}.`);
  const rows = readRows(puzzle.board);
  const made = tilesOf(puzzle.make);
  const countOf = (tile: string): number => made.filter((each) => each === tile).length;
  return {
    rules: rulesNamed(puzzle.rules),
    fence: { width: rows[0]?.length ?? 0, height: rows.length },
    tiles: readBoard(puzzle.board),
    hand: tilesOf(puzzle.hand),
    goal: [...new Set([...made, ...tilesOf(puzzle.clear)])].map((tile) => ({
      tile,
      count: countOf(tile),
    })),
  };
}
