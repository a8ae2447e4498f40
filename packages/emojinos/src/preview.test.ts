import { expect, test } from 'vitest';
import { prepareMove, rules } from './index.ts';

const config = {
  rules: 'right 🔥 🌱 -> 🍂 🔥',
  board: Array(3).fill('🌱'.repeat(150)).join('\n'),
};
const start = () => rules.start(rules.parseConfig(config), '');
const move = { tile: '🔥', x: -1, y: 0 };
const whole = rules.play(start(), move);

test('a long chain takes several slices, and gives the same result', () => {
  const state = start();
  let slices = 1;
  while (!prepareMove(state, move)) slices++;
  expect(slices).toBe(7);
  expect(rules.play(state, move)).toEqual(whole);
  expect(rules.play(state, move)).toEqual(whole);
});

test('a chain that is half prepared is finished by its move, and left out of any other', () => {
  const state = start();
  const other = { ...move, y: 1 };
  expect(prepareMove(state, move)).toBe(false);
  expect(rules.play(state, other)).toEqual(rules.play(start(), other));
  expect(rules.play({ ...state, tiles: state.tiles.slice(0, 5) }, move).effects).toHaveLength(6);
  expect(rules.play(state, move)).toEqual(whole);
});

test('a short chain and an illegal move are prepared at once', () => {
  expect(prepareMove(start(), { ...move, tile: '🌱' })).toBe(true);
  expect(prepareMove(start(), { ...move, x: 0 })).toBe(true);
});
