// A room is stored as a snapshot, and the batches of events since. Batches are numbered, and of two
// instances that write the same number only one succeeds.
import { checkVersion } from '@games/core/kit';
import { sql } from 'kysely';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Room, RoomEvent } from 'rooms';
import type { Store } from './database.ts';
import type { Database } from './schema.ts';

const FORMAT = 1;
/** Keeps a statement within the number of values that both databases take. */
const MAX_ROWS = 1000;
/** In milliseconds: how long a write waits for others. SQLite holds the thread for each commit. */
const GATHER = 8;

export interface Batch {
  number: number;
  events: RoomEvent[];
}

interface Write extends Batch {
  code: string;
  /** The room after the events. */
  room: Room;
  /** Stores the room in place of all its events. */
  isSnapshot: boolean;
}

/**
 * Returns a function that stores a batch, and resolves to whether it was the room's next. Those of
 * many rooms share a transaction, so that they wait for the disk once. A room may have one at a time.
 */
export function createWriter(store: Store): (write: Write) => Promise<boolean> {
  const inTurn = pLimit(1);
  let next: { writes: Write[]; written: Promise<Set<string>> } | undefined;

  async function flush(writes: Write[]): Promise<Set<string>> {
    await setTimeout(GATHER);
    if (next?.writes === writes) next = undefined;
    return store.write((db) => db.transaction().execute((inside) => writeAll(inside, writes)));
  }
  return async (write) => {
    if (!next || next.writes.length >= MAX_ROWS) {
      const writes: Write[] = [];
      next = { writes, written: inTurn(flush, writes) };
    }
    next.writes.push(write);
    return (await next.written).has(write.code);
  };
}

/** Returns the codes of the rooms that were written. */
async function writeAll(db: Database, writes: Write[]): Promise<Set<string>> {
  // Rows are locked in one order, so that two instances cannot deadlock.
  const rooms = writes
    .toSorted((a, b) => (a.code < b.code ? -1 : 1))
    .map(({ code, number, room, isSnapshot }) => ({
      code,
      number,
      active_at: room.context.activeAt,
      snapshot: isSnapshot ? JSON.stringify({ format: FORMAT, number, room }) : null,
    }));
  const rows = await db
    .insertInto('rooms')
    .values(rooms)
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet({
          number: sql`excluded.number`,
          active_at: sql`excluded.active_at`,
          snapshot: sql`coalesce(excluded.snapshot, rooms.snapshot)`,
        })
        .where('rooms.number', '=', sql<number>`excluded.number - 1`),
    )
    .returning('code')
    .execute();

  const written = new Set(rows.map(({ code }) => code));
  const accepted = writes.filter(({ code }) => written.has(code));
  const replaced = accepted.filter(({ isSnapshot }) => isSnapshot).map(({ code }) => code);
  const batches = accepted
    .filter(({ isSnapshot }) => !isSnapshot)
    .map(({ code, number, events }) => ({ code, number, events: JSON.stringify(events) }));
  if (replaced.length > 0)
    await db.deleteFrom('room_events').where('code', 'in', replaced).execute();
  if (batches.length > 0) await db.insertInto('room_events').values(batches).execute();
  return written;
}

async function eventsAfter(db: Database, code: string, after: number): Promise<Batch> {
  const rows = await db
    .selectFrom('room_events')
    .select(['number', 'events'])
    .where('code', '=', code)
    .where('number', '>', after)
    .orderBy('number')
    .execute();
  // A snapshot may have replaced the first of them.
  const next = rows[0]?.number === after + 1 ? rows : [];
  return {
    number: after + next.length,
    events: next.flatMap(({ events }) => JSON.parse(events) as RoomEvent[]),
  };
}

/**
 * What has happened in a room since the batch with that number, as one batch. It begins with a
 * `sync` if those events are no longer stored. Returns `undefined` if there is no such room.
 */
export async function readSince(
  db: Database,
  code: string,
  after: number,
): Promise<Batch | undefined> {
  const latest = (await latestNumbers(db, [code])).get(code);
  if (latest === after) return { number: after, events: [] };
  const since = await eventsAfter(db, code, after);
  if (since.number > after) return since;

  const row = await db
    .selectFrom('rooms')
    .select('snapshot')
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row?.snapshot) return undefined;
  const snapshot = JSON.parse(row.snapshot) as { number: number; room: Room };
  checkVersion('room', snapshot, 'format', FORMAT);
  const { number, events } = await eventsAfter(db, code, snapshot.number);
  return { number, events: [{ type: 'sync', room: snapshot.room, at: 0 }, ...events] };
}

export async function latestNumbers(db: Database, codes: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('rooms')
    .select(['code', 'number'])
    .where('code', 'in', codes)
    .execute();
  return new Map(rows.map(({ code, number }) => [code, number]));
}

export async function countActiveSince(db: Database, time: number): Promise<number> {
  const { count } = await db
    .selectFrom('rooms')
    .select(db.fn.countAll<number>().as('count'))
    .where('active_at', '>', time)
    .executeTakeFirstOrThrow();
  return count;
}

export function removeIdleSince(db: Database, time: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const idle = transaction.selectFrom('rooms').select('code').where('active_at', '<', time);
    await transaction.deleteFrom('room_events').where('code', 'in', idle).execute();
    await transaction.deleteFrom('rooms').where('active_at', '<', time).execute();
  });
}
