import { Refusal } from '../refusal.ts';
import { SettingError } from '../settings.ts';
import { migrate } from './database.ts';
import type { Database } from './schema.ts';

/** Does some work in the database. Throws `Refusal` if that is away. */
export type Store = <Result>(work: (db: Database) => Promise<Result>) => Promise<Result>;

/** Migrates the database when it is first reached, which may be long after the server has started. */
export function storeOn(db: Database, log: (line: string) => void): Store {
  let migrated: Promise<void> | undefined;
  let fault: string | undefined;

  return async (work) => {
    try {
      await (migrated ??= migrate(db));
      const result = await work(db);
      if (fault !== undefined) log('The database is back.');
      fault = undefined;
      return result;
    } catch (error) {
      // One that comes back may have been restored from an older backup, or be empty.
      migrated = undefined;
      if (error instanceof SettingError) throw error;
      if (fault !== String(error)) log(`The database is away: ${(fault = String(error))}`);
      throw new Refusal('database-away', 'The database is away. Try again soon.', {
        retryAfter: 5,
      });
    }
  };
}
