import { expect, test } from 'vitest';
import { race, shaft } from '../race.fixture.ts';
import { rules } from '../rules.ts';
import { bot, evaluate } from './index.ts';
import { findRoute } from './route.ts';

const valuesOf = (state) =>
  Object.fromEntries(evaluate(state).map(({ move, value }) => [move, value]));

test('a move is worth minus the seconds of the best route that begins with it', () => {
  const start = shaft('r G\nB G\nY G\nR G\nB Y', 2);
  const { dig, right } = valuesOf(start);
  expect(right).toBe(-findRoute(start).score / 1000);
  expect(dig).toBe(-findRoute(race(start, 'dig').state).score / 1000);
  expect(right - dig).toBeGreaterThan(0.9);
});

test('two ways that take as long are equal', () => {
  const { left, right, dig } = valuesOf(shaft('G r Y\nG B Y\nG R Y\nG B Y\nR R R', 2));
  expect(left).toBe(right);
  expect(dig).toBeLessThan(left);
});

test.each(['easy', 'classic', 'hard', 'deep'])(
  'on %s it reads no row out of view',
  (difficulty) => {
    let state = rules.start({ difficulty }, 'seen');
    for (let move = 0; move < 5; move++) {
      const isSeen = (y) => y >= state.player.y - 2 && y < state.player.y + 8;
      const other = { ...state, shaft: state.shaft.map((row, y) => (isSeen(y) ? row : 'HRRK')) };
      expect(evaluate(other)).toEqual(evaluate(state));
      expect(Object.keys(valuesOf(state))).toEqual(rules.moves(state));
      const best = evaluate(state).reduce((a, b) => (b.value > a.value ? b : a));
      ({ state } = race(state, best.move));
    }
  },
);

test('a player who is walled in still gets finite values', () => {
  const state = shaft('R R\ng B\nY Y');
  expect([bot(state), valuesOf(state)]).toEqual([undefined, { right: -30 }]);
});

test('a busy player and a Descent have no values', () => {
  expect(evaluate(rules.play(shaft('r G\nB G\nY G'), 'dig').state)).toEqual([]);
  expect(evaluate(rules.start({ mode: 'descent' }, 'a'))).toEqual([]);
});
