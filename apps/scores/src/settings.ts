import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';

export interface Settings {
  host: string;
  port: number;
  /** A PostgreSQL address, or the folder of the SQLite file. */
  database: { url: string } | { folder: string };
  /** With none, no entry can be removed. */
  adminToken: string | undefined;
  /** How many proxies stand between the server and its clients. */
  proxies: number;
  rate: { burst: number; perMinute: number };
  pool: { workers: number; queue: number; deadline: number };
  /** The limits on connections are an instance's own. */
  rooms: { most: number; connections: number; clientConnections: number; raceSeconds: number };
}

export class SettingError extends Error {}

/** Throws `SettingError`. A variable that is empty counts as not set. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const text = (name: string): string | undefined => (env[name] === '' ? undefined : env[name]);

  function number(name: string, byDefault: number, least: number, most: number): number {
    const value = text(name) ?? String(byDefault);
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    throw new SettingError(
      `${name} must be a whole number from ${least} to ${most}, but is ${JSON.stringify(value)}.`,
    );
  }

  const url = text('DATABASE_URL');
  if (url !== undefined && !/^postgres(ql)?:\/\//.test(url)) {
    throw new SettingError('DATABASE_URL must start with postgres://. Leave it out for SQLite.');
  }
  return {
    host: text('HOST') ?? '127.0.0.1',
    port: number('PORT', 4173, 0, 65_535),
    database: url === undefined ? { folder: resolve(text('DATA_DIR') ?? 'data') } : { url },
    adminToken: text('ADMIN_TOKEN'),
    proxies: number('TRUST_PROXY', 0, 0, 10),
    rate: {
      burst: number('RATE_BURST', 20, 1, 1e9),
      perMinute: number('RATE_PER_MINUTE', 12, 1, 1e9),
    },
    pool: {
      // With only one, a long replay would hold up every other post.
      workers: number(
        'REPLAY_WORKERS',
        Math.min(Math.max(availableParallelism() - 1, 2), 8),
        1,
        64,
      ),
      queue: number('REPLAY_QUEUE', 100, 1, 10_000),
      deadline: number('REPLAY_DEADLINE_MS', 20_000, 1, 600_000),
    },
    rooms: {
      most: number('MAX_ROOMS', 10_000, 1, 1e6),
      connections: number('MAX_CONNECTIONS', 1000, 1, 30_000),
      clientConnections: number('MAX_CLIENT_CONNECTIONS', 100, 1, 30_000),
      raceSeconds: number('RACE_SECONDS', 180, 1, 600),
    },
  };
}
