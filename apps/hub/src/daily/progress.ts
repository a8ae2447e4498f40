// Gathers what a code holds from this browser's storage, and merges a code's into it.
import { readInteger, readList } from '@games/core/kit';
import { countMedals, readValue, writeValue } from '@games/react/storage';
import { seedOf } from 'dailies';
import { addDays, dayOf } from '../calendar.ts';
import { digest } from '../digest.ts';
import { games, inMode } from '../game-list.ts';
import { readDays } from '../history/read.ts';
import { hubKey, STORAGE_KEY } from '../keys.ts';
import { modesOf } from '../modes/list.ts';
import { mergeIntoStorage } from '../merge.ts';
import { t } from '../translate.ts';
import { BITS, BOARDS, STAR_LISTS, type Progress } from './code.ts';
import { movedKeys, rankOf, type MovedDays } from './days.ts';
import { includes } from './streaks.ts';

const starsKey = (name: string) =>
  hubKey(name, ({ stars }: { stars?: unknown }) =>
    readList('stars', stars, 2 ** BITS.list - 1).map((count) => readInteger('stars', count, 0, 3)),
  );

/** A list has its best first, and an assisted game is never the best. */
const bestKey = (board: string) =>
  hubKey(`scores:${board}`, ({ entries }: { entries?: { score: number; assisted: boolean }[] }) =>
    readInteger('score', entries?.find(({ assisted }) => !assisted)?.score, 1, 2 ** BITS.score - 1),
  );

function bestOn(board: string): 'highest' | 'lowest' {
  const game = games.find(({ id }) => board.startsWith(`${id}-`));
  const mode = game && modesOf(game.id).find((each) => each.board === board);
  return game ? inMode(game, mode?.name).best : 'highest';
}

export async function readProgress(): Promise<Progress> {
  const { results, streaks } = await readDays();
  return {
    results,
    // A later one was played while the clock was wrong.
    streaks: streaks.filter(({ first }) => first <= addDays(dayOf(Date.now()), 1)),
    stars: Object.fromEntries(STAR_LISTS.map((name) => [name, readValue(starsKey(name)).value])),
    bests: Object.fromEntries(BOARDS.map((board) => [board, readValue(bestKey(board)).value])),
    medals: Math.min(countMedals(STORAGE_KEY), 2 ** BITS.medals - 1),
  };
}

/** What one side has that the other lacks. */
interface Gains extends MovedDays {
  stars: number;
  bests: [board: string, score: number][];
  medals: number;
}

export const NOTHING: Progress = { results: {}, streaks: [], stars: {}, bests: {}, medals: 0 };

export function gainsOf(theirs: Progress, ours: Progress): Gains {
  return {
    streaks: theirs.streaks.filter(
      ({ first, last }) => !ours.streaks.some((own) => includes(own, first) && includes(own, last)),
    ),
    marks: Object.entries(theirs.results).flatMap(([day, results = {}]) =>
      Object.entries(results).flatMap(([game, result]): Gains['marks'] =>
        result && rankOf(result) > rankOf(ours.results[day]?.[game])
          ? [[day, game, result.mark]]
          : [],
      ),
    ),
    stars: Object.entries(theirs.stars)
      .flatMap(([name, list = []]) =>
        list.map((count, at) => count - (ours.stars[name]?.[at] ?? 0)),
      )
      .reduce((sum, more) => sum + Math.max(more, 0), 0),
    bests: Object.entries(theirs.bests).flatMap(([board, score]): Gains['bests'] => {
      const own = ours.bests[board];
      if (score === undefined) return [];
      const isBetter =
        own === undefined || (bestOn(board) === 'highest' ? score > own : score < own);
      return isBetter ? [[board, score]] : [];
    }),
    medals: Math.max(theirs.medals - ours.medals, 0),
  };
}

/** Stores what is new in `theirs`, and returns what could not be stored, and why. */
export function takeProgress(theirs: Progress, ours: Progress): string[] {
  const { streaks, marks, stars, bests, medals } = gainsOf(theirs, ours);
  const values: Record<string, object> = {};
  for (const [name, list = []] of Object.entries(theirs.stars)) {
    if (stars > 0 && list.length > 0) values[name] = { format: 1, stars: list };
  }
  for (const [board, score] of bests) {
    // With no seed and no moves, the top ten shows it as moved.
    const entry = { seed: '', score, moves: 0, status: 'won', assisted: false, at: Date.now() };
    values[`scores:${board}`] = { format: 1, best: bestOn(board), entries: [entry] };
  }
  // Naming the boards keeps a daily that is won again here from counting twice.
  const boards = marks.flatMap(([day, game, mark]) =>
    mark === 'played' ? [] : `${game}:${seedOf(day)}`,
  );
  if (medals + boards.length > 0) {
    values['shared:medals'] = { format: 1, boards, total: [theirs.medals] };
  }

  const { problems } = mergeIntoStorage(values);
  const days = { streaks, marks };
  if (streaks.length + marks.length > 0 && !writeValue(movedKeys.at(digest(days)), days)) {
    problems.push(t('The streak did not fit: this browser’s storage is full or switched off.'));
  }
  return problems;
}
