import { tracksOf } from '@games/bubble-jam';
import { expect, test } from 'vitest';
import { person, playOut } from '../bench/jam-players.ts';

const WEAKEST = { error: 'normal', choice: 'random', swaps: false, delay: 12 };
const STRONGEST = { error: 'uniform', choice: 'nearest', swaps: true, delay: 0 };
const SEEDS = ['a', 'b', 'c'];

const winsOf = (skill, style, level) =>
  SEEDS.map((seed) => playOut(person(skill, style), { mode: 'adventure', level }, seed)).filter(
    ({ state }) => state.status === 'won',
  ).length;

test.each([
  ['novice', 6],
  ['casual', 12],
  ['keen', 28],
])('the %s player usually wins level %i, in the weakest style', (skill, level) => {
  expect(winsOf(skill, WEAKEST, level)).toBeGreaterThanOrEqual(2);
});

test('the novice usually loses level 21, in the strongest style', () => {
  expect(winsOf('novice', STRONGEST, 21)).toBeLessThanOrEqual(1);
});

test.each(SEEDS)(
  'Endless %s scares the casual player within a minute, and then lets up',
  (seed) => {
    const shares = [];
    const { state } = playOut(person('casual', STRONGEST), {}, seed, {
      isDone(now) {
        shares.push((now.lanes[0].bubbles[0]?.at ?? 0) / tracksOf(now)[0].length);
        return now.time === 70 * 60;
      },
    });
    expect(Math.max(...shares.slice(0, 45 * 60))).toBeGreaterThan(0.85);
    expect(Math.max(...shares.slice(50 * 60))).toBeLessThan(0.75);
    expect(state.tally.escaped).toBe(0);
  },
);
