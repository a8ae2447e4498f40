import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { SettingError } from '../settings.ts';

/** In milliseconds: how long a request waits for a database that does not answer. */
const TIMEOUT = 4000;

/** Throws `SettingError` for an address that cannot be read. The database is reached later. */
export function postgres(connectionString: string): Dialect {
  try {
    new pg.Client({ connectionString });
  } catch {
    throw new SettingError('DATABASE_URL is not a valid address. Percent-encode its password.');
  }
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT,
    query_timeout: TIMEOUT,
  });
  // A lost connection fails its query and is replaced. Its `error` event must not crash Node.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({
    pool: { connect: async () => closeOnTimeout(await pool.connect()), end: () => pool.end() },
  });
}

/**
 * After a query that got no answer, the connection may be anywhere in a transaction, which its next
 * user would commit. So it is closed, and the database rolls that back.
 */
function closeOnTimeout(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) failure = error as Error;
      throw error;
    }
  }
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release() {
      client.release(failure);
    },
  };
}
