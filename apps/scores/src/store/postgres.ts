import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { connectionStrings } from './postgres-address.ts';

/** In milliseconds: how long a connection or a statement may take. */
const TIMEOUT = 4000;

/**
 * Throws `SettingError` for an address that cannot be read. The database is reached later.
 *
 * @param hasTimeouts Without them, a statement has no limit, whatever the role's default is.
 */
export function postgres(url: string, { hasTimeouts = true } = {}): Dialect {
  const { connect, end } = openPools(url, hasTimeouts ? TIMEOUT : 0);
  return new PostgresDialect({
    pool: { connect: async () => closeOnTimeout(await connect()), end },
  });
}

/** A pool for Socket.IO's adapter, with the only methods that it calls. */
export function adapterPool(url: string): pg.Pool {
  const { connect, end } = openPools(url, TIMEOUT);
  const pool = {
    end,
    // The adapter never releases a connection that it has lost.
    async connect() {
      const client = await connect();
      return client.once('end', client.release.bind(client, true));
    },
    async query(text: string, values: unknown[]) {
      const client = closeOnTimeout(await connect());
      return client.query(text, values).finally(() => {
        client.release();
      });
    },
  };
  return pool as unknown as pg.Pool;
}

interface Pools {
  connect: () => Promise<pg.PoolClient>;
  end: () => Promise<void>;
}

/** An address may allow both an encrypted and a plain connection, and each has a pool. */
function openPools(url: string, timeout: number): Pools {
  const pools = connectionStrings(url, process.env).map((each) => createPool(each, timeout));

  /** The pool that last connected is first. */
  async function connect(): Promise<pg.PoolClient> {
    const errors: unknown[] = [];
    for (const pool of [...pools]) {
      try {
        const client = await pool.connect();
        if (pool !== pools[0]) pools.reverse();
        return client;
      } catch (error) {
        errors.push(withAdvice(error as Error));
        if (!mayBeDueToTls(error as Error)) break;
      }
    }
    throw new AggregateError(errors);
  }
  async function end(): Promise<void> {
    await Promise.all(pools.map((pool) => pool.end()));
  }
  return { connect, end };
}

function createPool(connectionString: string, timeout: number): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // Only the server can end a statement: one whose client has left still waits for its lock. These
  // are not sent as startup parameters, which PgBouncer refuses.
  const limits = Object.entries({
    statement_timeout: timeout,
    lock_timeout: timeout,
    idle_in_transaction_session_timeout: 4 * timeout,
  });
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: TIMEOUT,
    // For a server that does not even report its own timeout.
    query_timeout: timeout && timeout + 1000,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does await it.
    async onConnect(client) {
      // A lost connection fails its query and is replaced. Its `error` event must not crash Node.
      client.on('error', () => undefined);
      await client.query(limits.map(([name, ms]) => `SET ${name} = ${ms}`).join('; '));
    },
  });
  return pool.on('error', () => undefined);
}

/** 28000 is a refusal by `pg_hba.conf`, which can ask for TLS or forbid it. */
const mayBeDueToTls = ({ code, message }: NodeJS.ErrnoException): boolean =>
  code === '28000' || /\b(SSL|TLS)\b|certificate/.test(message);

function withAdvice(error: NodeJS.ErrnoException): Error {
  const isUntrusted = /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY)/.test(error.code ?? '');
  if (!isUntrusted) return error;
  return new Error(
    `Its TLS certificate is not trusted (${error.message}). Set sslrootcert to the certificate that signed it.`,
  );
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
