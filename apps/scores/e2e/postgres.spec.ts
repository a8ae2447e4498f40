import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startCluster } from './postgres.ts';
import { cluster, emptyDatabase, emptyFolder, open, openForTest, small } from './scores.fixture.ts';

/** Another program's connection, which has no timeouts. */
async function connect({ DATABASE_URL }) {
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function waitingForLocks(client) {
  const { rows } = await client.query('select pid from pg_locks where not granted');
  return rows.map(({ pid }) => pid);
}

describe.runIf(cluster)('under a held lock', () => {
  test('no statement waits on after its request has been answered', async () => {
    const database = emptyDatabase();
    const server = await openForTest(database);
    const other = await connect(database);
    await other.query('begin; lock table entries');
    const reads = Array.from({ length: 10 }, () => server.ask('boards/2048-3x3'));
    expect((await Promise.all(reads)).map(({ status }) => status)).toEqual(Array(10).fill(503));
    expect(await waitingForLocks(other)).toEqual([]);

    await other.query('commit');
    expect((await server.post(small(1).record)).status).toBe(201);
  });

  test('a migration waits for as long as it takes, while the hub is served', async () => {
    const database = emptyDatabase();
    await (await open(database)).stop();
    const other = await connect(database);
    await other.query(`alter database "${other.database}" set statement_timeout = 1000`);
    await other.query('begin; lock table kysely_migration');
    const server = await openForTest(database);
    const migrating = await waitingForLocks(other);
    expect([(await fetch(server.url)).status, migrating.length]).toEqual([200, 1]);
    expect((await server.ask('health')).status).toBe(503);
    expect(await waitingForLocks(other)).toEqual(migrating);

    await other.query('commit');
    expect((await server.ask('health')).status).toBe(200);
  });
});

/** Resolves to "ok", or else to what the server has logged. */
async function outcomeOf(env) {
  const server = await openForTest(env);
  return (await server.ask('health')).body.status ?? server.log();
}

describe.runIf(cluster)('with no TLS on offer', () => {
  test.each([
    ['prefer', /^ok$/],
    ['require', /does not support SSL/],
  ])('sslmode=%s gives %s', async (mode, outcome) => {
    const DATABASE_URL = `${cluster.createDatabase()}?sslmode=${mode}`;
    expect(await outcomeOf({ DATABASE_URL })).toMatch(outcome);
  });
});

describe.runIf(cluster)('with only TLS, by a self-signed certificate for localhost', () => {
  let folder, url;

  function certify(name) {
    const [cert, key] = [`${folder}/${name}.crt`, `${folder}/${name}.key`];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'pipe' });
    return { cert: readFileSync(cert, 'utf8'), key: readFileSync(key, 'utf8') };
  }

  beforeAll(async () => {
    folder = emptyFolder();
    certify('other');
    const secure = await startCluster(certify('own'));
    url = secure.createDatabase();
    return () => secure.remove();
  });

  test.each([
    ['', /^ok$/],
    ['sslmode=allow', /^ok$/],
    ['sslmode=require', /^ok$/],
    ['sslmode=no-verify', /^ok$/],
    ['sslmode=verify-ca&sslrootcert=own', /^ok$/],
    ['sslmode=verify-full&sslrootcert=own&host=localhost', /^ok$/],
    ['sslmode=disable', /no encryption/],
    ['sslmode=verify-full', /not trusted \(self-signed certificate\)\. Set sslrootcert/],
    ['sslmode=verify-ca', /not trusted/],
    ['ssl=true', /not trusted/],
    ['sslrootcert=system', /not trusted/],
    ['sslmode=require&sslrootcert=other', /not trusted/],
    ['sslmode=verify-full&sslrootcert=own', /does not match certificate/],
    ['user=nobody', /role "nobody" does not exist/],
  ])('?%s gives %s', async (query, outcome) => {
    const DATABASE_URL = `${url}?${query.replace(/own|other/, `${folder}/$&.crt`)}`;
    expect(await outcomeOf({ DATABASE_URL })).toMatch(outcome);
  });

  test('PGSSLMODE is the default', async () => {
    expect(await outcomeOf({ DATABASE_URL: url, PGSSLMODE: 'verify-full' })).toMatch('not trusted');
  });
});
