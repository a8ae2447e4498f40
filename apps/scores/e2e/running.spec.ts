import { rules as jam } from '@games/bubble-jam';
import { replay } from '@games/core';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { gameNamed } from '../src/boards.ts';
import { finished } from './records.ts';
import {
  cluster,
  emptyDatabase,
  emptyFolder,
  inDatabase,
  open,
  openForTest,
  small,
} from './scores.fixture.ts';

const long = finished(jam, 'long', { mode: 'timed' }).record;

/** The same game, with that many idle ticks after its end. */
const padded = (ticks) => ({ ...long, ticks: long.ticks + ticks });

test('every score that was acknowledged survives kill -9 under load', async () => {
  const database = emptyDatabase();
  const acknowledged = [];
  let seed = 0;
  for (const count of [30, 75, 131]) {
    const server = await openForTest(database);
    async function keepPosting() {
      for (;;) {
        const { status, body } = await server.post(small(seed++).record);
        expect(status).toBe(201);
        if (acknowledged.push(body.id) === count) void server.stop('SIGKILL');
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: 8 }, keepPosting));
    expect(ends.map(({ reason }) => reason.name)).toEqual(Array(8).fill('TypeError'));
  }

  const server = await openForTest(database);
  const entries = await server.entries('2048-3x3');
  expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  for (const { id, rank } of entries) {
    expect((await server.ask(`scores/${id}`)).body).toMatchObject({
      rank,
      record: { game: '2048' },
    });
  }
});

test.each(['SIGTERM', 'SIGINT'])('%s finishes the request in flight', async (signal) => {
  const server = await openForTest();
  const posting = request(`${server.url}api/scores`, {
    method: 'POST',
    headers: { Expect: '100-continue' },
  });
  await once(posting, 'continue');
  const ended = server.stop(signal);
  await expect
    .poll(() => server.ask('health').catch(() => 'shut'), { timeout: 30_000 })
    .toBe('shut');

  posting.end(JSON.stringify({ name: 'Ada', record: long }));
  const [response] = await once(posting, 'response');
  expect([response.resume().statusCode, await ended]).toEqual([201, 0]);
});

test('two instances share a database, and start on it together', async () => {
  const database = emptyDatabase();
  // Only PostgreSQL has instances take turns at migrating.
  if (!cluster) await (await open(database)).stop();
  const servers = await Promise.all([openForTest(database), openForTest(database)]);
  const posts = Array.from({ length: 20 }, (_, seed) => small(seed).record).flatMap((record) =>
    servers.map((server) => server.post(record)),
  );
  const statuses = (await Promise.all(posts)).map(({ status }) => status).sort();
  expect(statuses).toEqual([...Array(20).fill(200), ...Array(20).fill(201)]);
  expect(await servers[1].entries('2048-3x3')).toHaveLength(20);
});

test('while the database is away the answer is 503, and then it recovers by itself', async () => {
  const database = emptyDatabase();
  const server = await openForTest(database);
  await server.post(small(1).record);
  const rename = (from, to) =>
    inDatabase(database, (db) => db.schema.alterTable(from).renameTo(to).execute());

  if (cluster) cluster.stop();
  else await rename('entries', 'e').then(() => rename('bands', 'b'));
  for (const answer of [
    server.post(small(2).record),
    server.ask('boards/2048-3x3'),
    server.ask('health'),
  ]) {
    const { status, body, headers } = await answer;
    expect([status, body.code, headers.get('Retry-After')]).toEqual([503, 'database-away', '5']);
  }
  expect((await fetch(server.url)).status).toBe(200);
  const late = cluster ? await openForTest(database) : server;

  if (cluster) await cluster.start();
  else await rename('e', 'entries').then(() => rename('b', 'bands'));
  expect((await server.post(small(2).record)).status).toBe(201);
  expect((await late.ask('health')).body).toEqual({ status: 'ok' });
  expect(await late.entries('2048-3x3')).toHaveLength(2);
});

test('a post that meets a lock is rejected whole, and the next goes through', async () => {
  const database = emptyDatabase();
  const server = await openForTest(database);
  const { record } = small('locked');
  await inDatabase(database, (db) =>
    db.transaction().execute(async (locking) => {
      // On PostgreSQL the post then stalls halfway through. SQLite locks all at the start.
      if (cluster) await sql`lock table records`.execute(locking);
      expect((await server.post(record)).status).toBe(503);
    }),
  );
  expect((await server.post(small('next').record)).status).toBe(201);
  expect(await server.entries('2048-3x3')).toHaveLength(1);
  expect((await server.post(record)).status).toBe(201);
});

