// What a garden is played for: orders that earn draws, and medals. Version 1 has neither.
import { Random } from '@games/core/kit';
import type { Medal, State } from '../types.ts';

/** The draws that a garden starts with. The rest of the bag has to be earned. */
const FIRST_DRAWS = 25;

const MEDALS: readonly Medal[] = [
  { kind: 'bronze', score: 100 },
  { kind: 'silver', score: 200 },
  { kind: 'gold', score: 300 },
];

/**
 * The orders, in rounds that are each shuffled. None is for a tile of the bag. Honey comes first,
 * since it is the simplest chain: a bee waits by a sapling, and then it rains.
 */
const EASY = { '🥕': 2, '🌻': 3, '🌈': 1, '🍇': 1 };
const HARD = { '🍯': 3, '🥕': 3, '🌻': 4, '🌈': 2, '🍇': 2 };
const ROUNDS = [{ '🍯': 2 }, EASY, HARD, HARD, HARD];
const DRAWS_FOR_ORDER = 4;

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

export function gardenGoals(seed: string): Pick<State, 'draws' | 'orders' | 'medals'> {
  const random = Random.fromSeed(`${seed} orders`);
  const orders = ROUNDS.flatMap((round) => shuffle(Object.entries<number>(round), random)).map(
    ([tile, count]) => ({ tile, count, made: 0, draws: DRAWS_FOR_ORDER }),
  );
  return { draws: FIRST_DRAWS, orders, medals: MEDALS };
}
