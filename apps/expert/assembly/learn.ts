// Self-play with temporal-difference learning on afterstates (Szubert and Jaśkowski 2014). An
// afterstate is a slid board before its new tile, and its value is how many more moves the game lasts.
import { emptyCells, fullCells, slide } from './board';
import { FOURS, SIXES, stageOf, storeFeatures, TUPLES } from './features';

export { FOURS, SIXES, TUPLES };

/** An f32 for each six-cell feature, and then for each four-cell one. */
export const WEIGHTS: usize = 1 << 20;
/** For each weight, two f32: the sum of its errors, and the sum of their sizes. */
export const ERRORS: usize = WEIGHTS + 4 * (SIXES + FOURS);
/** The afterstates of the last episode. Its tiles sum to under 65,536, and a move adds 2 or more. */
export const PATH = memory.data(8 * 32_768);

const FEATURES_SIZE = 2 * 4 * TUPLES;
const FEATURES = memory.data(4 * FEATURES_SIZE);
const CHOICES = memory.data(4 * 8);
const UNUSED = memory.data(4);

/** How much of a target comes from further on than the next move: the λ of TD(λ). */
const TRACE: f32 = 0.5;
/** It learns from this many moves at a time, while their weights are still in the cache. */
const BATCH = 64;
/** Gives a weight with no errors yet a rate of 1. */
const TINY: f32 = 1e-9;

let randomState: u64 = 0;
/** 0 while the first stage's weights serve every board. */
let lastStage = 0;

/**
 * Plays the best slides from an afterstate, and learns, until the game is lost or has a 32768.
 * Returns the length of the path.
 */
export function play(start: u64, seed: u32, stages: i32): i32 {
  randomState = seed;
  lastStage = stages - 1;
  store<u64>(PATH, start);
  let board = start;
  let learned = 0;
  let length = 1;
  while (fullCells(board) === 0) {
    const count = listSlides(withNewTile(board));
    if (count === 0) {
      learn(learned, length, 0);
      break;
    }
    fetchSixes(WEIGHTS, 2, count);
    let best = f32(-Infinity);
    for (let choice = 0; choice < count; choice++) {
      const value = valueOf(FEATURES + choice * FEATURES_SIZE);
      board = select<u64>(load<u64>(CHOICES + 8 * choice), board, value > best);
      best = max(best, value);
    }
    if (length - learned === BATCH || fullCells(board) !== 0) {
      learn(learned, length, 1 + best);
      learned = length;
    }
    store<u64>(PATH + 8 * length++, board);
  }
  return length;
}

/** A linear congruential generator, with Knuth's multiplier. */
function randomBelow(bound: u64): u64 {
  randomState = randomState * 6364136223846793005 + 1;
  return ((randomState >> 32) * bound) >> 32;
}

function withNewTile(board: u64): u64 {
  let cells = emptyCells(board);
  for (let skip = randomBelow(popcnt(cells)); skip > 0; skip--) cells &= cells - 1;
  return board | ((cells & -cells) << u64(randomBelow(10) === 0));
}

/** Stores each legal slide's afterstate and its features, and counts them. */
function listSlides(board: u64): i32 {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    store<u64>(CHOICES + 8 * count, slid);
    storeFeatures(FEATURES + count * FEATURES_SIZE, slid, stageOf(slid) & lastStage);
    count += i32(slid !== 0);
  }
  return count;
}

/** Reads from memory ahead of need, in a loop so short that the reads overlap. */
function fetchSixes(table: usize, shift: i32, boards: i32): void {
  let bits = 0;
  for (let first = FEATURES; first < FEATURES + boards * FEATURES_SIZE; first += FEATURES_SIZE) {
    for (let at = first; at < first + 4 * TUPLES; at += 16) {
      bits |=
        load<i32>(table + (load<usize>(at) << shift)) |
        load<i32>(table + (load<usize>(at, 4) << shift)) |
        load<i32>(table + (load<usize>(at, 8) << shift)) |
        load<i32>(table + (load<usize>(at, 12) << shift));
    }
  }
  store<i32>(UNUSED, bits);
}

function valueOf(features: usize): f32 {
  let value: f32 = 0;
  for (let at = features; at < features + 4 * TUPLES; at += 8) {
    value += weightsAt(at) + weightsAt(at + 4);
  }
  return value;
}

function weightsAt(at: usize): f32 {
  const six = load<f32>(4 * load<usize>(at), WEIGHTS);
  return six + load<f32>(4 * load<usize>(at, 4 * TUPLES), WEIGHTS + 4 * SIXES);
}

/** Learns from a part of the path, from its last afterstate back. */
function learn(from: i32, to: i32, lastTarget: f32): void {
  let target = lastTarget;
  for (let index = to - 1; index >= from; index--) {
    const board = load<u64>(PATH + 8 * index);
    storeFeatures(FEATURES, board, stageOf(board) & lastStage);
    fetchSixes(ERRORS, 3, 1);
    let value = valueOf(FEATURES);
    const error = (target - value) / f32(TUPLES) / 2;
    for (let at = FEATURES; at < FEATURES + 4 * TUPLES; at += 4) {
      value += adjust(load<i32>(at), error) + adjust(SIXES + load<i32>(at, 4 * TUPLES), error);
    }
    target = 1 + TRACE * target + (1 - TRACE) * value;
  }
}

/**
 * Temporal coherence (Jaśkowski 2016): a weight learns fast while its errors agree in sign, and
 * slowly once they cancel. Returns how far it moved.
 */
function adjust(weight: i32, error: f32): f32 {
  const sum = load<f32>(8 * weight, ERRORS);
  const size = load<f32>(8 * weight, ERRORS + 4);
  const step = (error * (abs(sum) + TINY)) / (size + TINY);
  store<f32>(4 * weight, load<f32>(4 * weight, WEIGHTS) + step, WEIGHTS);
  store<f32>(8 * weight, sum + error, ERRORS);
  store<f32>(8 * weight, size + abs(error), ERRORS + 4);
  return step;
}
