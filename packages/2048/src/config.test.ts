import { InputError } from '@games/core';
import { expect, test } from 'vitest';
import { rules, sizes } from './index.ts';

const BOARD = '2 . .\n. 4 .\n. . .';

test('the defaults are 4×4 and 2048, with a lower goal on 3×3', () => {
  expect(rules.parseConfig({})).toEqual({ size: 4, goal: 2048 });
  expect(rules.parseConfig({ size: 3 })).toEqual({ size: 3, goal: 256 });
});

test('a board sets the size, and adds no tiles', () => {
  const config = rules.parseConfig({ board: BOARD });
  expect(config.size).toBe(3);
  expect(rules.draw(rules.start(config, 'any'))).toBe(BOARD);
});

test.each([
  ['old Mac line ends', BOARD.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${BOARD}`],
  ['tabs', BOARD.replaceAll(' ', '\t')],
  ['no-break spaces', BOARD.replaceAll(' ', '\u00a0')],
  ['blank lines between rows', BOARD.replaceAll('\n', '\n \n')],
])('a board with %s is read', (_, board) => {
  expect(rules.parseConfig({ board }).board).toBe(BOARD);
});

// prettier-ignore
test.each([
  [{ size: 9 }, 'config.size must be a whole number from 3 to 8, but got 9.'],
  [{ size: '4' }, 'config.size must be a whole number from 3 to 8, but got "4".'],
  [{ size: null }, 'but got null.'],
  [{ goal: 1000 }, 'config.goal must be a power of two'],
  [{ goal: 2 }, 'from 4 to'],
  [{ sise: 4 }, 'config has no field "sise". It takes: size, goal, spawns, limit, board.'],
  [{ limit: 0 }, 'config.limit must be a whole number from 1 to 100000'],
  [{ spawns: 0 }, 'config.spawns must be a whole number from 1 to 8'],
  [{ board: BOARD, size: 4 }, 'config.size is 4, but config.board has 3 rows.'],
  [{ board: '2 . .\n. .\n. . .' }, 'config.board row 2 has 2 cells, but row 1 has 3.'],
  [{ board: '2 . .\n. . 6\n. . .' }, 'config.board row 2, column 3 must be "." or a power of two'],
  [{ board: '2 . .\n. . 0x10\n. . .' }, 'but got "0x10".'],
  [{ board: '2 . . .\n. . . .\n. . . .' }, 'but is 3 high and 4 wide.'],
  [{ board: '. . .\n. . .\n. . .' }, 'config.board has no tiles.'],
  [{ board: '2'.repeat(10_001) }, 'The limit is 10000.'],
])('bad config %# is refused by name', (config, message) => {
  expect(() => rules.parseConfig(config)).toThrow(InputError);
  expect(() => rules.parseConfig(config)).toThrow(message);
});

test('scores compare within a size, and not on a custom game', () => {
  const ranking = (config) => rules.ranking(rules.parseConfig(config));
  expect(ranking({ size: 5 })).toEqual({ board: '2048-5x5', best: 'highest' });
  expect(ranking({ goal: 512 })).toBeUndefined();
  expect(ranking({ size: 6, spawns: 3 })).toBeUndefined();
  expect(sizes.map((config) => ranking(config).board).slice(1, 4)).toEqual([
    '2048-4x4',
    '2048-5x5',
    '2048-6x6-3-tiles',
  ]);
  expect(ranking({ board: BOARD })).toBeUndefined();
});

test('each move adds that many tiles, each twice the last, while there is room', () => {
  const added = (board) =>
    rules
      .play(rules.start(rules.parseConfig({ board, spawns: 3 }), 'b'), 'right')
      .effects.flatMap(({ type, value }) => (type === 'spawn' ? value : []));
  expect(added(BOARD)).toEqual([2, 4, 8]);
  expect(added('16 32 .\n32 64 .\n8 16 32')).toEqual([2, 4]);
});

test.each(sizes)('cycling four keys does not reach the goal on offer on $size', (config) => {
  const keys = ['left', 'down', 'right', 'up'];
  for (let game = 0; game < 10; game++) {
    let state = rules.start(config, `cycle-${game}`);
    for (let turn = 0; rules.status(state) === 'playing'; turn++) {
      state = rules.play(state, keys[turn % 4])?.state ?? state;
    }
    expect(rules.status(state)).toBe('lost');
  }
});
