// Expectimax over the network, with iterative deepening. A slide is searched only if its estimate is
// near the best one's value, and a new tile only while it is likely enough.
import { emptyCells, mirror, pointsOf, slide, transpose } from './board';
import { estimate } from './network';

export { setStep, setWeight } from './network';

const MAX_DEPTH = 12;
/** A slide is searched if its estimate is at least this share of the best value so far. */
const NEAR: f32 = 0.97;

/** For each depth, the four slides' afterstates, points and values. The root comes last. */
const BOARDS = memory.data(4 * 8 * (MAX_DEPTH + 2));
const POINTS = memory.data(4 * 4 * (MAX_DEPTH + 2));
const VALUES = memory.data(4 * 4 * (MAX_DEPTH + 2));
const ROOT = 4 * (MAX_DEPTH + 1);

/** A transposition table. A slot has a board, its value, and a tag: the search and the depth. */
const SLOT_BITS = 15;
const SLOTS = memory.data(16 << SLOT_BITS, 16);

let searchTag: u32 = 0;
/** A board less likely than this is estimated, and not searched. */
let leastChance: f32 = 0;
/** How many estimates this search has made, and how many slides its last step went into. */
let estimates = 0;
let searched = 0;

/** Searches until one slide is clearly best, or a pass ends with `enough` estimates made. */
export function search(board: u64, enough: i32): void {
  // Slots from an earlier search would make the result depend on what was asked before.
  searchTag += 16;
  estimates = 0;
  listSlides(board, ROOT);
  for (let at = 8 * ROOT; at < 8 * (ROOT + 4); at += 8) {
    store<u64>(BOARDS + at, leastSymmetry(load<u64>(BOARDS + at)));
  }
  for (let depth = 1; depth <= MAX_DEPTH && estimates < enough; depth++) {
    leastChance = 1 / f32(i32(16 << depth));
    // The first pass takes every slide, since an estimate may miss a loss at the next tile.
    searchSlides(ROOT, depth, 1, depth === 1 ? 0 : NEAR);
    if (searched === 1 && depth > 1) break;
  }
}

/** A slide's value after `search`, or 0 if it moves nothing. */
export function valueOf(direction: i32): f32 {
  return load<f32>(VALUES + 4 * (ROOT + direction));
}

/** Slides that lead to the same board, turned or mirrored, then get the very same value. */
function leastSymmetry(board: u64): u64 {
  let least = board;
  let next = board;
  for (let step = 0; step < 7; step++) {
    next = step & 1 ? mirror(next) : transpose(next);
    least = min(least, next);
  }
  return least;
}

function slotOf(board: u64): usize {
  return SLOTS + 16 * usize((board * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
}

/** Stores the four slides' afterstates with their estimates, and returns the best. */
function listSlides(board: u64, first: i32): f32 {
  let best: f32 = 0;
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    const points = pointsOf(board, direction);
    const value: f32 = slid === 0 ? 0 : points + estimate(slid);
    estimates += i32(slid !== 0);
    store<u64>(BOARDS + 8 * (first + direction), slid);
    store<f32>(POINTS + 4 * (first + direction), points);
    store<f32>(VALUES + 4 * (first + direction), value);
    best = max(best, value);
  }
  return best;
}

/** Searches the listed slides, the most promising first, and returns the best value. */
function searchSlides(first: i32, depth: i32, chance: f32, near: f32): f32 {
  let best: f32 = 0;
  let done = 0;
  for (;;) {
    let next = -1;
    let nextValue = best * near;
    for (let direction = 0; direction < 4; direction++) {
      const value = load<f32>(VALUES + 4 * (first + direction));
      if (value <= nextValue || done & (1 << direction)) continue;
      next = direction;
      nextValue = value;
    }
    if (next < 0) break;
    done |= 1 << next;
    const slid = load<u64>(BOARDS + 8 * (first + next));
    const value = load<f32>(POINTS + 4 * (first + next)) + meanOverTiles(slid, depth, chance);
    store<f32>(VALUES + 4 * (first + next), value);
    best = max(best, value);
  }
  searched = popcnt(done);
  return best;
}

function meanOverTiles(board: u64, depth: i32, chance: f32): f32 {
  const slot = slotOf(board);
  if (load<u64>(slot) === board && load<u32>(slot, 12) - (searchTag + depth) < u32(16 - depth)) {
    return load<f32>(slot, 8);
  }

  const count = f32(popcnt(emptyCells(board)));
  let sum: f32 = 0;
  for (let cells = emptyCells(board); cells !== 0; cells &= cells - 1) {
    const two = cells & -cells;
    sum += 0.9 * bestSlide(board | two, depth - 1, (0.9 * chance) / count);
    sum += 0.1 * bestSlide(board | (two << 1), depth - 1, (0.1 * chance) / count);
  }
  // Even a slide that must lose is above 0, which marks one that moves nothing.
  const value = max(sum / count, 0.5);
  store<u64>(slot, board);
  store<f32>(slot, value, 8);
  store<u32>(slot, searchTag + depth, 12);
  return value;
}

function bestSlide(board: u64, depth: i32, chance: f32): f32 {
  const best = listSlides(board, 4 * depth);
  return depth === 0 || chance < leastChance ? best : searchSlides(4 * depth, depth, chance, NEAR);
}
