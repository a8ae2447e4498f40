import { expect, test } from 'vitest';
import { race, shaft } from '../race.fixture.ts';
import { rules } from '../rules.ts';
import { bot } from './index.ts';
import { findRoute } from './route.ts';

test('the route steps aside for a deep cluster', () => {
  const start = shaft('r G\nB G\nY G\nR G\nB Y');
  expect(findRoute(start).moves).toEqual(['right', 'dig']);
});

test.each(['easy', 'classic', 'hard', 'deep'])('on %s, the bot finishes in par', (difficulty) => {
  let state = rules.start({ difficulty }, 'par');
  const par = findRoute(state).score;
  while (rules.status(state) === 'playing') {
    const move = bot(state);
    ({ state } = move ? rules.play(state, move) : rules.tick(state));
  }
  expect([rules.score(state), bot(state)]).toEqual([par, undefined]);
});

test('no order of moves beats par on a short shaft', () => {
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
      .draw(rules.start({ difficulty: 'hard' }, seed))
      .split('\n', 7)
      .join('\n');
    const { score } = findRoute(shaft(board));
    expect(fastest(shaft(board), score)).toBe(score);
  }
});

test('reading the shaft pays: on Classic, par is at most 0.8 of digging straight down', () => {
  const ratios = Array.from({ length: 100 }, (_, seed) => {
    const start = rules.start({ difficulty: 'classic' }, `${seed}`);
    return findRoute(start).score / rules.score(race(start, ...Array(50).fill('dig')).state);
  });
  expect(ratios.reduce((a, b) => a + b) / ratios.length).toBeLessThanOrEqual(0.8);
});

test('a player who is walled in has no route', () => {
  expect(bot(shaft('R R\ng B\nY Y'))).toBeUndefined();
});
