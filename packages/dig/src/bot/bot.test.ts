import { expect, test } from 'vitest';
import { race, shaft } from '../race.fixture.ts';
import { rules } from '../rules.ts';
import { bot } from './index.ts';
import { findRoute } from './route.ts';

test('the route steps aside for a deep cluster', () => {
  const start = shaft('r G\nB G\nY G\nR G\nB Y');
  expect(findRoute(start).moves).toEqual(['right', 'dig']);
});

const RACES = ['easy', 'classic', 'hard', 'deep'].flatMap((name) => [
  [name, 1],
  [name, 2],
]);

test.each(RACES)('on %s in version %i, the bot finishes in par', (difficulty, version) => {
  let state = rules.start({ difficulty }, 'par', version);
  const par = findRoute(state).score;
  while (rules.status(state) === 'playing') {
    const move = bot(state);
    ({ state } = move ? rules.play(state, move) : rules.tick(state));
  }
  expect([rules.score(state), bot(state)]).toEqual([par, undefined]);
});

test.each([1, 2])('in version %i, no order of moves beats par on a short shaft', (version) => {
  const fastest = (state, limit, seen = new Set()) => {
    const name = JSON.stringify(state);
    if (rules.score(state) > limit || seen.has(name)) return Infinity;
    seen.add(name);
    if (rules.status(state) === 'won') return rules.score(state);
    const times = rules.moves(state).map((move) => fastest(race(state, move).state, limit, seen));
    return Math.min(...times);
  };
  for (const seed of 'abcdef') {
    const board = rules
      .draw(rules.start({ difficulty: 'hard' }, seed, version))
      .split('\n', 7)
      .join('\n');
    const { score } = findRoute(shaft(board, version));
    expect(fastest(shaft(board, version), score)).toBe(score);
  }
});

test('each version has its own best way through the same tiles', () => {
  const board = 'r G G G G\nB Y R Y R';
  expect([1, 2, 1].map((version) => bot(shaft(board, version)))).toEqual(['dig', 'right', 'dig']);
});

test('a player who is walled in has no route', () => {
  expect(bot(shaft('R R\ng B\nY Y'))).toBeUndefined();
});
