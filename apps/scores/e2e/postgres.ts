import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** A PostgreSQL server of its own, in a temporary folder. */
export interface Cluster {
  /** Makes an empty database, and returns its address. */
  createDatabase(): string;
  /** It may take seconds, in which a blocked client would miss that its idle connections close. */
  start(): Promise<void>;
  /** As a crash does. */
  stop(): void;
  remove(): void;
}

function findPrograms(): string {
  const installed = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((v) => join(DEBIAN, v, 'bin'))
    : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...installed.reverse()];
  const folder = folders.find((each) =>
    ['initdb', 'pg_ctl', 'createdb'].every((name) => existsSync(join(each, name))),
  );
  if (folder) return folder;
  throw new Error('PostgreSQL was not found. Install it, and put its programs on the PATH.');
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** @param tls A certificate and its key, in PEM. With them, the server takes no plain connection. */
export async function startCluster(tls?: { cert: string; key: string }): Promise<Cluster> {
  const [programs, port] = [findPrograms(), await freePort()];
  const home = mkdtempSync(join(tmpdir(), 'game-hub-postgres-'));
  const data = join(home, 'data');
  // It refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chmodSync(home, 0o777);
  const inHome = { ...nobody, env: { ...process.env, HOME: home }, cwd: home };
  const run = (program: string, ...args: string[]): void => {
    execFileSync(join(programs, program), args, { ...inHome, stdio: 'pipe' });
  };
  let databases = 0;

  const cluster: Cluster = {
    createDatabase() {
      const name = `scores_${++databases}`;
      run('createdb', '-h', '127.0.0.1', '-p', String(port), '-U', 'test', name);
      return `postgres://test@127.0.0.1:${port}/${name}`;
    },
    async start() {
      const options = `-h 127.0.0.1 -p ${port} -k ${home}`;
      const args = ['start', '-w', '-D', data, '-l', join(home, 'log'), '-o', options];
      await promisify(execFile)(join(programs, 'pg_ctl'), args, inHome);
    },
    stop() {
      run('pg_ctl', 'stop', '-w', '-D', data, '-m', 'immediate');
    },
    remove() {
      cluster.stop();
      rmSync(home, { recursive: true });
    },
  };
  run(
    'initdb',
    '-D',
    data,
    '-U',
    'test',
    '--auth=trust',
    '--encoding=UTF8',
    '--locale=C',
    '--no-sync',
  );
  if (tls) {
    for (const [name, text] of Object.entries({ 'server.crt': tls.cert, 'server.key': tls.key })) {
      writeFileSync(join(data, name), text, { mode: 0o600 });
      if (nobody) chownSync(join(data, name), nobody.uid, nobody.gid);
    }
    writeFileSync(join(data, 'postgresql.auto.conf'), 'ssl = on\n');
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');
  }
  await cluster.start();
  return cluster;
}
