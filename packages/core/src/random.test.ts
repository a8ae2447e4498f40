import { expect, test } from 'vitest';
import { Random } from './random.ts';

const draws = (random, count, bound) => Array.from({ length: count }, () => random.below(bound));

test('a seed gives the same numbers in every release', () => {
  expect(draws(Random.fromSeed('golden'), 6, 1000)).toMatchInlineSnapshot(`
    [
      252,
      701,
      566,
      342,
      635,
      886,
    ]
  `);
});

test('a generator goes on from its state, and leaves that state alone', () => {
  const random = Random.fromSeed('a');
  const state = Object.freeze(JSON.parse(JSON.stringify(random.state)));
  expect(draws(new Random(state), 20, 100)).toEqual(draws(random, 20, 100));
});

test('seeds that barely differ start differently', () => {
  const seeds = ['', '\0', '\0\0', ...Array.from({ length: 5000 }, (_, n) => `daily-${n}`)];
  const starts = seeds.map((seed) => draws(Random.fromSeed(seed), 2, 1e9).join());
  expect(new Set(starts).size).toBe(seeds.length);
});

test.each([
  ['one seed', () => draws(Random.fromSeed('even'), 50_000, 10)],
  [
    'first draws',
    () => Array.from({ length: 50_000 }, (_, n) => Random.fromSeed(`${n}`).below(10)),
  ],
])('numbers are spread evenly over %s', (_, sample) => {
  const counts = Array(10).fill(0);
  for (const value of sample()) counts[value]++;
  const chiSquare = counts.reduce(
    (sum, count) => sum + ((count - 5000) * (count - 5000)) / 5000,
    0,
  );
  // The 99.9th percentile for nine degrees of freedom.
  expect(chiSquare).toBeLessThan(27.9);
});

test('there is no picking from nothing', () => {
  expect(() => Random.fromSeed('').pick([])).toThrow(RangeError);
});
