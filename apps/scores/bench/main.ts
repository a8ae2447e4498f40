// Eight clients post 1,200 different games over loopback. Each other figure is of 1,000 requests,
// one at a time, on a board of a million entries, where each new score ranks near the bottom.
import { rules } from '@games/2048';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { report } from '../../hub/bench/report.ts';
import { startCluster } from '../e2e/postgres.ts';
import { finished } from '../e2e/records.ts';
import { startServer } from '../e2e/server.ts';
import { openDatabase } from '../src/store/database.ts';
import type { Database } from '../src/store/schema.ts';
import { fillBoard, longGames, post } from './data.ts';

const CLIENTS = 8;
const SAMPLES = 1000;
const BOARD = '2048-4x4';

const { bodies, meanMoves } = longGames(1200);
const short = Array.from({ length: SAMPLES }, (_, seed) =>
  JSON.stringify({ name: 'Bench', record: finished(rules, String(seed)).record }),
);

async function throughput(url: string): Promise<number> {
  const waiting = [...bodies];
  async function client(): Promise<void> {
    for (let body = waiting.pop(); body; body = waiting.pop()) await post(url, body);
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (1000 * bodies.length) / (performance.now() - start);
}

async function percentile99(ask: (sample: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const start = performance.now();
    await ask(sample);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[Math.ceil(0.99 * SAMPLES) - 1] ?? NaN;
}

async function measure(name: string, env: NodeJS.ProcessEnv, db: Database): Promise<void> {
  console.log(name);
  const server = await startServer({ ...env, RATE_BURST: '1000000' });
  const { url } = server;
  try {
    const games = `Games of ${Math.round(meanMoves)} moves, proved and stored`;
    report(games, await throughput(url), 'a second', { least: 100 });

    await fillBoard(db, BOARD);
    if (env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
    // Filling blocked this process, which has not yet noticed that its idle connections closed.
    await setTimeout(1000);
    for (const period of ['all', 'week', 'today']) {
      const read = async (): Promise<void> => {
        const response = await fetch(`${url}api/boards/${BOARD}?period=${period}`);
        const { entries } = (await response.json()) as { entries: unknown[] };
        if (entries.length !== 25) throw new Error('A page came short.');
      };
      report(`First page of a million, ${period}, p99`, await percentile99(read), 'ms', {
        most: 20,
      });
    }
    const ranking = await percentile99((sample) => post(url, short[sample] ?? ''));
    report('A post, with its rank among them, p99', ranking, 'ms', { most: 100 });
  } finally {
    await Promise.all([server.stop(), db.destroy()]);
  }
}

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Node ${process.version}`);
const folder = mkdtempSync(join(tmpdir(), 'game-hub-bench-'));
try {
  await measure('SQLite', { DATA_DIR: folder }, openDatabase({ folder }));
} finally {
  rmSync(folder, { recursive: true });
}

const cluster = await startCluster();
try {
  const connectionString = cluster.createDatabase();
  // The server's own connections would give up on a statement as long as that of `fillBoard`.
  const dialect = new PostgresDialect({ pool: new pg.Pool({ connectionString }) });
  await measure('PostgreSQL', { DATABASE_URL: connectionString }, new Kysely({ dialect }));
} finally {
  cluster.remove();
}
