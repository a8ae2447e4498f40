// The schedule of a training run: where each episode starts.
import { Random } from '@games/core/kit';
import type { Learner } from './learner.ts';

/** An optimistic start (Guei, Chen and Wu 2021) makes the player try boards it has not seen. */
const OPTIMISTIC_VALUE = 10_000;

/** A phase is a range of the sum of the tiles. */
const PHASE_SUM = 2048;
/** A phase starts this far into its range, when its large tile has been made. */
const PHASE_MARGIN = 64;
/** How many recent boards a phase keeps to start from. With fewer it is not used. */
const STARTS_KEPT = 1000;
/**
 * The phases that episodes start in, in turn (carousel shaping, Jaśkowski 2016). Games are lost
 * late, and few that start from an empty board get there.
 */
const CAROUSEL = [0, 7, 6, 7, 4, 7, 6];
/**
 * Every so many episodes, one more is played with spells of careless play. A review judges people's
 * boards, which good play never comes to.
 */
const CARELESS_EVERY = 4;
/** By then the player has settled on a layout. */
const CARELESS_FROM_MOVES = 2e8;
const CARELESS_STARTS = [0, 0, 0, 1];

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
  /** About the sum of the tiles that it started with. */
  readonly from: number;
  readonly moves: number;
  /** It made 16384. */
  readonly isWon: boolean;
}

export function startTraining(learner: Learner, seed: string): Training {
  learner.startAt(OPTIMISTIC_VALUE);
  return { learner, progress: { seed, episodes: 0, moves: 0, starts: [[1n]] } };
}

/** Plays the next episode, and learns from it. */
export function trainOnce({ learner, progress }: Training): Episode {
  const random = Random.fromSeed(`${progress.seed} ${progress.episodes}`);
  function play(wanted: number, careful = 0, careless = 0): [number, BigUint64Array] {
    let phase = wanted;
    while (phase > 0 && progress.starts[phase]?.length !== STARTS_KEPT) phase--;
    const start = random.pick(progress.starts[phase] ?? []);
    const path = learner.play(start, random.below(2 ** 32), careful, careless);
    progress.moves += path.length;
    return [phase, path];
  }

  if (progress.moves >= CARELESS_FROM_MOVES && progress.episodes % CARELESS_EVERY === 0) {
    play(random.pick(CARELESS_STARTS), 8 << random.below(4), 1 << random.below(7));
  }
  const [phase, path] = play(CAROUSEL[progress.episodes % CAROUSEL.length] ?? 0);
  keepStarts(progress, path, phase);
  progress.episodes++;
  return { from: phase * PHASE_SUM, moves: path.length, isWon: has16384(path.at(-1) ?? 0n) };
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

const has16384 = (board: bigint): boolean => board.toString(16).includes('e');

function sumOf(board: bigint): number {
  let sum = 0;
  for (const digit of board.toString(16)) sum += (1 << parseInt(digit, 16)) & ~1;
  return sum;
}