test.skipIf(process.platform === 'win32')('on a full disk, health fails as posts do', async () => {
  const database = { DATA_DIR: emptyFolder() };
  await (await open(database)).stop();
  expect(readdirSync(database.DATA_DIR)).toEqual(['scores.sqlite']);
  const server = await openForTest(database, ['/bin/sh', '-c', 'ulimit -f 400; exec "$@"', 'sh']);
  expect((await server.ask('health')).status).toBe(200);
  let stored = 0;
  while ((await server.post(small(stored).record)).status === 201) stored++;

  expect(await server.entries('2048-3x3')).toHaveLength(stored);
  expect(await server.ask('health')).toMatchObject({ status: 503 });
  expect(server.log()).toMatch(/\nThe database is away: disk I\/O error\n$/);
});

test('a duplicate is not replayed, even after a restart, until its entry is removed', async () => {
  const database = emptyDatabase();
  const { body } = await (await openForTest(database)).post(long);
  // This one can finish no replay.
  const server = await openForTest({ ...database, REPLAY_DEADLINE_MS: '1', ADMIN_TOKEN: 't' });
  const copy = Object.fromEntries(Object.entries(long).reverse());
  expect(await server.post(copy, 'Thief')).toMatchObject({ status: 200, body });
  await server.ask(`scores/${body.id}`, {
    method: 'DELETE',
    headers: { Authorization: 'Bearer t' },
  });
  expect((await server.post(long)).status).toBe(413);
});

// The samples are what a release stored. They are never made again.
test.each(['0001-entries', '0002-digests'])('a database of schema %s opens whole', async (name) => {
  const database = emptyDatabase();
  const sample = readFileSync(`${import.meta.dirname}/samples/${name}.sql`, 'utf8');
  await inDatabase(database, async (db) => {
    for (const statement of sample.trim().split('\n')) await sql.raw(statement).execute(db);
  });
  const server = await openForTest(database);
  const [first, second] = await server.entries('2048-3x3');
  expect([first.name, first.score, second.name]).toEqual(['山田 太郎', 216, 'Ada']);
  const { record } = (await server.ask(`scores/${second.id}`)).body;
  expect(await server.post(record)).toMatchObject({
    status: 200,
    body: { id: second.id, rank: 2 },
  });
});

// Release 0.1.0 wrote the file and served the entries. Never regenerate either.
test('the SQLite file of release 0.1.0 opens with every board, rank and record', async () => {
  const sample = `${import.meta.dirname}/samples/release-0.1.0`;
  const DATA_DIR = emptyFolder();
  copyFileSync(`${sample}.sqlite`, `${DATA_DIR}/scores.sqlite`);
  const server = await openForTest({ DATA_DIR });

  const boards = JSON.parse(readFileSync(`${sample}.json`, 'utf8'));
  expect(boards).toHaveLength(9);
  for (const { board, entries, recordHashes } of boards) {
    const { body: page } = await server.ask(`boards/${board.id}`);
    const added = { version: 1, isEarlier: board.game !== '2048' };
    expect(page).toEqual({ board: { ...board, ...added }, entries, next: null });
    for (const entry of entries) {
      const { record, ...served } = (await server.ask(`scores/${entry.id}`)).body;
      expect(served).toEqual({ ...entry, board: board.id });
      const hash = createHash('sha256').update(JSON.stringify(record)).digest('hex');
      expect(hash).toBe(recordHashes[entry.id]);
      const { rules } = gameNamed(board.game);
      expect(rules.score(replay(rules, record))).toBe(entry.score);
      // The daily boards have closed. On the others, the game is recognised as already listed.
      if (board.day) continue;
      const body = { id: entry.id, rank: entry.rank };
      expect(await server.post(record)).toMatchObject({ status: 200, body });
    }
  }
});

test('a database from a newer release is left alone', async () => {
  const database = emptyDatabase();
  await (await open(database)).stop();
  await inDatabase(database, (db) =>
    sql`insert into kysely_migration values ('9999-later', '2999-01-01')`.execute(db),
  );
  await expect(open(database)).rejects.toThrow('from a newer release');
});

