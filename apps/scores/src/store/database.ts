import { Kysely, Migrator } from 'kysely';
import { assign, createActor, enqueueActions, fromPromise, setup, waitFor } from 'xstate';
import { ApiError } from '../api-error.ts';
import { SettingError, type Settings } from '../settings.ts';
import { postgres } from './postgres.ts';
import { migrations, type Database, type Tables } from './schema.ts';
import { sqlite } from './sqlite.ts';

/** In milliseconds: how long a request waits for a migration, which then goes on without it. */
const MIGRATION_WAIT = 5000;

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

/** A migration may take as long as it needs, so it has a connection of its own. */
async function migratePostgres(url: string): Promise<void> {
  const db = new Kysely<Tables>({ dialect: postgres(url, { hasTimeouts: false }) });
  await migrate(db).finally(() => db.destroy());
}

/** Node gives a failure to reach any of a host's addresses no message of its own. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return [...new Set(error.errors.map(causeOf))].join('; ');
  return error instanceof Error ? error.message : String(error);
}

type Access = 'read' | 'write';

interface Failure {
  error: unknown;
  access: Access;
}

interface StoreContext {
  migrate: () => Promise<void>;
  log: (line: string) => void;
  /** The last failure, until the same kind of access succeeds. A full disk can still be read. */
  failure?: Failure;
}

type StoreEvent =
  | { type: 'request' }
  | { type: 'succeeded'; access: Access }
  | { type: 'failed'; failure: Failure };

const storeMachine = setup({
  types: { context: {} as StoreContext, input: {} as StoreContext, events: {} as StoreEvent },
  actors: { migrate: fromPromise<unknown, StoreContext>(({ input }) => input.migrate()) },
  actions: {
    reportFailure: enqueueActions(({ context, enqueue }, failure: Failure) => {
      const cause = causeOf(failure.error);
      if (context.failure && causeOf(context.failure.error) === cause) return;
      enqueue.assign({ failure });
      enqueue(() => {
        context.log(`The database is away: ${cause}`);
      });
    }),
  },
}).createMachine({
  id: 'store',
  context: ({ input }) => input,
  initial: 'migrating',
  states: {
    migrating: {
      invoke: {
        src: 'migrate',
        input: ({ context }) => context,
        onDone: 'ready',
        onError: {
          target: 'away',
          actions: {
            type: 'reportFailure',
            params: ({ event: { error } }) => ({ error, access: 'read' }),
          },
        },
      },
    },
    ready: {
      on: {
        failed: {
          target: 'away',
          actions: { type: 'reportFailure', params: ({ event }) => event.failure },
        },
        succeeded: {
          guard: ({ context, event }) => context.failure?.access === event.access,
          actions: [
            assign({ failure: undefined }),
            ({ context }) => {
              context.log('The database is back.');
            },
          ],
        },
      },
    },
    // A database that comes back may have been restored from an older backup, or be empty.
    away: { on: { request: 'migrating' } },
  },
});

/** Runs `work` on the database. Throws `ApiError` if the database is unavailable. */
type Run = <Result>(work: (db: Database) => Promise<Result>) => Promise<Result>;

export interface Store extends Record<Access, Run> {
  close(): Promise<void>;
}

/**
 * Migrates the database when it is first reached, which may be long after this has resolved. Throws
 * `SettingError` for a database that will never open.
 */
export async function openStore(
  place: Settings['database'],
  log: (line: string) => void,
): Promise<Store> {
  const db = openDatabase(place);
  const input = { log, migrate: () => ('url' in place ? migratePostgres(place.url) : migrate(db)) };
  const actor = createActor(storeMachine, { input }).start();

  const isReady = (): Promise<boolean> =>
    waitFor(actor, (snapshot) => !snapshot.matches('migrating'), { timeout: MIGRATION_WAIT }).then(
      (snapshot) => snapshot.matches('ready'),
      () => false,
    );
  const away = (): ApiError =>
    new ApiError('database-away', 'The database is away. Try again soon.', { retryAfter: 5 });

  const runAs =
    (access: Access): Run =>
    async (work) => {
      actor.send({ type: 'request' });
      if (!(await isReady())) throw away();
      try {
        const result = await work(db);
        actor.send({ type: 'succeeded', access });
        return result;
      } catch (error) {
        actor.send({ type: 'failed', failure: { error, access } });
        throw away();
      }
    };

  await isReady();
  const { error } = actor.getSnapshot().context.failure ?? {};
  if (error instanceof SettingError) throw error;
  return { read: runAs('read'), write: runAs('write'), close: () => db.destroy() };
}
