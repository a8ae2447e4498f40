import { replay } from '@games/core';
import { setupGame } from '@games/core/kit';
import { conformance } from '@games/core/testing';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chain } from './field.fixture.ts';
import { machine, rules, termsOf } from './index.ts';

conformance(
  rules,
  machine,
  [
    {},
    { mode: 'adventure', level: 20, pace: 'relaxed' },
    { mode: 'timed', board: 'G G R R . G', ammo: 'R' },
  ],
  { notation: true },
);

describe('version 1', () => {
  const first = { ...rules, version: 1, start: (config, seed) => rules.start(config, seed, 1) };
  const { parts, context } = setupGame(first);
  const guards = {
    ...machine.implementations.guards,
    ...parts.createMachine({}).implementations.guards,
  };
  conformance(
    first,
    parts.createMachine({ ...machine.config, context }).provide({ guards }),
    [{}],
    { notation: true },
  );
});

test.each([
  [{ mode: 'zen' }, 'config.mode must be one of "endless", "adventure", "timed", but got "zen".'],
  [{ mode: 'adventure', level: 0 }, 'config.level must be a whole number from 1 to 28, but got 0.'],
  [
    { mode: 'adventure', level: 29 },
    'config.level must be a whole number from 1 to 28, but got 29.',
  ],
  [{ mode: 'timed', sprint: 15 }, 'config.sprint must be a whole number from 1 to 14, but got 15.'],
  [{ pace: 'slow' }, 'config.pace must be one of "normal", "relaxed", but got "slow".'],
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

test('each mode, level and pace has its own list, and a custom game has none', () => {
  const configs = [
    {},
    { mode: 'timed' },
    { mode: 'adventure', level: 3 },
    { pace: 'normal' },
    { mode: 'adventure', level: 3, pace: 'relaxed' },
    { ammo: 'R' },
    { board: 'R' },
  ];
  expect(configs.map((config) => rules.ranking(rules.parseConfig(config))?.board)).toEqual([
    'bubble-jam-endless-v2',
    'bubble-jam-timed-v2',
    'bubble-jam-adventure-3-v2',
    'bubble-jam-endless-v2',
    'bubble-jam-adventure-3-relaxed-v2',
    undefined,
    undefined,
  ]);
});

test.each([
  [7, ['7', '7-v2', '7-v2']],
  [8, ['8', '8-v2', '8-v3']],
  [15, ['15-v3', '15-v3', '15-v3']],
])('level %i has a list for each version that changed it', (level, names) => {
  expect(
    [1, 2, 3].map((version) => rules.ranking({ mode: 'adventure', level }, version).board),
  ).toEqual(names.map((name) => `bubble-jam-adventure-${name}`));
});

const levelsFrom = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => ({ mode: 'adventure', level: first + at }));

function goldenEndings(version, configs = [{}, { mode: 'timed' }, ...levelsFrom(1, 14)]) {
  const endings = configs.map((config) => {
    let state = rules.start(rules.parseConfig(config), 'golden', version);
    while (state.status === 'playing') {
      const move = state.time % 45 === 0 && { shoot: (state.time * 31) % 3600 };
      state = rules.tick((move && rules.play(state, move)?.state) || state).state;
    }
    return `${state.time}/${state.tally.popped}/${state.score}`;
  });
  return endings.join(' ');
}

test('the golden games of version 3 end as they always have', () => {
  expect(goldenEndings(3, levelsFrom(8, 28))).toMatchInlineSnapshot(
    `"7687/100/1453 5833/46/475 6523/56/688 6693/53/639 5838/51/710 5832/32/333 6746/52/594 4140/41/419 4572/46/619 3532/31/402 3577/42/474 5580/46/499 4484/56/633 5506/54/571 3638/27/265 3366/9/81 4257/11/99 4432/44/442 3559/30/408 5205/22/203 5210/24/281"`,
  );
});

test('what version 3 left alone plays as in version 2, and so does every sprint', () => {
  const kept = [...levelsFrom(7, 7), { mode: 'timed', sprint: 12 }];
  expect(goldenEndings(3, kept)).toBe(goldenEndings(2, kept));
  for (let sprint = 1; sprint <= 14; sprint++) {
    const [before, now] = [2, 3].map((version) =>
      termsOf({ mode: 'timed', level: 0, sprint, time: 0, version }),
    );
    expect(now).toEqual(before);
  }
});

test('a level that version 3 added plays alike in the earlier ones', () => {
  expect(goldenEndings(1, levelsFrom(17, 17))).toBe(goldenEndings(3, levelsFrom(17, 17)));
});

test('the golden games of version 2 end as they always have', () => {
  expect(goldenEndings(2)).toMatchInlineSnapshot(
    `"15094/158/1373 7560/53/608 25530/448/5920 9420/55/680 7669/56/532 12262/141/1402 7904/49/491 7849/79/831 7667/83/864 4431/12/101 4675/29/437 4431/15/147 4693/12/98 3356/6/80 3702/9/82 3671/16/147"`,
  );
});

test('the golden games of version 1 end as they always have', () => {
  expect(goldenEndings(1)).toMatchInlineSnapshot(
    `"3169/25/0 7560/66/0 8613/164/2090 2524/9/0 2310/16/0 2497/14/0 1954/13/0 2557/21/0 2079/24/30 1900/16/0 1861/18/0 1590/0/0 1717/10/0 1989/15/0 1640/4/0 1678/11/0"`,
  );
});

// Release 0.1.0 and version 2 of the rules wrote these records and their endings. Never regenerate them.
const released = ['release-0.1.0', 'version-2']
  .flatMap((name) =>
    readFileSync(`${import.meta.dirname}/${name}.fixture.jsonl`, 'utf8')
      .trim()
      .split('\n'),
  )
  .map((line) => JSON.parse(line));

test.each(released)('a released record of $name ends as it did', ({ record, ending }) => {
  const state = replay(rules, record);
  const [score, status, position] = [rules.score(state), rules.status(state), rules.draw(state)];
  expect({ score, status, position }).toEqual(ending);
});
