import { PostgresAdapter, sql, type Kysely, type Migration } from 'kysely';

export interface Tables {
  entries: {
    id: string;
    board: string;
    name: string;
    score: number;
    /** The score, signed so that lower is better on any board. */
    merit: number;
    /** When it was posted, in milliseconds since 1970, and the UTC day and week of that. */
    at: number;
    day: number;
    week: number;
  };
  /** Separate from `entries`, so that its rows stay small. */
  records: { id: string; record: string };
  /** The entry of each record that has been posted, so that none is replayed twice. */
  digests: { digest: string; id: string };
  /** The number of entries in each range of `BAND_WIDTH` merits. See `rankOf` in entries.ts. */
  bands: { board: string; band: number; size: number };
  /** `number` is that of the room's last batch of events. See rooms.ts. */
  rooms: { code: string; number: number; active_at: number; snapshot: string | null };
  room_events: { code: string; number: number; events: string };
}

export type Database = Kysely<Tables>;

/** Stored bands depend on it. */
export const BAND_WIDTH = 32;

/**
 * In the order of their names. A released one never changes. On SQLite, Kysely runs them outside a
 * transaction, so each step must be safe to run again after a crash.
 */
export const migrations: Record<string, Migration> = {
  '0001-entries': {
    async up({ schema }) {
      await schema
        .createTable('entries')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('board', 'text', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('score', 'bigint', (column) => column.notNull())
        .addColumn('merit', 'bigint', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('day', 'integer', (column) => column.notNull())
        .addColumn('week', 'integer', (column) => column.notNull())
        .ifNotExists()
        .execute();
      for (const period of [[], ['day'], ['week']]) {
        await schema
          .createIndex(['entries', ...period, 'order'].join('_'))
          .on('entries')
          .columns(['board', ...period, 'merit', 'at', 'id'])
          .ifNotExists()
          .execute();
      }
      await schema
        .createTable('records')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('record', 'text', (column) => column.notNull())
        .ifNotExists()
        .execute();
      await schema
        .createTable('bands')
        .addColumn('board', 'text', (column) => column.notNull())
        .addColumn('band', 'bigint', (column) => column.notNull())
        .addColumn('size', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('bands_key', ['board', 'band'])
        .ifNotExists()
        .execute();
    },
  },
  '0002-digests': {
    async up({ schema }) {
      await schema
        .createTable('digests')
        .addColumn('digest', 'text', (column) => column.primaryKey())
        .addColumn('id', 'text', (column) => column.notNull())
        .ifNotExists()
        .execute();
      await schema.createIndex('digests_entry').on('digests').column('id').ifNotExists().execute();
    },
  },
  '0003-rooms': {
    async up(db) {
      await db.schema
        .createTable('rooms')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('active_at', 'bigint', (column) => column.notNull())
        .addColumn('snapshot', 'text')
        .ifNotExists()
        .execute();
      await db.schema
        .createTable('room_events')
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('events', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('room_events_key', ['code', 'number'])
        .ifNotExists()
        .execute();
      if (!(db.getExecutor().adapter instanceof PostgresAdapter)) return;
      // Socket.IO's adapter passes a message of over 8,000 bytes through this table.
      await db.schema
        .createTable('socket_io_attachments')
        .addColumn('id', 'bigserial', (column) => column.primaryKey())
        .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
        .addColumn('payload', 'bytea')
        .ifNotExists()
        .execute();
    },
  },
};
