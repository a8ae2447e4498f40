import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { dayOf, weekOf, type Board } from '../boards.ts';
import { BAND_WIDTH, type Database, type Tables } from './schema.ts';

type Row = Tables['entries'];
export type Ranked = Row & { rank: number };
export type Period = 'all' | 'week' | 'today';

/** What decides an entry's place on its board. Of two equal scores, the earlier is ahead. */
export type SortKey = Pick<Tables['entries'], 'merit' | 'at' | 'id'>;

interface NewEntry extends Pick<Row, 'id' | 'name' | 'score'> {
  board: Pick<Board, 'id' | 'best'>;
  record: string;
  digest: string;
}

const ranked = async (db: Database, row: Row): Promise<Ranked> => ({
  ...row,
  rank: await rankOf(db, row),
});

/**
 * Inserts a score, unless its game is already listed. A better continuation of a listed game
 * replaces it but keeps its name, because anyone can fetch a record and continue it.
 */
export async function add(
  db: Database,
  { id, name, board, score, record, digest }: NewEntry,
  at: number,
): Promise<Ranked & { isNew: boolean }> {
  const merit = board.best === 'highest' ? 0 - score : score;
  const posted = { id, board: board.id, name, score, merit, at, day: dayOf(at), week: weekOf(at) };

  const { row, isNew } = await db.transaction().execute(async (transaction) => {
    // An update that changes nothing locks the row that is there, and returns it.
    const known = await transaction
      .insertInto('entries')
      .values(posted)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
      .returningAll()
      .executeTakeFirstOrThrow();
    await transaction
      .insertInto('digests')
      .values({ digest, id })
      .onConflict((conflict) => conflict.column('digest').doNothing())
      .execute();
    const { numInsertedOrUpdatedRows: isFirst } = await transaction
      .insertInto('records')
      .values({ id, record })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .executeTakeFirstOrThrow();
    if (isFirst) {
      await updateBand(transaction, posted, 1);
      return { row: posted, isNew: true };
    }
    if (known.merit <= merit) return { row: known, isNew: false };

    const better = { ...posted, name: known.name, board: known.board };
    await transaction.updateTable('entries').set(better).where('id', '=', id).execute();
    await transaction.updateTable('records').set({ record }).where('id', '=', id).execute();
    // Always lock the better band first, so that two transactions cannot deadlock.
    await updateBand(transaction, better, 1);
    await updateBand(transaction, known, -1);
    return { row: better, isNew: true };
  });
  return { ...(await ranked(db, row)), isNew };
}

/** Returns whether the entry existed. */
export function remove(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const removing = transaction.deleteFrom('entries').where('id', '=', id);
    const row = await removing.returningAll().executeTakeFirst();
    if (!row) return false;
    await transaction.deleteFrom('records').where('id', '=', id).execute();
    await transaction.deleteFrom('digests').where('id', '=', id).execute();
    await updateBand(transaction, row, -1);
    return true;
  });
}

/**
 * Stores an entry on no real board, and removes it. A full disk or a read-only database fails this
 * as it fails a post, where a smaller write might still fit.
 */
export async function checkWritable(db: Database): Promise<void> {
  const id = 'health';
  const board = { id, best: 'highest' } as const;
  await add(db, { id, name: '', board, score: 0, record: ' '.repeat(1000), digest: id }, 0);
  await remove(db, id);
}

/** The entry that a record was posted to before. */
export async function withDigest(db: Database, digest: string): Promise<Ranked | undefined> {
  const row = await db
    .selectFrom('digests')
    .innerJoin('entries', 'entries.id', 'digests.id')
    .selectAll('entries')
    .where('digest', '=', digest)
    .executeTakeFirst();
  return row && ranked(db, row);
}

export async function withRecord(
  db: Database,
  id: string,
): Promise<(Ranked & { record: string }) | undefined> {
  const row = await db
    .selectFrom('entries')
    .innerJoin('records', 'records.id', 'entries.id')
    .selectAll('entries')
    .select('record')
    .where('entries.id', '=', id)
    .executeTakeFirst();
  return row && { ...(await ranked(db, row)), record: row.record };
}

interface PageQuery {
  board: string;
  period: Period;
  /** When the period began for the client. By default, it begins in UTC. */
  since: number | undefined;
  now: number;
  limit: number;
  after: SortKey | undefined;
}

/** The best first. A period holds what was posted in it. */
export async function page(
  db: Database,
  { board, period, since, now, limit, after }: PageQuery,
): Promise<Row[]> {
  let query = db.selectFrom('entries').selectAll().where('board', '=', board);
  if (after) query = query.where(comparedTo('>', after));
  query = query.orderBy('merit').orderBy('at').orderBy('id').limit(limit);
  if (period === 'all') return query.execute();

  const [column, unitOf] =
    period === 'week' ? (['week', weekOf] as const) : (['day', dayOf] as const);
  const last = unitOf(now);
  if (since === undefined) return query.where(column, '=', last).execute();
  // The indexes are by UTC day and week. Another zone's lies across two, or three if clocks changed.
  const units = [last - 2, last - 1, last].filter((unit) => unit >= unitOf(since));
  const parts = await Promise.all(
    units.map((unit) => query.where(column, '=', unit).where('at', '>=', since).execute()),
  );
  return parts.flat().sort(compareKeys).slice(0, limit);
}

const compareKeys = (a: SortKey, b: SortKey): number =>
  a.merit - b.merit || a.at - b.at || (a.id < b.id ? -1 : 1);

const bandOf = (merit: number): number => Math.floor(merit / BAND_WIDTH);

const comparedTo = (side: '<' | '>', { merit, at, id }: SortKey): RawBuilder<SqlBool> =>
  sql`(merit, at, id) ${sql.raw(side)} (${merit}, ${at}, ${id})`;

/** Updates a band's count. Call it in the transaction that adds or removes the entry. */
async function updateBand(
  db: Database,
  { board, merit }: { board: string; merit: number },
  size: 1 | -1,
): Promise<void> {
  await db
    .insertInto('bands')
    .values({ board, band: bandOf(merit), size })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'band'])
        .doUpdateSet((row) => ({ size: row('bands.size', '+', size) })),
    )
    .execute();
}

/**
 * The all-time rank, from 1. Counting every better entry would be slow on a board with a million.
 * So `bands` keeps a count for each range of 32 points on each board. A rank sums the counts of the
 * better bands, and counts single entries only within its own band.
 */
async function rankOf(db: Database, entry: SortKey & { board: string }): Promise<number> {
  const band = bandOf(entry.merit);
  const { above, beside } = await db
    .selectNoFrom((query) => [
      query
        .selectFrom('bands')
        .select(({ fn }) => fn.sum<number | null>('size').as('above'))
        .where('board', '=', entry.board)
        .where('band', '<', band)
        .as('above'),
      query
        .selectFrom('entries')
        .select(({ fn }) => fn.countAll<number>().as('beside'))
        .where('board', '=', entry.board)
        .where('merit', '>=', band * BAND_WIDTH)
        .where(comparedTo('<', entry))
        .as('beside'),
    ])
    .executeTakeFirstOrThrow();
  return (above ?? 0) + (beside ?? 0) + 1;
}
