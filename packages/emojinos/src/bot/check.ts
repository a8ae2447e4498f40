import { Random } from '@games/core/kit';
import { MAX_SOLVER_WORK } from '../limits.ts';
import { pointsOf, status } from '../turn.ts';
import type { State } from '../types.ts';
import { outcomesOf, Positions, search, type Outcome, type Progress } from './solve.ts';

export type PuzzleProgress = Progress;

export type PuzzleVerdict =
  /** `par` is the fewest placements. With `isGreedy`, it can be solved with no plan. */
  | { type: 'proven'; par: number; isGreedy: boolean }
  | { type: 'no-solution' }
  /** It reached `limit` while it tried solutions of `length` placements. There is no shorter one. */
  | { type: 'gave-up'; limit: number; length: number }
  /** The goal is met before any move. */
  | { type: 'already-met' };

/**
 * Proves a puzzle a few milliseconds at a time. It yields its progress, and returns the verdict.
 *
 * @param limit The most placements and steps of chains to try.
 */
export function* checkPuzzle(
  start: State,
  limit = MAX_SOLVER_WORK,
): Generator<PuzzleProgress, PuzzleVerdict> {
  const steps = search(start);
  let progress = { length: 1, share: 0, work: 0 };
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    progress = step.value;
    if (progress.work > limit) return { type: 'gave-up', limit, length: progress.length };
    yield progress;
  }
  if (!step.value) return { type: 'no-solution' };
  const par = step.value.length;
  if (par === 0) return { type: 'already-met' };
  return { type: 'proven', par, isGreedy: yield* playGreedily(start, { ...progress, share: 1 }) };
}

type Rate = (outcome: Omit<Outcome, 'move'>) => number;

const stepsOf: Rate = ({ effects }) => effects.filter(({ type }) => type === 'rewrite').length;

/** How many tiles are still to be made or cleared. */
const distanceOf = ({ goal, tiles }: State): number =>
  goal.reduce((sum, { tile, count }) => {
    const present = tiles.filter((placed) => placed.tile === tile).length;
    return sum + (count === 0 ? present : Math.max(0, count - present));
  }, 0);

/** Players who never look past a move. Each takes a win, or else any move that it rates highest. */
export const GREEDY: Record<string, Rate> = {
  'the most points': ({ effects }) => pointsOf(effects),
  'any move that fires': (outcome) => Math.min(1, stepsOf(outcome)),
  'the longest chain': stepsOf,
  'the move nearest the goal': ({ state }) => -distanceOf(state),
};

const TRIES = 20;

/** Returns whether one of those players solves half of its tries. */
function* playGreedily(start: State, progress: Progress): Generator<Progress, boolean> {
  const positions = new Positions(start);
  const random = Random.fromSeed('greedy');

  for (const rate of Object.values(GREEDY)) {
    /** The states that it may go on to from each position, since most tries begin alike. */
    const choices = new Map<string, State[]>();
    let wins = 0;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      let state = start;
      while (status(state) === 'playing') {
        const position = positions.write(state);
        const best = choices.get(position) ?? bestFrom(state, rate);
        choices.set(position, best);
        state = random.pick(best);
        yield progress;
      }
      wins += Number(status(state) === 'won');
    }
    if (wins >= TRIES / 2) return true;
  }
  return false;
}

function bestFrom(state: State, rate: Rate): State[] {
  const rated = outcomesOf(state).map((outcome) => ({
    state: outcome.state,
    rating: status(outcome.state) === 'won' ? Infinity : rate(outcome),
  }));
  const most = Math.max(...rated.map(({ rating }) => rating));
  return rated.filter(({ rating }) => rating === most).map((each) => each.state);
}