describe('the pool', () => {
  test('rejects posts while its queue is full, and reads go on', async () => {
    const server = await openForTest({
      ...emptyDatabase(),
      REPLAY_WORKERS: '1',
      REPLAY_QUEUE: '2',
    });
    const posts = Array.from({ length: 30 }, () => server.post(long));
    const first = await Promise.race(posts);
    expect([first.status, first.body.code, first.headers.get('Retry-After')]).toEqual([
      503,
      'busy',
      '5',
    ]);
    expect((await server.ask('boards/2048-4x4')).status).toBe(200);
    expect((await Promise.all(posts)).filter(({ status }) => status === 201)).toHaveLength(1);
  });

  test('lets a short game pass the long ones that wait', async () => {
    const server = await openForTest({ ...emptyDatabase(), REPLAY_WORKERS: '1' });
    let answered = 0;
    const posts = Array.from({ length: 12 }, async (_, n) => {
      await server.post(padded(20_000 + n));
      answered++;
    });
    await Promise.race(posts);
    expect((await server.post(small(1).record)).status).toBe(201);
    expect(answered).toBeLessThan(posts.length);
    await Promise.all(posts);
  });

  test('gives up on a replay at its deadline', async () => {
    const server = await openForTest({ ...emptyDatabase(), REPLAY_DEADLINE_MS: '1' });
    const body = { error: expect.stringContaining('longer than the 1 ms') };
    expect(await server.post(long)).toMatchObject({ status: 413, body });
  });
});

describe('the rate limit', () => {
  const from = (address) => ({ 'X-Forwarded-For': address });
  const limited = { RATE_BURST: '', RATE_PER_MINUTE: '1' };

  test('allows a burst of 20, whatever a client says that it is, and limits no read', async () => {
    const server = await openForTest({ ...emptyDatabase(), ...limited });
    const posts = Array.from({ length: 21 }, (_, n) =>
      server.post(small(n).record, 'A', from(`192.0.2.${n}`)),
    );
    const [refused, ...others] = (await Promise.all(posts)).sort((a, b) => b.status - a.status);
    expect(others.map(({ status }) => status)).toEqual(Array(20).fill(201));
    expect([refused.status, refused.body.code]).toEqual([429, 'too-many-requests']);
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await server.entries('2048-3x3')).toHaveLength(20);
  });

  test('charges a long game by its length, and its duplicate as a short one', async () => {
    const server = await openForTest({ ...emptyDatabase(), ...limited });
    const statuses = [];
    for (const ticks of [200_000, 200_000, 200_000, 200_001, 200_002]) {
      statuses.push((await server.post(padded(ticks))).status);
    }
    expect(statuses).toEqual([201, 200, 200, 200, 429]);
  });

  test('tells clients apart behind a proxy that it is told to trust', async () => {
    const server = await openForTest({
      ...emptyDatabase(),
      ...limited,
      RATE_BURST: '1',
      TRUST_PROXY: '1',
    });
    const statuses = [];
    for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.1']) {
      statuses.push((await server.post(small(address).record, 'A', from(address))).status);
    }
    expect(statuses).toEqual([201, 201, 429]);
  });
});

const NOWHERE = 'postgres://user@%2Fno%2Fsocket/scores';

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  [{ DATABASE_URL: 'mysql://' }, 'DATABASE_URL must start with'],
  [{ DATABASE_URL: 'postgres://user:p#a/ss@127.0.0.1/scores' }, 'not a valid address'],
  [{ DATABASE_URL: `${NOWHERE}?sslmode=required` }, 'sslmode must be one of disable, allow'],
  [{ DATABASE_URL: `${NOWHERE}?sslrootcert=/no/ca.pem` }, /sslrootcert cannot be read.*ca\.pem/],
  [{ DATABASE_URL: NOWHERE, PGSSLROOTCERT: import.meta.dirname }, 'sslrootcert cannot be read'],
  [{ DATABASE_URL: `${NOWHERE}?sslrootcert=${import.meta.filename}` }, 'has no certificate'],
  [{ DATABASE_URL: `${NOWHERE}?sslkey=${import.meta.filename}` }, 'not a certificate and its key'],
  [{ DATA_DIR: import.meta.filename }, 'See DATA_DIR'],
])('%j stops it with the cause', async (env, cause) => {
  await expect(open(env)).rejects.toThrow(cause);
});
