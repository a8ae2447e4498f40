import { rules } from '@games/2048';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { readSettings } from '../src/settings.ts';
import { openDatabase } from '../src/store/database.ts';
import { startCluster } from './postgres.ts';
import { finished } from './records.ts';
import { startServer } from './server.ts';

const home = mkdtempSync(join(tmpdir(), 'game-hub-scores-'));
export const cluster = process.env.TEST_DATABASE === 'postgres' ? await startCluster() : undefined;
afterAll(() => {
  cluster?.remove();
  rmSync(home, { recursive: true });
});

export const emptyFolder = () => mkdtempSync(join(home, 'db'));

/** The environment variable that points a server at an empty database. */
export const emptyDatabase = () =>
  cluster ? { DATABASE_URL: cluster.createDatabase() } : { DATA_DIR: emptyFolder() };

export async function inDatabase(env, work) {
  const db = openDatabase(readSettings(env).database);
  await work(db);
  await db.destroy();
}

/** A quick, finished game of 2048 on 3×3. */
export const small = (seed) => finished(rules, String(seed), { size: 3 });

/** Starts a server with a very high rate limit. Returns it with functions that call its API. */
export async function open(env = emptyDatabase(), wrapper = []) {
  const server = await startServer({ RATE_BURST: '1000000', ...env }, wrapper);
  async function ask(path, init) {
    const response = await fetch(`${server.url}api/${path}`, init);
    const { status, headers } = response;
    return { status, headers, body: status === 204 ? undefined : await response.json() };
  }
  const send = (body, headers) => ask('scores', { method: 'POST', body, headers, duplex: 'half' });
  return {
    ...server,
    ask,
    send,
    post: (record, name = 'Ada', headers = {}) => send(JSON.stringify({ name, record }), headers),
    /** Every entry of a board, page after page. */
    async entries(board, query = 'limit=100') {
      const all = [];
      for (let after = ''; after !== undefined;) {
        const { body } = await ask(`boards/${board}?${query}${after}`);
        all.push(...body.entries);
        after = body.next ? `&after=${body.next}` : undefined;
      }
      return all;
    },
  };
}

/** Like `open`, and stops the server when the test ends. */
export async function openForTest(env, wrapper) {
  const server = await open(env, wrapper);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}
