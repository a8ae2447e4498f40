import { expect, test } from 'vitest';
import { bot } from '../bot/index.ts';
import { solve } from '../bot/solve.ts';
import { levels, rules } from '../index.ts';

const start = (level) => rules.start(rules.parseConfig({ mode: 'puzzle', level }), '');
const numbered = levels.map((level, index) => ({ ...level, number: index + 1 }));
const stepsOf = (effects) => effects.filter(({ type }) => type === 'rewrite').length;

test('there are at least 24 levels, with different names', () => {
  expect(new Set(levels.map(({ name }) => name)).size).toBe(levels.length);
  expect(levels.length).toBeGreaterThanOrEqual(24);
});

test.each(numbered)('hints solve level $number, $name, in par', ({ number, par }) => {
  let state = start(number);
  let placed = 0;
  for (let move = bot(state); move; move = bot(state), placed++) {
    state = rules.play(state, move).state;
  }
  expect([rules.status(state), placed]).toEqual(['won', par]);
});

test.each(numbered.slice(-7))('level $number needs a chain of four steps', ({ number }) => {
  expect(solve(start(number), (effects) => stepsOf(effects) < 4)).toBeUndefined();
});

test('a puzzle is lost with its last tile, and has no hint once it cannot be solved', () => {
  const { state: wasted } = rules.play(start(2), { tile: '🌧️', x: 0, y: 0 });
  expect([rules.status(wasted), rules.moves(wasted)]).toEqual(['lost', []]);
  const { state: stuck } = rules.play(start(6), { tile: '🌧️', x: 0, y: 0 });
  expect([rules.status(stuck), bot(stuck)]).toEqual(['playing', undefined]);
});
