import { replay } from '@games/core';
import { conformance } from '@games/core/testing';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { machine, rules } from './index.ts';
import { position } from './position.fixture.ts';

conformance(rules, machine, [{}, { size: 3, goal: 8 }, { size: 8 }, { limit: 5 }], {
  notation: true,
});

test.each([3, 4, 5, 6, 7, 8])('a game of size %i starts with two tiles', (size) => {
  const { cells } = rules.start(rules.parseConfig({ size }), 'seed');
  expect(cells).toHaveLength(size * size);
  expect(cells.filter(Boolean).join()).toMatch(/^[24],[24]$/);
});

test('the new tile is a 4 one time in ten, on any free cell', () => {
  const config = rules.parseConfig({ board: '. . 2\n. . .\n. . .' });
  const tiles = Array.from({ length: 8000 }, (_, seed) =>
    rules.play(rules.start(config, `${seed}`), 'left').effects.at(-1),
  );
  const share = (matches) => tiles.filter(matches).length / tiles.length;
  expect(share(({ value }) => value === 4)).toBeCloseTo(0.1, 1.7);
  expect(share(({ value }) => value === 2)).toBeCloseTo(0.9, 1.7);
  for (let free = 1; free < 9; free++) {
    expect(share(({ cell }) => cell === free)).toBeCloseTo(1 / 8, 1.6);
  }
});

test('a game is lost when nothing can move', () => {
  const state = position(`
    2 4 2
    4 2 4
    2 4 2`);
  expect([rules.status(state), rules.moves(state)]).toEqual(['lost', []]);
});

test('the goal wins, and only continue plays on', () => {
  const before = position(`
    1024 1024 . .
    . . . .
    . . . .
    . . . .`);
  expect(rules.play(before, 'continue')).toBeUndefined();
  const won = rules.play(before, 'left').state;
  expect([rules.status(won), rules.moves(won)]).toEqual(['won', ['continue']]);
  expect(rules.play(won, 'right')).toBeUndefined();

  const on = rules.play(won, 'continue').state;
  expect(rules.draw(on)).toBe(rules.draw(won));
  expect(rules.status(rules.play(on, 'right').state)).toBe('playing');
});

test('a win on the last possible move is still a win', () => {
  const won = position(`
    256 4 2
    4   2 4
    2   4 2`);
  expect(rules.status(won)).toBe('won');
  expect(rules.status(rules.play(won, 'continue').state)).toBe('lost');
});

test('the golden record of version 1 plays as it always has', () => {
  const directions = { l: 'left', r: 'right', u: 'up', d: 'down' };
  const moves = [...'lrdlrdlddlrdlrulrdlrdrrdlrdlldlrdlrdldllrdurdlrdlrdrldlrldrd'].map(
    (letter) => [0, directions[letter]],
  );
  const record = { format: 1, game: '2048', version: 1, config: {}, seed: 'golden', ticks: 0 };
  const state = replay(rules, { ...record, moves });
  expect(rules.score(state)).toMatchInlineSnapshot(`392`);
  expect(rules.draw(state)).toMatchInlineSnapshot(`
    "2 2 4 2
    4 4 2 4
    8 32 4 32
    2 4 32 4"
  `);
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

test('a limit ends the game after that many slides, and it is not ranked', () => {
  const config = rules.parseConfig({ board: '2 2 .\n. . .\n. . .', limit: 2 });
  const { state: first } = rules.play(rules.start(config, 'a'), 'left');
  const { state: last } = rules.play(first, 'down');
  expect([first, last].map((state) => [state.left, rules.status(state)])).toEqual([
    [1, 'playing'],
    [0, 'won'],
  ]);
  expect([rules.moves(last), rules.play(last, 'up')]).toEqual([[], undefined]);
  expect(rules.ranking(rules.parseConfig({ limit: 2 }))).toBeUndefined();
});
