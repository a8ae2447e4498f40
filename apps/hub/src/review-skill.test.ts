import { expect, test } from 'vitest';
import { reviewsOf, blundersFound, DUEL, GARDEN, kindOf2048, RACE } from '../bench/review-kinds.ts';

const KINDS = {
  2048: kindOf2048({ size: 3 }, 40),
  garden: { ...GARDEN, longest: 4, plantBefore: 1 },
  duel: { ...DUEL, longest: 6, plantBefore: 1 },
  dig: RACE,
};

test.each(Object.entries(KINDS))('a review of %s tells skill, and finds a blunder', (_, kind) => {
  const players = Object.values(kind.players);
  const [weak, keen] = [players[0], players.at(-1)].map(
    (player) => reviewsOf(kind, player, 1).accuracies[0],
  );
  expect(weak).toBeLessThan(keen);
  expect(blundersFound(kind, kind.expert, 1)).toBe(1);
});
