import type { GameRecord } from '@games/core';

/** Whether `later` is `earlier`, or was played on from it. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const opening = ({ version, seed, config, moves }: GameRecord): string =>
    JSON.stringify([version, seed, config, moves.slice(0, earlier.moves.length)]);
  return later.ticks >= earlier.ticks && opening(later) === opening(earlier);
}
