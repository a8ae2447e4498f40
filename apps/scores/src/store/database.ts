import { Kysely, Migrator } from 'kysely';
import { SettingError, type Settings } from '../settings.ts';
import { postgres } from './postgres.ts';
import { migrations, type Database, type Tables } from './schema.ts';
import { sqlite } from './sqlite.ts';

/** Throws `SettingError`. */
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
