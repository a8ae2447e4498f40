// The schedule of a training run: where each episode starts, and when the stages split.
import { Random } from '@games/core/kit';
import type { Learner } from './learner.ts';

/** Until then the first stage's weights serve every board, and the second starts from them. */
const SPLIT_AT_MOVES = 4e8;

/** A phase is a range of the sum of the tiles. */
const PHASE_SUM = 4096;
/** A phase starts this far into its range, when its large tile has been made. */
export const PHASE_MARGIN = 128;
/** How many recent boards a phase keeps to start from. With fewer it is not used. */
const STARTS_KEPT = 1000;
/**
 * The phases that episodes start in, in turn (carousel shaping, Jaśkowski 2016). Games are lost
 * late, and few that start from an empty board get there.
 */
const CAROUSEL = [0, 3, 7, 4, 6, 0, 2, 3, 5, 7, 3, 7];

/** All of a run but its weights. */
export interface Progress {
  readonly seed: string;
  episodes: number;
  moves: number;
  /** The boards of each phase. */
  readonly starts: bigint[][];
}

export interface Training {
  readonly learner: Learner;
  readonly progress: Progress;
}

export interface Episode {
  readonly phase: number;
  /** The sum of the tiles at its end. */
  readonly sum: number;
}

/**
 * @param optimism What every board is worth at first. A high value makes the player try boards that
 * it has not seen (Guei, Chen and Wu 2021), which is slower, and pays only in a very long run.
 */
export function startTraining(learner: Learner, seed: string, optimism = 0): Training {
  learner.startAt(optimism);
  return { learner, progress: { seed, episodes: 0, moves: 0, starts: [[1n]] } };
}

/** Plays the next episode, and learns from it. */
export function trainOnce({ learner, progress }: Training): Episode {
  const random = Random.fromSeed(`${progress.seed} ${progress.episodes}`);
  const wanted = CAROUSEL[progress.episodes % CAROUSEL.length] ?? 0;
  const phase = progress.starts[wanted]?.length === STARTS_KEPT ? wanted : 0;

  const isSplit = progress.moves >= SPLIT_AT_MOVES;
  const start = random.pick(progress.starts[phase] ?? []);
  const path = learner.play(start, random.below(2 ** 32), isSplit ? 2 : 1);
  keepStarts(progress, path, phase);
  progress.episodes++;
  progress.moves += path.length;

  if (!isSplit && progress.moves >= SPLIT_AT_MOVES) {
    for (const table of [learner.sixes, learner.fours]) table.copyWithin(table.length / 2, 0);
  }
  return { phase, sum: sumOf(path.at(-1) ?? 0n) };
}

function keepStarts({ starts }: Progress, path: BigUint64Array, firstPhase: number): void {
  let phase = firstPhase;
  for (let at = 0; at < path.length; at += PHASE_MARGIN / 2) {
    const board = path[at] ?? 0n;
    if (sumOf(board) < (phase + 1) * PHASE_SUM + PHASE_MARGIN) continue;
    const kept = (starts[++phase] ??= []);
    if (kept.push(board) > STARTS_KEPT) kept.shift();
  }
}

function sumOf(board: bigint): number {
  let sum = 0;
  for (const digit of board.toString(16)) sum += (1 << parseInt(digit, 16)) & ~1;
  return sum;
}
