import { Random } from '@games/core/kit';
import { expect, test } from 'vitest';
import { race } from './race.fixture.ts';
import { rules } from './rules.ts';
import { clusterAt } from './shaft.ts';

const DIFFICULTIES = ['easy', 'classic', 'hard', 'deep'];
const starts = (difficulty, count = 20, version = 2) =>
  Array.from({ length: count }, (_, seed) => rules.start({ difficulty }, `${seed}`, version));
const lettersOf = (rows) => [...new Set(rows.join(''))].sort().join('');

test.each([
  ['easy', 50, 'BDGR'],
  ['classic', 50, 'BGRY'],
  ['hard', 50, 'BDGHKPRSY'],
  ['deep', 200, 'BDGHKPRSY'],
])('%s has %i rows of four, made of %s', (difficulty, rows, letters) => {
  for (const { shaft } of starts(difficulty)) {
    expect([shaft.length, shaft.join('').length, lettersOf(shaft)]).toEqual([
      rows,
      4 * rows,
      letters,
    ]);
  }
});

test.each([
  [1, ['0 0', '1 0', '2 0', '3 0']],
  [2, ['1 0', '2 0']],
])('in version %i the player starts at one of %j', (version, expected) => {
  const places = starts('classic', 20, version).map(({ player }) => `${player.x} ${player.y}`);
  expect([...new Set(places)].sort()).toEqual(expected);
});

test.each(DIFFICULTIES)(
  'each cluster of %s is plainly small or big, and fits in view',
  (difficulty) => {
    for (const { shaft } of starts(difficulty, 8)) {
      const clusters = shaft.flatMap((row, y) =>
        [...row].map((_, x) => clusterAt(shaft, { x, y })),
      );
      expect(clusters.map((cells) => cells.length)).not.toContain(3);
      const heights = clusters.map((cells) => new Set(cells.map(({ y }) => y)).size);
      expect(Math.max(...heights)).toBe(6);
    }
  },
);

test.each(DIFFICULTIES)(
  'in version 1, no cluster of %s has more than 8 tiles or 5 rows',
  (difficulty) => {
    for (const { shaft } of starts(difficulty, 8, 1)) {
      const clusters = shaft.flatMap((row, y) =>
        [...row].map((_, x) => clusterAt(shaft, { x, y })),
      );
      expect(Math.max(...clusters.map((cells) => cells.length))).toBeLessThanOrEqual(8);
      const heights = clusters.map((cells) => new Set(cells.map(({ y }) => y)).size);
      expect(Math.max(...heights)).toBeLessThanOrEqual(5);
    }
  },
);

test('in version 1, every nine rows of Classic have all four colours', () => {
  for (const { shaft } of starts('classic', 20, 1)) {
    for (let y = 0; y + 9 <= shaft.length; y++)
      expect(lettersOf(shaft.slice(y, y + 9))).toBe('BGRY');
  }
});

test('Deep hardens as it goes', () => {
  const obstacles = [0, 50, 100, 150].map(
    (from) =>
      starts('deep', 8).flatMap(
        ({ shaft }) =>
          shaft
            .slice(from, from + 50)
            .join('')
            .match(/[KH]/g) ?? [],
      ).length,
  );
  expect(obstacles).toEqual(obstacles.toSorted((a, b) => a - b));
  expect(obstacles[3]).toBeGreaterThan(4 * obstacles[0]);
});

test.each(DIFFICULTIES)('%s is finished even by one who moves at random', (difficulty) => {
  const random = Random.fromSeed(difficulty);
  for (let state of starts(difficulty, 8)) {
    for (let turn = 0; turn < 5000 && rules.status(state) === 'playing'; turn++) {
      ({ state } = race(state, random.pick(rules.moves(state))));
    }
    expect(rules.status(state)).toBe('won');
  }
});
