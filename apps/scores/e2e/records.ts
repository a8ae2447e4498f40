import type { GameRecord, Rules } from '@games/core';
import { Random } from '@games/core/kit';

export const today = (daysOn = 0): string =>
  new Date(Date.now() + daysOn * 86_400_000).toISOString().slice(0, 10);

/** A game of seeded random moves to its first end, and its score. */
export function finished(
  rules: Rules,
  seed: string,
  asked: object = {},
  version = rules.version,
): { record: GameRecord; score: number } {
  const random = Random.fromSeed(seed);
  const config = rules.parseConfig(asked);
  const moves: GameRecord['moves'] = [];
  let [state, ticks] = [rules.start(config, seed, version), 0];
  while (rules.status(state) === 'playing') {
    const legal = !rules.tick || ticks % 20 === 0 ? rules.moves(state) : [];
    if (legal.length > 0) {
      const move = random.pick(legal);
      state = rules.play(state, move)?.state;
      moves.push([ticks, move]);
    }
    if (rules.tick) [state, ticks] = [rules.tick(state).state, ticks + 1];
  }
  const record = {
    format: 1 as const,
    game: rules.id,
    version,
    config,
    seed,
    moves,
    ticks,
  };
  return { record, score: rules.score(state) };
}
