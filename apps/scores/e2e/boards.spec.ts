import { rules as dig } from '@games/dig';
import { afterAll, expect, test } from 'vitest';
import { add } from '../src/store/entries.ts';
import { openDatabase } from '../src/store/database.ts';
import { readSettings } from '../src/settings.ts';
import { finished, today } from './records.ts';
import { emptyDatabase, open, small } from './scores.fixture.ts';

const TOKEN = 'a-long-secret';
const database = emptyDatabase();
const server = await open({ ...database, ADMIN_TOKEN: TOKEN });
afterAll(() => server.stop());

const remove = (id, token = TOKEN) =>
  server.ask(`scores/${id}`, { method: 'DELETE', headers: { Authorization: `Bearer ${token}` } });

test('a board is paged best first, and every rank is the entry’s place in it', async () => {
  const scores = [];
  for (let seed = 0; seed < 60; seed++) {
    const { record, score } = small(seed);
    const { rank } = (await server.post(record)).body;
    expect(rank).toBeGreaterThan(scores.filter((other) => other > score).length);
    scores.push(score);
    expect(rank).toBeLessThanOrEqual(scores.filter((other) => other >= score).length);
  }
  expect(new Set(scores).size).toBeLessThan(60);

  const before = await server.entries('2048-3x3', 'limit=7');
  expect(before.map(({ score }) => score)).toEqual(scores.sort((a, b) => b - a));
  expect((await server.ask('boards/2048-3x3')).body.entries).toEqual(before.slice(0, 25));

  expect((await remove(before[3].id)).status).toBe(204);
  const after = await server.entries('2048-3x3', 'limit=59');
  expect(after.map(({ id }) => id)).toEqual(before.toSpliced(3, 1).map(({ id }) => id));
  for (const [index, { id, rank }] of after.entries()) {
    expect([rank, (await server.ask(`scores/${id}`)).body.rank]).toEqual([index + 1, index + 1]);
  }
});

test('in Dig the shortest time leads', async () => {
  const { record } = finished(dig, `daily-${today()}`);
  const moves = record.moves.map(([tick, move], index) => [tick + index, move]);
  const slow = await server.post({ ...record, moves, ticks: record.ticks + moves.length }, 'Slow');
  expect([slow.body.rank, (await server.post(record, 'Quick')).body.rank]).toEqual([1, 1]);
  expect((await server.entries(slow.body.board)).map(({ name }) => name)).toEqual([
    'Quick',
    'Slow',
  ]);
});

test('today and this week hold what was posted in them', async () => {
  const midnight = Date.parse(today());
  const monday = midnight - ((new Date(midnight).getUTCDay() + 6) % 7) * 86_400_000;
  const times = [monday - 1, monday, midnight - 1, midnight];
  const db = openDatabase(readSettings(database).database);
  for (const [index, at] of times.entries()) {
    const board = { id: '2048-5x5', best: 'highest' };
    await add(
      db,
      {
        id: String(index).repeat(24),
        name: 'A',
        board,
        score: 9 - index,
        record: '',
        digest: String(at),
      },
      at,
    );
  }
  await db.destroy();

  for (const [period, since] of Object.entries({ all: 0, week: monday, today: midnight })) {
    const entries = await server.entries('2048-5x5', `period=${period}&limit=1`);
    expect(entries.map(({ at, rank }) => [Date.parse(at), rank])).toEqual(
      times.filter((at) => at >= since).map((at, index) => [at, index + 1]),
    );
  }
});

test.each([
  ['today', '2048-6x6', 1],
  ['week', '2048-7x7', 7],
])('%s begins when the client says that it does', async (period, id, days) => {
  const now = Date.now();
  const since = now - days * 86_400_000;
  const times = [now, since - 1, since, now - 1, since + 1];
  const db = openDatabase(readSettings(database).database);
  for (const [index, at] of times.entries()) {
    const entry = { id: `${days}${index}`.repeat(12).replace(/^./, 'a'), name: 'A', record: '' };
    await add(db, { ...entry, board: { id, best: 'lowest' }, score: index, digest: entry.id }, at);
  }
  await db.destroy();

  const query = `period=${period}&since=${new Date(since).toISOString()}&limit=3`;
  expect((await server.entries(id, query)).map(({ score }) => score)).toEqual([0, 2, 3, 4]);
});

test.each([
  ['boards/2048-4x4?period=today&since=2030-01-02', 400],
  ['boards/chess', 404],
  ['boards/dig-classic', 404],
  ['boards/dig-daily-2026-02-30', 404],
  ['boards/%00%27', 404],
  ['boards/2048-4x4?period=year', 400],
  ['boards/2048-4x4?limit=101', 400],
  ['boards/2048-4x4?after=1%20OR%201', 400],
  [`scores/${'f'.repeat(24)}`, 404],
  ['scores/1', 404],
  ['nothing', 404],
])('%s is answered %i, in JSON', async (path, status) => {
  expect(await server.ask(path)).toMatchObject({ status, body: { error: expect.any(String) } });
});

test('only the token removes an entry', async () => {
  const { id } = (await server.post(small('rude').record)).body;
  const statuses = [];
  for (const token of ['', `${TOKEN}x`, TOKEN, TOKEN])
    statuses.push((await remove(id, token)).status);
  expect(statuses).toEqual([401, 401, 204, 404]);
  expect((await server.ask(`scores/${id}`)).status).toBe(404);
});
