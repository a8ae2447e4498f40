import type { Line } from './line.ts';

const RISE_PENALTY = 12;

/** A tile weighs more than the two that make it, so that merging pays. */
function weightOf(rank: number): number {
  return rank < 30 ? rank * (1 << rank) : rank * (1 << 29) * (1 << (rank - 29));
}

/** A line is worth most when its tiles fall away from one end, with twins side by side. */
export function lineWorth(line: Line): number {
  let near = weightOf(line[0] ?? 0);
  let fromStart = near;
  let fromEnd = 0;
  for (let cell = 1; cell < line.length; cell++) {
    const far = weightOf(line[cell] ?? 0);
    fromStart += pairWorth(near, far);
    fromEnd += pairWorth(far, near);
    near = far;
  }
  return Math.max(fromStart, fromEnd + near);
}

function pairWorth(near: number, far: number): number {
  if (near < far) return (near - far) * RISE_PENALTY;
  return near === far ? 3 * near : near + far;
}

/** What it is worth to lose on a board of this worth. */
export function lossWorth(worth: number): number {
  return -Math.abs(worth);
}
