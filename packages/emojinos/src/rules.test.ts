import { replay } from '@games/core';
import { conformance } from '@games/core/testing';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { machine, preview, rules } from './index.ts';

conformance(
  rules,
  machine,
  [
    {},
    { mode: 'puzzle', level: 20 },
    { mode: 'duel' },
    { mode: 'sandbox', rules: '🌱 🌧️ -> . . +1\n🟥 🟥 -> . .', board: '🌱 🔥' },
  ],
  { notation: true },
);

describe('version 1', () => {
  const first = { ...rules, version: 1, start: (config, seed) => rules.start(config, seed, 1) };
  const context = ({ input }) => machine.config.context({ input: { ...input, version: 1 } });
  const pinned = createMachine({ ...machine.config, context }, machine.implementations);
  conformance(first, pinned, [{}, { mode: 'puzzle', level: 20 }], { notation: true });
});

const start = (board) => rules.start(rules.parseConfig({ mode: 'sandbox', board }), '');

test('a tile goes on an empty cell beside another, or anywhere on an empty board', () => {
  const isLegal = (board, x, y) => rules.play(start(board), { tile: '🐌', x, y }) !== undefined;
  expect([isLegal('🌻', 0, -1), isLegal('', -70, 9)]).toEqual([true, true]);
  expect([isLegal('🌻 🌻', 0, 0), isLegal('🌻', 1, 1), isLegal('🌻', 2, 0)]).toEqual([
    false,
    false,
    false,
  ]);
});

test('starting fires no rule, and draw crops and qualifies', () => {
  expect(rules.draw(start('...\n.🌱🌧'))).toBe('🌱 🌧️');
});

test.each([
  [{ board: '🌱 .\n🌱' }, 'config.board row 2 has 1 cell, but row 1 has 2.'],
  [{ board: '🌱 🟥' }, 'config.board row 1, column 2 must be'],
  [{ board: '🌱'.repeat(2001) }, 'config.board has 2001 tiles. The limit is 2000.'],
  [{ board: '🌱'.repeat(6) }, 'config.board is 6×1 cells, but the fence holds 5×5.'],
  [{ mode: 'solo' }, 'config.mode must be one of "garden", "puzzle", "duel", "sandbox"'],
  [{ mode: 'garden', rules: '' }, 'config.rules is for the mode "sandbox", not "garden".'],
  [{ level: 29 }, 'config.level must be a whole number from 1 to 28'],
  [{ strength: 3 }, 'config.strength must be one of "easy", "normal", "hard"'],
  [{ opponent: 'human', strength: 'easy' }, 'config.strength is for the opponent "bot"'],
  [{ opponent: 'cat' }, 'config.opponent must be one of "human", "bot"'],
  [{ rules: `${'👩‍🌾'.repeat(8)}>${'🏳‍🌈'.repeat(8)}\n`.repeat(500) }, 'longer than 100 kB'],
])('bad config %# is refused by name', (config, message) => {
  expect(() => rules.parseConfig(config)).toThrow(message);
});

test.each(['🟥', '.', '🌱🌱', 'a', ''])('%j is no tile', (tile) => {
  expect(() => rules.parseMove({ tile, x: 0, y: 0 })).toThrow('move.tile must be one tile');
});

test('the garden is the default, and the one mode with a score list', () => {
  const configs = [{}, { board: '🌱' }, { level: 3 }, { opponent: 'bot' }, { rules: '' }];
  const parsed = configs.map(rules.parseConfig);
  expect(parsed.map(({ mode }) => mode).join()).toBe('garden,garden,puzzle,duel,sandbox');
  expect(parsed.map((config) => rules.ranking(config)?.board).join()).toBe(
    'emojinos-garden-v2,,,,',
  );
});

test('a preview is the first step of the chain', () => {
  const state = start('🔥 🌱 . 🌱');
  const move = { tile: '🌧', x: 2, y: 0 };
  expect(preview(state, move)).toEqual(rules.play(state, move).effects[1]);
  expect(preview(state, { ...move, tile: '🐌' })).toBeUndefined();
  expect(preview(state, { ...move, x: 1 })).toBeUndefined();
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
