import { expect, test } from 'vitest';
import { position } from '../position.fixture.ts';
import { rules } from '../rules.ts';
import { bot, evaluate } from './index.ts';

const valuesOf = (state) =>
  Object.fromEntries(evaluate(state).map(({ move, value }) => [move, value]));

const CONFIGS = [3, 4, 5, 6, 7, 8].flatMap((size) => [{ size }, { size, spawns: size - 1 }]);

function midGame(config) {
  let state = rules.start(rules.parseConfig(config), 'test');
  for (let move = 0; move < 2 * config.size; move++) {
    const moves = rules.moves(state);
    const next = rules.play(state, moves[move % moves.length]).state;
    if (rules.status(next) === 'playing') state = next;
  }
  return state;
}

test.each(CONFIGS)('on %j it values each legal move, by the board alone', (config) => {
  const state = midGame(config);
  const blind = Object.defineProperty({ ...state }, 'random', {
    get: () => expect.fail('It looked ahead.'),
  });
  const values = valuesOf(blind);
  expect(Object.keys(values)).toEqual(rules.moves(state));
  for (const value of Object.values(values)) expect(value >= 0 && value <= 1).toBe(true);
});

test.each(CONFIGS)('on %j a mirrored or transposed board has the same values', (config) => {
  const state = midGame(config);
  const { size, cells } = state;
  const view = (from) => ({
    ...state,
    cells: cells.map((_, cell) => cells[from(cell % size, Math.floor(cell / size))]),
  });
  const { left, right, up, down } = valuesOf(state);
  const mirrored = valuesOf(view((x, y) => y * size + size - 1 - x));
  expect(mirrored).toEqual({ left: right, right: left, up, down });
  const turned = valuesOf(view((x, y) => (size - 1 - x) * size + y));
  expect(turned).toEqual({ right: up, down: right, left: down, up: left });
});

test.each([1, 3])('with %i new tiles a move, slides to mirror images are equal', (spawns) => {
  const state = {
    ...position('8 4 2 .\n4 2 . .\n2 . . .\n. . . .'),
    ...(spawns > 1 && { spawns }),
  };
  const { right, down } = valuesOf(state);
  expect(right).toBe(down);
});

test('a slide that loses for certain is worth nothing', () => {
  const { right, down } = valuesOf(
    position(`
    512 256 128  64
     32  16  64  16
     16  64 128  32
     32  16   8   .`),
  );
  expect(right).toBe(0);
  expect(down).toBeGreaterThan(0);
});

test('leaving the corner is a small risk on an open board, and a larger one on a crowded board', () => {
  const riskOf = (board) => {
    const values = valuesOf(position(board));
    return 1 - values.right / Math.max(...Object.values(values));
  };
  const open = riskOf('64 8 2 .\n2 . . .\n2 . . .\n. . . .');
  expect(open).toBeLessThan(0.02);
  expect(riskOf('512 256 64 .\n8 16 32 4\n4 2 8 4\n2 4 2 .')).toBeGreaterThan(5 * open);
});

test('a win has only its one move, and a loss none', () => {
  const won = position('256 . .\n. . .\n. . .');
  expect(evaluate(won)).toEqual([{ move: bot(won), value: 1 }]);
  expect(evaluate(position('2 4 2\n4 2 4\n2 4 2'))).toEqual([]);
});
