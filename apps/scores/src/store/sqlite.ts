import { SqliteDialect, type Dialect } from 'kysely';
import Sqlite from 'libsql';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SettingError } from '../settings.ts';

/** In milliseconds: how long a post waits for another program's lock, and how often it retries. */
const LOCK_TIMEOUT = 1000;
const RETRY_INTERVAL = 20;

/** Throws `SettingError` for a file that cannot be opened. */
export function sqlite(folder: string): Dialect {
  const database = open(folder);
  const dialect = new SqliteDialect({ database });
  const driver = dialect.createDriver();
  // libsql leaves a prepared statement that met a lock in progress, which fails every later commit.
  // So the lock is taken first, with no such statement, and waited for without blocking the site.
  driver.beginTransaction = async () => {
    for (let waited = 0; ; waited += RETRY_INTERVAL) {
      try {
        database.exec('BEGIN IMMEDIATE');
        return;
      } catch (error) {
        if (waited >= LOCK_TIMEOUT) throw error;
        await setTimeout(RETRY_INTERVAL);
      }
    }
  };
  // A full disk ends the transaction by itself, and a failed rollback would hide that cause.
  driver.rollbackTransaction = () => {
    if (database.inTransaction) database.exec('ROLLBACK');
    return Promise.resolve();
  };
  dialect.createDriver = () => driver;
  return dialect;
}

function open(folder: string): Sqlite.Database {
  const file = join(folder, 'scores.sqlite');
  try {
    mkdirSync(folder, { recursive: true });
    const database = new Sqlite(file);
    // FULL has each commit on the disk before it is acknowledged. On macOS, a plain fsync
    // leaves it in the drive's cache.
    database.exec(`PRAGMA busy_timeout = ${LOCK_TIMEOUT}; PRAGMA journal_mode = WAL`);
    database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA busy_timeout = 5');
    return database;
  } catch (error) {
    throw new SettingError(`${file} did not open: ${(error as Error).message}. See DATA_DIR.`);
  }
}
