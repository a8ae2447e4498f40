import type { Line } from './line.ts';

/** What a step up costs, for each unit of weight that it rises. */
const RISE_PENALTY = 12;
/** Twins count for more than their two weights, since they are about to merge. */
const TWIN_FACTOR = 2.5;
/** A long line has room to hoard twins, so its weight counts for itself, which only merges raise. */
const LONG_LINE_FACTOR = 40;

/** Rank times value, so that a tile outweighs the two that make it. A shift holds only 30 bits. */
function weightOf(rank: number): number {
  return rank * (1 << (rank >> 1)) * (1 << ((rank + 1) >> 1));
}

/** A line is worth most when its tiles fall away from one end, with twins side by side. */
export function lineWorth(line: Line): number {
  let near = weightOf(line[0] ?? 0);
  let fromStart = near;
  let fromEnd = 0;
  let weight = near;
  for (let cell = 1; cell < line.length; cell++) {
    const far = weightOf(line[cell] ?? 0);
    fromStart += pairWorth(near, far);
    fromEnd += pairWorth(far, near);
    weight += far;
    near = far;
  }
  // Long lines all fall from their start, or large tiles would gather at both ends and never meet.
  if (line.length > 4) return fromStart + LONG_LINE_FACTOR * weight;
  return Math.max(fromStart, fromEnd + near);
}

function pairWorth(near: number, far: number): number {
  if (near < far) return (near - far) * RISE_PENALTY;
  return near === far ? TWIN_FACTOR * near : near + far;
}

/** A loss is worse than any order of these tiles: as if each rose in its row and its column. */
export function lossWorth(ranks: readonly number[]): number {
  return -2 * RISE_PENALTY * ranks.reduce((sum, rank) => sum + weightOf(rank), 0);
}
