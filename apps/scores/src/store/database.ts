import { Kysely, Migrator, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import Sqlite from 'libsql';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { SettingError, type Settings } from '../settings.ts';
import { migrations, type Database, type Tables } from './schema.ts';

/** In milliseconds: how long a request waits for a database that does not answer. */
const PATIENCE = 4000;

function sqlite(folder: string): Dialect {
  const file = join(folder, 'scores.sqlite');
  try {
    mkdirSync(folder, { recursive: true });
    const database = new Sqlite(file);
    // FULL has each commit on the disk before it is acknowledged.
    database.exec(
      `PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL`,
    );
    return new SqliteDialect({ database });
  } catch (error) {
    throw new SettingError(`${file} did not open: ${(error as Error).message}. See DATA_DIR.`);
  }
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE,
  });
  // A connection that is lost fails its query, and is replaced. Unheard, it would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Throws `SettingError` for an SQLite file that cannot be opened. PostgreSQL is reached later. */
export const openDatabase = (place: Settings['database']): Database =>
  new Kysely<Tables>({ dialect: 'url' in place ? postgres(place.url) : sqlite(place.folder) });

/** Instances that start together take turns. Throws `SettingError` for a newer release's tables. */
export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new SettingError('The database is from a newer release, and is left untouched.');
  }
  throw error as Error;
}
