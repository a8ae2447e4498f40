// The pruned network, as the search reads it. Few six-cell features have a weight, so those are kept
// in blocks, and every block with no weight is the same one.
import { FOURS, SIXES, storeFeatures, TUPLES } from './features';

const BLOCK_BITS = 5;
const BLOCK_SIZE = 2 << BLOCK_BITS;
const PAGE = 0x10000;
const GROWTH = 64 * PAGE;

/** An i16 for each four-cell feature. */
const FOUR_WEIGHTS: usize = 1 << 21;
/** For each block of six-cell features, how far after `BLOCKS` its i16 weights are. */
const DIRECTORY: usize = FOUR_WEIGHTS + 2 * FOURS;
const BLOCKS: usize = DIRECTORY + 4 * (SIXES >> BLOCK_BITS);

const FEATURES = memory.data(2 * 4 * TUPLES);

/** How many points a step of weight is. */
let step: f32 = 1;
let lastBlock: usize = 0;
memory.grow(i32(BLOCKS + GROWTH) / PAGE - memory.size());

export function setStep(points: f32): void {
  step = points;
}

/** The four-cell features are counted on from the last six-cell one. */
export function setWeight(feature: i32, weight: i32): void {
  if (feature >= SIXES) {
    store<i16>(2 * (feature - SIXES), weight, FOUR_WEIGHTS);
    return;
  }
  const entry = 4 * (feature >> BLOCK_BITS);
  if (load<usize>(entry, DIRECTORY) === 0) {
    lastBlock += BLOCK_SIZE;
    if (lastBlock % GROWTH === 0) memory.grow(GROWTH / PAGE);
    store<usize>(entry, lastBlock, DIRECTORY);
  }
  store<i16>(placeOf(feature), weight, BLOCKS);
}

function placeOf(feature: usize): usize {
  return load<usize>(4 * (feature >> BLOCK_BITS), DIRECTORY) + ((2 * feature) & (BLOCK_SIZE - 1));
}

function weightsAt(at: usize): i32 {
  const six = i32(load<i16>(placeOf(load<usize>(at)), BLOCKS));
  return six + i32(load<i16>(2 * load<usize>(at, 4 * TUPLES), FOUR_WEIGHTS));
}

/** An afterstate's value. It is above 0, which is that of a lost game. */
export function estimate(board: u64): f32 {
  storeFeatures(FEATURES, board);
  let sum = 0;
  for (let at = FEATURES; at < FEATURES + 4 * TUPLES; at += 8) {
    sum += weightsAt(at) + weightsAt(at + 4);
  }
  return step * f32(max(sum, 1));
}
