import { expect, test, vi } from 'vitest';
import { InputError, replay } from './index.ts';
import { NewerFormatError } from './record.ts';
import { climbRules, hopRules } from './toys.fixture.ts';

const hops = (fields) => ({
  format: 1,
  game: 'hop',
  version: 1,
  config: {},
  seed: '',
  moves: [],
  ticks: 10,
  ...fields,
});

test('a move is played after its count of ticks, and the rest follow', () => {
  const moves = [
    [2, 'hop'],
    [9, 'hop'],
  ];
  expect(replay(hopRules, hops({ moves }))).toEqual({ height: 1, air: 2 });
});

// prettier-ignore
test.each([
  [{ moves: [[0, 'hop'], [1, 'hop']] }, 'Move 2 of the record, "hop", is not legal in that position.'],
  [{ config: { board: '20' }, moves: [[0, 'hop']] }, 'is not legal once the game is won.'],
  [{ moves: [[0, 'skip']] }, 'Move 1 of the record: move must be one of "hop", but got "skip".'],
  [{ moves: [[5, 'hop'], [4, 'hop']] }, 'Move 2 of the record: its tick must be a whole number from 5 to 10, but got 4.'],
  [{ moves: ['hop'] }, 'Move 1 of the record: it must be a pair, [tick, move], but got "hop".'],
  [{ moves: Array(1) }, 'must be a pair, [tick, move], but got nothing.'],
  [{ game: 'climb' }, 'record.game must be "hop", but got "climb".'],
  [{ config: undefined }, 'record.config must be an object, but got nothing.'],
  [{ config: { bord: '1' } }, 'config has no field "bord". It takes: board.'],
  [{ seed: 7 }, 'record.seed must be text, but got 7.'],
  [{ version: 0 }, 'record.version must be 1, but got 0.'],
])('the error for %j names its cause', (fault, message) => {
  expect(() => replay(hopRules, hops(fault))).toThrow(InputError);
  expect(() => replay(hopRules, hops(fault))).toThrow(message);
});

test('a game with no clock has no ticks', () => {
  expect(() => replay(climbRules, hops({ game: 'climb' }))).toThrow('record.ticks must be 0');
});

test.each([{ format: 2, extra: true }, { version: 2 }])('%j is from a newer release', (fields) => {
  expect(() => replay(hopRules, hops(fields))).toThrow(NewerFormatError);
});

test.each([
  [{ ticks: 1e9 }, 'from 0 to 5184000'],
  [{ moves: Array(1_000_001) }, 'The limit is 1000000'],
])('a record past a limit is refused before any play', (fault, message) => {
  const start = vi.fn();
  expect(() => replay({ ...hopRules, start }, hops(fault))).toThrow(message);
  expect(start).not.toHaveBeenCalled();
});
