import { rules } from '@games/2048';
import { rules as dig } from '@games/dig';
import { expect, test, vi } from 'vitest';
import { games, getGame } from '../game-list.ts';
import { unpackRecord } from '../links/packed-record.ts';
import { emptyStorage, played } from '../play.fixture.ts';
import { addEntries } from './add-entries.ts';
import { createEntry } from './create-entry.ts';
import { deleteEntries } from './deleting.tsx';
import { byMode } from './entries.ts';
import {
  DAY,
  finish,
  NOON,
  recordOf,
  storedEntries as entries,
  whole,
  won,
} from './history.fixture.ts';
import { axisTicks, statisticsOf } from './statistics.tsx';
import { addGame, keepSave } from './waiting.ts';

const upTo = (record, length) => ({ ...record, moves: record.moves.slice(0, length) });

test('a finished game is listed once, with its record', async () => {
  const record = recordOf('a');
  expect([await finish(record), await finish(record, NOON + 5)]).toEqual([true, false]);
  const [entry, ...others] = await entries();
  expect(entry).toMatchObject({ mode: '4×4', status: 'lost', moves: record.moves.length });
  expect([await unpackRecord(entry.replay), others]).toEqual([record, []]);
});

test.each([
  ['after the win', [won, whole]],
  ['before the win', [whole, won]],
  ['alone', [whole]],
])('a win that was played on to its end, added %s, is one game, and is won', async (_, order) => {
  for (const [index, record] of order.entries()) await finish(record, NOON + index);
  expect(await entries()).toMatchObject([{ status: 'won', moves: whole.moves.length }]);
  expect(statisticsOf(await entries())).toMatchObject({ played: 1, won: 1 });
});

test('help after a win does not take the win away, nor does another try at the seed', async () => {
  await finish(won);
  await finish({ ...whole, assisted: true }, NOON + 1);
  await finish(played(rules, { seed: 's', config: { goal: 16 }, luck: 'other' }).record, NOON + 2);
  expect((await entries()).map(({ assisted }) => assisted)).toEqual([false, true, false]);
});

test('a result stays through undo, redo and a replay on a later day, in any order', async () => {
  const record = recordOf('daily-2026-12-25');
  const later = [
    [{ ...upTo(record, -1), assisted: true }, NOON + 1],
    [{ ...record, assisted: true }, NOON + 2],
    [record, NOON + 5 * DAY],
  ];
  await finish(record);
  const expected = await entries();
  expect(expected).toMatchObject([{ daily: '2026-12-25', assisted: false }]);
  for (const game of later) await finish(...game);
  expect(await entries()).toEqual(expected);

  emptyStorage();
  for (const game of [...later, [record]]) await finish(...game);
  expect(await entries()).toEqual(expected);
});

test('an unfinished game replaces no win, and gives way to its end', async () => {
  await finish(won);
  await finish(upTo(whole, won.moves.length + 3), NOON + 1);
  expect((await entries()).map(({ status }) => status)).toEqual(['won', 'playing']);
  await finish(whole, NOON + 2);
  expect(await entries()).toMatchObject([{ status: 'won', at: NOON + 2 }]);
});

test('a deleted game comes back by Undo, but not from its save', async () => {
  await finish(whole);
  await finish(recordOf('other'), NOON + 1);
  const [deleted, other] = await entries();
  await deleteEntries([deleted]);
  await addGame({ record: whole, at: NOON + 2 });
  await keepSave(whole, NOON);
  expect(await entries()).toEqual([other]);
  await addEntries([deleted], 'restore');
  expect(await entries()).toEqual([deleted, other]);
});

test('an old save joins the history as unfinished, at the time that it was saved', async () => {
  expect(await keepSave(upTo(whole, 3), NOON)).toBe(true);
  expect(await entries()).toMatchObject([{ status: 'playing', moves: 3, at: NOON }]);
});

test('the browser is asked to persist after a game ends, and not after the next', async () => {
  const storage = { persisted: vi.fn(async () => false), persist: vi.fn(async () => false) };
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', { storage });
  for (const seed of ['a', 'b']) {
    await addGame({ record: recordOf(seed), at: NOON }, undefined, { path: 'note' });
    await vi.waitFor(() => expect(storage.persist).toHaveBeenCalled());
    await entries();
  }
  expect(storage.persist).toHaveBeenCalledOnce();
});

test('the daily counts on its day or the next, in the default mode', async () => {
  const seed = 'daily-2026-12-25';
  const dayAt = async (at, config) => {
    emptyStorage();
    await finish(recordOf(seed, config), at);
    return (await entries())[0].daily;
  };
  expect(await dayAt(Date.parse('2026-12-24T23:59'))).toBeUndefined();
  expect(await dayAt(Date.parse('2026-12-25T00:00'))).toBe('2026-12-25');
  expect(await dayAt(NOON + DAY)).toBe('2026-12-25');
  expect(await dayAt(NOON + 2 * DAY)).toBeUndefined();
  expect(await dayAt(NOON, { size: 3 })).toBeUndefined();
});

test('statistics leave assisted scores and unfinished games out', () => {
  const times = [
    { score: 9, status: 'won' },
    { score: 11, status: 'won' },
    { score: 1, status: 'won', assisted: true },
    { score: 0, status: 'playing' },
  ].map((entry) => ({ best: 'lowest', moves: 2, ...entry }));
  expect(statisticsOf(times)).toEqual({ played: 3, won: 3, best: 9, average: 10, moves: 6 });
});

test.each([
  [[0], true, [0, 1, 2]],
  [[90, 236], true, [0, 100, 200, 300]],
  [[8560], false, [8400, 8600, 8800]],
  [[-30, 45], true, [-40, -20, 0, 20, 40, 60]],
])('the axis for %j', (scores, fromZero, marks) => {
  expect(axisTicks(scores, fromZero)).toEqual(marks);
});

test.each(['2048', 'dig', 'bubble-jam', 'emojinos'])(
  '%s: tabs that add games at the same moment keep each, once',
  async (id) => {
    const rules = await getGame(id).loadRules();
    const added = await Promise.all(
      ['one', 'two', 'one'].map((seed, at) =>
        createEntry(played(rules, { seed, most: 3 }).record, at),
      ),
    );
    await Promise.all(added.map((entry) => addEntries([entry], 'restore')));
    expect((await entries()).map(({ deal }) => deal)).toEqual([added[0].deal, added[1].deal]);
  },
);

test('games of earlier rules are listed apart, under a label', async () => {
  const old = await createEntry(recordOf('a'), NOON);
  const latest = await createEntry(played(dig).record, NOON);
  expect([old.version, latest.version]).toEqual([undefined, dig.version]);
  expect([...byMode([old], 1).keys()]).toEqual(['4×4']);
  expect([...byMode([old, { ...old, version: 2 }], 1).keys()]).toEqual([
    '4×4 (earlier rules)',
    '4×4',
  ]);
});

test('a mode that a version left alone stays in one list', () => {
  const entries = ['Endless', 'Level 1', 'Level 12, relaxed'].flatMap((mode) =>
    [2, 3].map((version) => ({ game: 'bubble-jam', mode, version })),
  );
  expect([...byMode(entries, 3).values()].map(({ length }) => length)).toEqual([2, 2, 1, 1]);
});

test.each(games)(
  '$name labels earlier rules before a game on the latest is played',
  async (game) => {
    const { version } = await game.loadRules();
    const old = await createEntry(recordOf('a'), NOON);
    const [name] = byMode([old], game.version).keys();
    expect([game.version, name.includes('earlier rules')]).toEqual([version, version > 1]);
  },
);
