import { Kysely, Migrator } from 'kysely';
import { ApiError } from '../api-error.ts';
import { SettingError, type Settings } from '../settings.ts';
import { postgres } from './postgres.ts';
import { migrations, type Database, type Tables } from './schema.ts';
import { sqlite } from './sqlite.ts';

/** Throws `SettingError`. */
export const openDatabase = (place: Settings['database']): Database =>
  new Kysely<Tables>({ dialect: 'url' in place ? postgres(place.url) : sqlite(place.folder) });

/** Concurrent instances migrate one at a time. Throws `SettingError` for a newer schema. */
async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new SettingError('The database is from a newer release, and is left untouched.');
  }
  throw error as Error;
}

/** Runs `work` on the database. Throws `ApiError` if the database is unavailable. */
export type Store = <Result>(work: (db: Database) => Promise<Result>) => Promise<Result>;

/** Migrates the database when it is first reached, which may be long after the server has started. */
export function createStore(db: Database, log: (line: string) => void): Store {
  let migrated: Promise<void> | undefined;
  let lastError: string | undefined;

  return async (work) => {
    try {
      await (migrated ??= migrate(db));
      const result = await work(db);
      if (lastError !== undefined) log('The database is back.');
      lastError = undefined;
      return result;
    } catch (error) {
      // A database that comes back may have been restored from an older backup, or be empty.
      migrated = undefined;
      if (error instanceof SettingError) throw error;
      if (lastError !== String(error)) log(`The database is away: ${(lastError = String(error))}`);
      throw new ApiError('database-away', 'The database is away. Try again soon.', {
        retryAfter: 5,
      });
    }
  };
}
