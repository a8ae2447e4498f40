import { expect, test } from 'vitest';
import { resultsOf, shaftsOf, spreadOf } from '../bench/dig-balance.ts';
import { dive, DIVERS } from '../bench/dig-descent-players.ts';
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

test.each([
  ['holding dig', 20],
  ['holding left', 2],
  ['holding right', 2],
])('in a Descent, %s loses every life within 100 m', (name, seeds) => {
  for (let seed = 0; seed < seeds; seed++) {
    expect(dive(DIVERS[name], `held-${seed}`, 100).end.lives).toBe(0);
  }
});
