import { replay } from '@games/core';
import { conformance } from '@games/core/testing';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chain } from './field.fixture.ts';
import { machine, rules } from './index.ts';

conformance(rules, machine, [
  {},
  { mode: 'adventure', level: 7 },
  { mode: 'timed', board: 'G G R R . G', ammo: 'R' },
]);

test.each([
  [{ mode: 'zen' }, 'config.mode must be one of "endless", "adventure", "timed", but got "zen".'],
  [{ mode: 'adventure', level: 0 }, 'config.level must be a whole number from 1 to 14, but got 0.'],
  [
    { mode: 'adventure', level: 15 },
    'config.level must be a whole number from 1 to 14, but got 15.',
  ],
  [{ level: 2 }, 'config.level is for mode "adventure", but config.mode is "endless".'],
  [
    { board: 'R G Z' },
    'config.board, cell 3, must be "." or one of R G B Y P O, with spaces between cells, but got "Z".',
  ],
  [{ board: 'R | G' }, 'config.board has 2 chains, parted by "|", but this course has room for 1.'],
  [{ board: 'R '.repeat(10_001) }, 'config.board has 20002 characters. The limit is 20000.'],
  [{ ammo: 'R x' }, 'config.ammo, colour 2, must be one of R G B Y P O, but got "x".'],
])('bad config %# is refused, and named', (config, message) => {
  expect(() => rules.parseConfig(config)).toThrow(message);
});

test.each([-1, 3600, 1.5, '90', NaN])('the angle %s is refused, and named', (shoot) => {
  expect(() => rules.parseMove({ shoot })).toThrow(
    /^move\.shoot, an angle .* from 0 to 3599, but got/,
  );
});

test.each([
  ['. R . . G .', 'R . . G'],
  ['. .', ''],
  ['R G |', 'R G'],
  ['| B', '| B'],
  ['R|B . Y', 'R | B . Y'],
])('the board %j is drawn as %j', (board, drawn) => {
  expect(rules.draw(chain(board, '', { mode: 'adventure', level: 7 }))).toBe(drawn);
});

test('each mode and level has its own list, and a custom game has none', () => {
  const configs = [
    {},
    { mode: 'timed' },
    { mode: 'adventure', level: 3 },
    { ammo: 'R' },
    { board: 'R' },
  ];
  expect(configs.map((config) => rules.ranking(rules.parseConfig(config))?.board)).toEqual([
    'bubble-jam-endless',
    'bubble-jam-timed',
    'bubble-jam-adventure-3',
    undefined,
    undefined,
  ]);
});

test('the golden games end as they always have', () => {
  const levels = Array.from({ length: 14 }, (_, index) => ({
    mode: 'adventure',
    level: index + 1,
  }));
  const endings = [{}, { mode: 'timed' }, ...levels].map((config) => {
    let state = rules.start(rules.parseConfig(config), 'golden');
    while (state.status === 'playing') {
      const move = state.time % 45 === 0 && { shoot: (state.time * 31) % 3600 };
      state = rules.tick(move ? rules.play(state, move).state : state).state;
    }
    return `${state.time}/${state.tally.popped}/${state.score}`;
  });
  expect(endings.join(' ')).toMatchInlineSnapshot(
    `"3169/25/0 7560/66/0 8613/164/2090 2524/9/0 2310/16/0 2497/14/0 1954/13/0 2557/21/0 2079/24/30 1900/16/0 1861/18/0 1590/0/0 1717/10/0 1989/15/0 1640/4/0 1678/11/0"`,
  );
});

// Release 0.1.0 wrote these records and their endings. Never regenerate them.
const released = readFileSync(`${import.meta.dirname}/release-0.1.0.fixture.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(released)('a released record of $name ends as it did', ({ record, ending }) => {
  const state = replay(rules, record);
  const [score, status, position] = [rules.score(state), rules.status(state), rules.draw(state)];
  expect({ score, status, position }).toEqual(ending);
});
