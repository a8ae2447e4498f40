// Self-play with temporal-difference learning on afterstates (Szubert and Jaśkowski 2014). An
// afterstate is a slid board before its new tile, and its value is the points still to come,
// if the game goes on from 16384 as from 8192.
import { emptyCells, largeCells, pointsOf, slide } from './board';
import { FOURS, SIXES, storeFeatures, TUPLES } from './features';

export { FOURS, SIXES, TUPLES };

/** An f32 for each six-cell feature, and then for each four-cell one. */
export const WEIGHTS: usize = 1 << 20;
/** For each weight, two f32: the sum of its errors, and the sum of their sizes. */
export const ERRORS: usize = WEIGHTS + 4 * (SIXES + FOURS);
/** The afterstates of the last episode. Its tiles sum to under 32,768, and a move adds 2 or more. */
export const PATH = memory.data(8 * 16_384);
/** What the slide to each of them earned. */
const REWARDS = memory.data(4 * 16_384);

const FEATURES_SIZE = 2 * 4 * TUPLES;
const FEATURES = memory.data(4 * FEATURES_SIZE);
const CHOICES = memory.data(4 * 8);
const CHOICE_REWARDS = memory.data(4 * 4);
const UNUSED = memory.data(4);

/** How much of a target comes from further on than the next move: the λ of TD(λ). */
const TRACE: f32 = 0.5;
/** It learns from this many moves at a time, while their weights are still in the cache. */
const BATCH = 64;
/**
 * What a move costs for each stray tile. Nothing else pays for an ordered board until 16384 is made,
 * and without this the player settles on layouts that cannot make one.
 */
const STRAY_COST: f32 = 20;
/** Gives a weight with no errors yet a rate of 1. */
const TINY: f32 = 1e-9;

let randomState: u64 = 0;

/**
 * Plays the best slides from an afterstate, and learns, until the game is lost or has a 16384.
 * Returns the length of the path.
 *
 * @param careful About how many moves go by between spells of careless play, or 0 for no such spells.
 * @param careless About how many moves such a spell lasts.
 */
export function play(start: u64, seed: u32, careful: u32, careless: u32): i32 {
  randomState = seed;
  store<u64>(PATH, start);
  let board = start;
  let learned = 0;
  let length = 1;
  let isCareless = false;
  while (largeCells(board) === 0) {
    const count = listSlides(withNewTile(board));
    if (count === 0) {
      learn(learned, length, 0);
      break;
    }
    fetchSixes(WEIGHTS, 2, count);
    let best = f32(-Infinity);
    let chosen = 0;
    for (let choice = 0; choice < count; choice++) {
      const reward = load<f32>(CHOICE_REWARDS + 4 * choice);
      const value = reward + valueOf(FEATURES + choice * FEATURES_SIZE);
      chosen = select<i32>(choice, chosen, value > best);
      best = max(best, value);
    }
    if (careful > 0 && randomBelow(isCareless ? careless : careful) === 0) isCareless = !isCareless;
    if (isCareless) chosen = carelessChoice(count);
    board = load<u64>(CHOICES + 8 * chosen);
    // What follows a careless move says nothing of the moves before it.
    if (isCareless || length - learned === BATCH || largeCells(board) !== 0) {
      learn(learned, length, best);
      learned = length;
    }
    store<f32>(REWARDS + 4 * length, load<f32>(CHOICE_REWARDS + 4 * chosen));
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

/** Stores each legal slide's afterstate, reward and features, and counts them. */
function listSlides(board: u64): i32 {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    store<u64>(CHOICES + 8 * count, slid);
    storeFeatures(FEATURES + count * FEATURES_SIZE, slid);
    const penalty = STRAY_COST * f32(countStrays(slid));
    store<f32>(CHOICE_REWARDS + 4 * count, pointsOf(board, direction) - penalty);
    count += i32(slid !== 0);
  }
  return count;
}

/** Counts the tiles from 256 up that are larger than their neighbours, but for one in a corner. */
function countStrays(board: u64): i32 {
  // A byte for each cell: the even cells and then the odd ones, and then all in order.
  const halves = v128.and(i64x2(board, board >> 4), i8x16.splat(0xf));
  const ranks = v128.swizzle(halves, i64x2(0x0b030a0209010800, 0x0f070e060d050c04));
  const none = i8x16.splat(0);
  const beside = i8x16.max_u(i32x4.shl(ranks, 8), i32x4.shr_u(ranks, 8));
  const above = v128.shuffle<i32>(ranks, none, 4, 0, 1, 2);
  const below = v128.shuffle<i32>(ranks, none, 1, 2, 3, 4);
  const around = i8x16.max_u(i8x16.max_u(beside, i8x16.splat(7)), i8x16.max_u(above, below));
  const strays = i8x16.bitmask(i8x16.gt_u(ranks, around));
  return popcnt(strays) - i32((strays & 0x9009) !== 0);
}

/** Mostly the slide that frees most cells, wherever that puts the large tiles. */
function carelessChoice(count: i32): i32 {
  let chosen = 0;
  let most: u64 = 0;
  for (let choice = 0; choice < count; choice++) {
    const board = load<u64>(CHOICES + 8 * choice);
    const appeal = 8 * popcnt(emptyCells(board)) + randomBelow(12);
    chosen = select<i32>(choice, chosen, appeal > most);
    most = max(most, appeal);
  }
  return chosen;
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
    storeFeatures(FEATURES, board);
    fetchSixes(ERRORS, 3, 1);
    let value = valueOf(FEATURES);
    const error = (target - value) / f32(TUPLES) / 2;
    for (let at = FEATURES; at < FEATURES + 4 * TUPLES; at += 4) {
      value += adjust(load<i32>(at), error) + adjust(SIXES + load<i32>(at, 4 * TUPLES), error);
    }
    target = load<f32>(REWARDS + 4 * index) + TRACE * target + (1 - TRACE) * value;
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
