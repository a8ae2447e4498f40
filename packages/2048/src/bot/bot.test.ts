import { Random } from '@games/core/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { position } from '../position.fixture.ts';
import { rules } from '../rules.ts';
import { GridSearch } from './grid-search.ts';
import { bot } from './index.ts';
import { PackedSearch } from './packed-search.ts';
import { deepen, rankOf } from './search.ts';

const opening = (size) => rules.start(rules.parseConfig({ size }), 'test');

function playOn(start, player, count) {
  const states = [start];
  while (states.length <= count && rules.status(states.at(-1)) !== 'lost') {
    states.push(rules.play(states.at(-1), player(states.at(-1))).state);
  }
  return states;
}

const boards = (size, largestRank) =>
  fc
    .array(fc.nat(largestRank), { minLength: size * size, maxLength: size * size })
    .map((ranks) => ranks.map((rank) => rank && 2 ** rank))
    .map((cells) => ({ ...opening(size), cells, continued: true }))
    .filter((state) => rules.moves(state).length > 0);

test('it plays on after a win', () => {
  expect(bot(position('256 . .\n. . .\n. . .'))).toBe('continue');
});

test('it has no move in a lost game', () => {
  expect(bot(position('2 4 2\n4 2 4\n2 4 2'))).toBeUndefined();
});

test.each([1, 2 ** 5, 2 ** 28])(
  'it shuns a slide that loses, with tiles %d times as large',
  (scale) => {
    // After a slide to the right, nothing matches a new tile. After one down, the 64s meet.
    const board = `
    512 256 128  64
     32  16  64  16
     16  64 128  32
     32  16   8   .`;
    const scaled = board.replace(/\d+/g, (tile) => tile * scale);
    const state = { ...position(scaled), continued: true };
    expect(rules.moves(state)).toEqual(['right', 'down']);
    expect(rules.status(rules.play(state, 'right').state)).toBe('lost');
    expect(bot(state)).toBe('down');
  },
);

test('it would rather live on a jumbled board than lose', () => {
  const state = position(`
    16   32  16 64
    32 1024  64 16
    16   64 512 32
    32   16   8  .`);
  expect(rules.status(rules.play(state, 'right').state)).toBe('lost');
  expect(bot(state)).toBe('down');
});

test.each([32_768, 2 ** 39])('it joins two tiles of %d', (tile) => {
  const board = `
    ${tile} ${tile} 4 2
    . . . .
    . . . .
    . . . .`;
  const state = { ...position(board), continued: true };
  expect(playOn(state, bot, 30).at(-1).cells).toContain(2 * tile);
});

test('a board gets the same move, whatever was asked before and whatever comes next', () => {
  const states = playOn(opening(4), bot, 150);
  const blind = (state) =>
    Object.defineProperty({ ...state }, 'random', { get: () => expect.fail('It looked ahead.') });
  const backwards = states.toReversed().map((state) => bot(blind(state)));
  expect(backwards.toReversed()).toEqual(states.map((state) => bot(state)));
});

test('the packed search and the plain one agree on the utility of a slide', () => {
  const horizon = { depth: 1, leastChance: 0 };
  fc.assert(
    fc.property(fc.oneof(boards(4, 3), boards(4, 11)), (state) => {
      const ranks = state.cells.map(rankOf);
      for (const direction of rules.moves(state)) {
        expect(new PackedSearch(ranks).utilityOf(direction, horizon)).toBeCloseTo(
          new GridSearch(ranks, 4).utilityOf(direction, horizon),
        );
      }
    }),
  );
});

test.each([3, 4, 5, 6, 7, 8])(
  'on any board of size %d, it finds a legal move within its budget',
  (size) => {
    fc.assert(
      fc.property(fc.oneof(boards(size, 2), boards(size, 40)), (state) => {
        expect(rules.moves(state)).toContain(bot(state));
        const search = new GridSearch(state.cells.map(rankOf), size);
        deepen(search, rules.moves(state));
        expect(search.nodes).toBeLessThan(search.budget.most + 2 * size * size);
      }),
      { numRuns: 20 },
    );
  },
);

test.each([
  [3, 100, 128],
  [4, 300, 512],
  [5, 1500, 2048],
])('on size %d, %d moves make a tile of %d', (size, moves, tile) => {
  expect(playOn(opening(size), bot, moves).at(-1).cells).toContain(tile);
});

test.each([1, 2])('it plays to the last move of a limit, with %i new tiles a move', (spawns) => {
  let state = rules.start(rules.parseConfig({ limit: 4, spawns }), 'a');
  for (let move = bot(state); move; move = bot(state)) state = rules.play(state, move).state;
  expect(state.left).toBe(0);
});

test.each([7, 8])('it clears jumbled boards of size %d, which random play loses', (size) => {
  const starts = ['t0', 't1', 't3', 't4', 't5'].map((seed) => {
    const start = rules.start(rules.parseConfig({ size }), seed);
    const random = new Random(start.random);
    const cells = start.cells.map((_, cell) => (cell < size ? 0 : 2 ** (4 + random.below(16))));
    return { ...start, cells, continued: true };
  });
  const lossesOf = (player) =>
    starts.filter((start) => rules.status(playOn(start, player, 150).at(-1)) === 'lost').length;
  const random = Random.fromSeed('test');
  expect(lossesOf((state) => random.pick(rules.moves(state)))).toBeGreaterThanOrEqual(2);
  expect(lossesOf(bot)).toBe(0);
});
