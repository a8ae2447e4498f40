export const POINTS = { escape: 100, clear: 250 };

/** The seconds that each reaction adds to a timed game. */
export const REACTION_SECONDS = 2;

const LONGEST_STREAK = 10;

export interface Deed {
  depth: number;
  streak: number;
  isThroughGap: boolean;
}

/** Each bubble gives 10, and each past the third 10 more. A reaction multiplies them by its depth. */
export function pointsFor(count: number, { depth, streak, isThroughGap }: Deed): number {
  const run = 10 * count + 10 * (count - 3);
  const streakBonus = 10 * Math.min(Math.max(streak - 1, 0), LONGEST_STREAK);
  return run * depth + streakBonus + (isThroughGap ? 100 : 0);
}
