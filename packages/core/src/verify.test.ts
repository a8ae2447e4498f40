import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { verify } from './index.ts';
import { climb2Rules, climbRules, hopRules } from './toys.fixture.ts';

const dealt = { seed: 'dealt', config: { board: '997' } };
const climb = (...moves) => ({
  ...dealt,
  format: 1,
  game: 'climb',
  version: 1,
  moves: moves.map((move) => [0, move]),
  ticks: 0,
});
const won = climb('two', 'one');

test('a finished game passes, with the result of its replay', () => {
  const end = { status: 'won', score: 1000 };
  expect(verify(climbRules, won, dealt)).toEqual({
    ok: true,
    ...end,
    state: { height: 1000 },
    record: won,
    firstEnd: { ...end, moves: 2 },
  });
});

test('what was not dealt is not checked, and configs are compared as they parse', () => {
  expect(verify(climbRules, won).ok).toBe(true);
  expect(verify(climbRules, won, { config: { board: ' 997 ' } }).ok).toBe(true);
  expect(verify(climbRules, won, { config: {} }).code).toBe('wrong-config');
});

test.each([
  ['malformed', 'record must be an object', null],
  ['malformed', 'record.game must be "climb"', { ...won, game: 'hop' }],
  ['malformed', 'from a newer release', { ...won, version: 2 }],
  ['malformed', 'Move 2 of the record', climb('two', 'three')],
  ['too-large', 'The limit is 250000', { ...won, moves: Array(250_001) }],
  ['too-large', 'The limit is 864000', { ...won, ticks: 864_001 }],
  ['too-large', 'The limit is 1000', { ...won, seed: 's'.repeat(1001) }],
  ['wrong-seed', '"chosen" is not the one', { ...won, seed: 'chosen' }],
  ['wrong-config', 'not the one', { ...climb('one'), config: { board: '999' } }],
  ['assisted', 'an undo', { ...won, assisted: true }],
])('refuses as %s: %s', (code, error, record) => {
  expect(verify(climbRules, record, dealt)).toEqual({
    ok: false,
    code,
    error: expect.stringContaining(error),
  });
});

test('an illegal move is named by its number', () => {
  const verdict = verify(climbRules, climb('two', 'one', 'one'), dealt);
  expect(verdict).toMatchObject({ ok: false, code: 'illegal-move', move: 3 });
});

test('an unfinished game is refused, with its score so far', () => {
  const verdict = verify(climbRules, climb('two'), dealt);
  expect(verdict).toMatchObject({ ok: false, code: 'unfinished', status: 'playing', score: 999 });
});

test('an earlier version passes by its own rules, unless another was dealt', () => {
  expect(verify(climb2Rules, won).ok).toBe(true);
  expect(verify(climb2Rules, won, { version: 2 }).code).toBe('wrong-version');
});

test('a game that was played on gives its first end too', () => {
  const rules = {
    ...climbRules,
    status: ({ height }) => ({ 998: 'won', 1000: 'lost' })[height] ?? 'playing',
  };
  expect(verify(rules, climb('one', 'two'))).toMatchObject({
    status: 'lost',
    firstEnd: { status: 'won', score: 998, moves: 1 },
  });
});

const hopped = { ...climb('hop'), game: 'hop', config: { board: '19' }, ticks: 3 };

test('a tick can end a game', () => {
  expect(verify(hopRules, hopped).firstEnd).toEqual({ status: 'won', score: 20, moves: 1 });
});

test('a replay stops at its deadline, in moves or in ticks', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  expect(verify(climbRules, won, { deadline: 15 }).code).toBe('too-large');
  expect(verify(hopRules, hopped, { deadline: 35 }).code).toBe('too-large');
  expect(verify(hopRules, hopped, { deadline: 45 }).ok).toBe(true);
});

test.each([[{ sead: 'dealt' }], [{ seed: null }], [{ config: { bord: '0' } }], [null]])(
  'no record passes with the options %j',
  (options) => {
    expect(verify(climbRules, won, options)).toMatchObject({
      code: 'malformed',
      error: expect.stringMatching(/^options/),
    });
  },
);

test('what the rules throw is a fault, and not the player’s', () => {
  const cause = new TypeError('A bug');
  const play = () => {
    throw cause;
  };
  expect(verify({ ...climbRules, play }, won)).toMatchObject({ code: 'fault', cause });
});

test('junk in any field is refused, and never a fault', () => {
  const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
  const field = fc.constantFrom(...Object.keys(won));
  const spoiled = fc.tuple(field, junk).map(([key, value]) => ({ ...won, [key]: value }));
  const property = fc.property(fc.oneof(junk, spoiled), (record) => {
    const verdict = verify(climbRules, record, dealt);
    if (verdict.ok) expect(verdict.record).toEqual(won);
    else expect(verdict.code).not.toBe('fault');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
