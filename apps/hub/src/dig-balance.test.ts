import { expect, test } from 'vitest';
import { resultsOf, shaftsOf, spreadOf } from '../bench/dig-balance.ts';
import { PLAYERS } from '../bench/dig-players.ts';

test.each([
  ['easy', 12],
  ['classic', 12],
  ['hard', 12],
  ['deep', 3],
])('in Dig on %s, thinking wins', (difficulty, count) => {
  const shafts = shaftsOf(difficulty, count);
  const of = (name) => resultsOf(PLAYERS[name], shafts);
  const holding = of('holding');

  expect(spreadOf(shafts)).toBeLessThan(10);
  expect([holding.bronze, of('random keys').bronze]).toEqual([0, 0]);
  for (const name of ['casual, by rows', 'casual, by size', 'casual, by speed']) {
    const { time, bronze, gold } = of(name);
    expect(time).toBeLessThan(0.8 * holding.time);
    expect(bronze).toBeGreaterThan(60);
    expect(gold).toBe(0);
  }
  expect(of('casual, looking ahead').gold).toBeGreaterThan(50);
});
