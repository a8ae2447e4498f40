import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test, vi } from 'vitest';
import * as searchBot from '../bot/index.ts';
import { position } from '../position.fixture.ts';
import { rules } from '../rules.ts';
import { downgrade } from './downgrade.ts';
import { loadExpert } from './index.ts';

const WEIGHTS = readFileSync(new URL('weights.bin', import.meta.url));
const opening = (config = {}, seed = 'test') => rules.start(rules.parseConfig(config), seed);
const going = (board) => ({ ...position(board), continued: true });

const shares = [];
let expert;
beforeAll(async () => {
  expert = await loadExpert({ effort: 0.1, onProgress: (share) => shares.push(share) });
}, 60_000);

const boards = (largestRank) =>
  fc
    .array(fc.nat(largestRank), { minLength: 16, maxLength: 16 })
    .map((ranks) => ({ ...opening(), cells: ranks.map((r) => r && 2 ** r), continued: true }));

test('the weights are at most 8 MB, and arrive with progress', () => {
  expect(WEIGHTS.length).toBeLessThanOrEqual(8_000_000);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('it makes 8192, even at a tenth of its effort', () => {
  let state = opening();
  while (rules.status(state) !== 'lost' && !state.cells.includes(8192)) {
    state = rules.play(state, expert.bot(state)).state;
  }
  expect(state.cells).toContain(8192);
});

test('on any board it values the legal moves, and plays the best', () => {
  fc.assert(
    fc.property(fc.oneof(boards(3), boards(12), boards(17)), (state) => {
      const values = expert.evaluate(state);
      expect(values.map(({ move }) => move)).toEqual(rules.moves(state));
      const played = values.find(({ move }) => move === expert.bot(state));
      expect(values.filter(({ value }) => !(value <= played.value))).toEqual([]);
    }),
  );
});

test('a slide that must lose is worth next to nothing', () => {
  const [right, down] = expert.evaluate(
    going('512 256 128 64\n32 16 64 16\n16 64 128 32\n32 16 8 .'),
  );
  expect(down.value).toBeGreaterThan(1000);
  expect(right.value).toBeLessThan(down.value / 100);
});

test('slides that mirror each other are equal', () => {
  const [right, down] = expert.evaluate(going('256 32 4 .\n32 8 . .\n4 . . .\n. . . .'));
  expect(right.value).toBe(down.value);
});

test('a board gets the same values, whatever was asked before and whatever comes next', () => {
  const states = [opening()];
  while (states.length < 300)
    states.push(rules.play(states.at(-1), expert.bot(states.at(-1))).state);
  const blind = (state) =>
    Object.defineProperty({ ...state }, 'random', { get: () => expect.fail('It looked ahead.') });
  const backwards = states.toReversed().map((state) => expert.evaluate(blind(state)));
  expect(backwards.toReversed()).toEqual(states.map(expert.evaluate));
});

test.each([16_384, 32_768, 2 ** 39])('it joins two tiles of %d', (tile) => {
  let state = going(`${tile} ${tile} 4 2\n. . . .\n. . . .\n. . . .`);
  for (let move = 0; move < 30; move++) state = rules.play(state, expert.bot(state)).state;
  expect(state.cells).toContain(2 * tile);
});

test('downgrading keeps the order of the tiles, and which are equal', () => {
  expect(downgrade([13, 11, 3, 0])).toEqual([13, 11, 3, 0]);
  expect(downgrade([14, 13, 11, 11, 3])).toEqual([13, 12, 11, 11, 3]);
  expect(downgrade([17, 15, 13, 1])).toEqual([13, 12, 11, 1]);
  expect(downgrade(Array.from({ length: 16 }, (_, rank) => rank))).toBeUndefined();
});

test.each([
  { size: 3 },
  { size: 5 },
  { spawns: 2 },
  { limit: 9 },
  { board: '2048 . . .\n. . . .\n. . . .\n. . . .' },
])('with %o, the search bot serves', (config) => {
  expect(expert.bot(opening(config))).toBe(searchBot.bot(opening(config)));
  expect(expert.evaluate(opening(config))).toEqual(searchBot.evaluate(opening(config)));
});

test.each([
  ['a missing file', new Response('', { status: 404 }), /answered 404/],
  ['a page in its place', new Response('<!doctype html>'), /did not load/],
  ['a file cut short', new Response(WEIGHTS.subarray(0, 1000)), /did not load/],
  ['a file with no weights', new Response(gzipSync(Buffer.alloc(12).fill(1, 3, 4))), /no weights/],
  ['another version', new Response(gzipSync(Buffer.alloc(12, 2))), /not of version 1/],
])('%s is an error', async (_, response, message) => {
  vi.stubGlobal('fetch', async () => response);
  await expect(loadExpert({ url: new URL('https://example.test/w') })).rejects.toThrow(message);
});

test.each([0, NaN, 1e9])('an effort of %d is refused', async (effort) => {
  await expect(loadExpert({ effort })).rejects.toThrow('effort must be from 0.01 to 1000.');
});
