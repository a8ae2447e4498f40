import { expect, test } from 'vitest';
import { InputError } from './read.ts';
import { review, Reviewer } from './review.ts';
import { climbRules, hopRules } from './toys.fixture.ts';

const recordOf = (rules, moves, ticks = 0) => ({
  format: 1,
  game: rules.id,
  version: 1,
  config: {},
  seed: 'a',
  moves,
  ticks,
});

/** A game in which the move at each index is one letter, and `values` gives that position's. */
const letters = {
  ...climbRules,
  parseMove: (move) => move,
  play: ({ height }) => ({ state: { height: height + 1 }, effects: [] }),
};
const reviewOf = (played, values) =>
  review(
    letters,
    recordOf(
      letters,
      [...played].map((move) => [0, move]),
    ),
    ({ height }) => Object.entries(values(height)).map(([move, value]) => ({ move, value })),
  );
const indexesOf = ({ moments }) => moments.map(({ index }) => index);

test('a move costs what it gave away, and accuracy is the share of the stakes that was kept', () => {
  expect(reviewOf('abc', () => ({ a: 10, b: 8, c: 0 }))).toEqual({
    costs: [0, 2, 10],
    accuracy: 60,
    moments: [
      { index: 2, played: { move: 'c', value: 0 }, best: { move: 'a', value: 10 }, cost: 10 },
    ],
  });
});

test('equal moves are both right, also where rounding tells them apart', () => {
  const { accuracy, moments } = reviewOf('abab', () => ({ a: 0.1 + 0.2, b: 0.3, c: 0 }));
  expect([accuracy, moments]).toEqual([100, []]);
});

test('a move with no choice or no value is not judged', () => {
  expect(reviewOf('abc', (index) => [{ a: 1 }, {}, { a: 1, b: 0 }][index])).toEqual({
    costs: [0, 0, 0],
    moments: [],
  });
});

test('a move is known in whatever order it has its fields', () => {
  const evaluate = () => [
    { move: { x: 1, y: 2 }, value: 0 },
    { move: { x: 2, y: 1 }, value: 3 },
  ];
  expect(review(letters, recordOf(letters, [[0, { y: 2, x: 1 }]]), evaluate).costs).toEqual([3]);
});

const spaced = (moves) => [...moves].join('a'.repeat(9));

test('the moments are the five costliest, in the order of play', () => {
  const values = { a: 9, b: 8, c: 1, d: 2, e: 7, f: 3, g: 4, h: 5 };
  expect(indexesOf(reviewOf(spaced('bcdefgh'), () => values))).toEqual([10, 20, 40, 50, 60]);
});

test('beside a great mistake, small ones only make up three', () => {
  const values = { a: 100, b: 0, c: 99, d: 98, e: 97, f: 96 };
  expect(indexesOf(reviewOf(spaced('bcdef'), () => values))).toEqual([0, 30, 40]);
});

test('a chance that is missed move after move is one moment', () => {
  expect(indexesOf(reviewOf('bcbdbc', () => ({ a: 9, b: 1, c: 0, d: 2 })))).toEqual([1]);
});

test('a habit takes two moments, or three for want of any other', () => {
  const values = () => ({ a: 9, b: 0, c: 5, d: 6 });
  expect(indexesOf(reviewOf(spaced('bbbbbcd'), values))).toEqual([0, 10, 50, 60]);
  expect(indexesOf(reviewOf(spaced('bbbbb'), values))).toEqual([0, 10, 20]);
});

test('in a clocked game, each move is judged as the game stood at its tick', () => {
  const seen = [];
  const moves = [0, 5, 8].map((tick) => [tick, 'hop']);
  review(hopRules, recordOf(hopRules, moves, 9), (state) => (seen.push(state), []));
  expect(seen).toEqual([0, 1, 2].map((height) => ({ height, air: 0 })));
});

test('a review can be read between two moves', () => {
  const moves = ['one', 'two'].map((move) => [0, move]);
  const reviewer = new Reviewer(climbRules, recordOf(climbRules, moves), () => [
    { move: 'one', value: 1 },
    { move: 'two', value: 2 },
  ]);
  expect([reviewer.step(), reviewer.review.accuracy]).toEqual([true, 0]);
  expect([reviewer.step(), reviewer.review.accuracy]).toEqual([true, 50]);
  expect(reviewer.step()).toBe(false);
});

test('a bad record or value gets a clear error', () => {
  const twice = recordOf(hopRules, Array(2).fill([0, 'hop']));
  expect(() => review(hopRules, twice, () => [])).toThrow('Move 2 of the record');
  expect(() => review(hopRules, {}, () => [])).toThrow(InputError);
  expect(() => reviewOf('a', () => ({ a: NaN }))).toThrow('The value of "a" must be a finite');
});
