import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { dayOf, weekOf } from '../boards.ts';
import type { VerifiedScore } from '../verify/worker.ts';
import { BAND_WIDTH, type Database, type Tables } from './schema.ts';

type Row = Tables['entries'];
export type Ranked = Row & { rank: number };
export type Period = 'all' | 'week' | 'today';

/** What decides an entry's place on its board. Of two equal scores, the earlier is ahead. */
export type SortKey = Pick<Tables['entries'], 'merit' | 'at' | 'id'>;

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
  { id, name, board, score, record }: VerifiedScore,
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
    await updateBand(transaction, row, -1);
    return true;
  });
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
  now: number;
  limit: number;
  after: SortKey | undefined;
}

/** The best first. A period holds what was posted in it. */
export function page(
  db: Database,
  { board, period, now, limit, after }: PageQuery,
): Promise<Row[]> {
  let query = db.selectFrom('entries').selectAll().where('board', '=', board);
  if (period === 'week') query = query.where('week', '=', weekOf(now));
  if (period === 'today') query = query.where('day', '=', dayOf(now));
  if (after) query = query.where(comparedTo('>', after));
  return query.orderBy('merit').orderBy('at').orderBy('id').limit(limit).execute();
}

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
