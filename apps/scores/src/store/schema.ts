import type { Kysely, Migration } from 'kysely';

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
};
