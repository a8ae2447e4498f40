import { dayOf, weekOf } from '../calendar.ts';
import type { Proof } from '../judge/prove.ts';
import { lies, rankOf, tally, type Place } from './ranks.ts';
import type { Database, Tables } from './schema.ts';

export type Row = Tables['entries'];
export type Ranked = Row & { rank: number };
export type Period = 'all' | 'week' | 'today';

const ranked = async (db: Database, row: Row): Promise<Ranked> => ({
  ...row,
  rank: await rankOf(db, row),
});

/**
 * Enters a score once. One that was played on from a listed game, and is better, takes its place
 * under the name that it has: anyone can fetch a record and play on from it.
 */
export async function add(
  db: Database,
  { id, name, board, score, record }: Proof,
  at: number,
): Promise<Ranked & { isNews: boolean }> {
  const merit = board.best === 'highest' ? 0 - score : score;
  const posted = { id, board: board.id, name, score, merit, at, day: dayOf(at), week: weekOf(at) };

  const { row, isNews } = await db.transaction().execute(async (change) => {
    // An update that changes nothing locks the row that is there, and gives it back.
    const known = await change
      .insertInto('entries')
      .values(posted)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
      .returningAll()
      .executeTakeFirstOrThrow();
    const { numInsertedOrUpdatedRows: isFirst } = await change
      .insertInto('records')
      .values({ id, record })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .executeTakeFirstOrThrow();
    if (isFirst) {
      await tally(change, posted, 1);
      return { row: posted, isNews: true };
    }
    if (known.merit <= merit) return { row: known, isNews: false };

    const better = { ...posted, name: known.name, board: known.board };
    await change.updateTable('entries').set(better).where('id', '=', id).execute();
    await change.updateTable('records').set({ record }).where('id', '=', id).execute();
    // The better band first, always, so that no two of these wait for each other.
    await tally(change, better, 1);
    await tally(change, known, -1);
    return { row: better, isNews: true };
  });
  return { ...(await ranked(db, row)), isNews };
}

/** Says whether it was there. */
export function remove(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute(async (change) => {
    const removing = change.deleteFrom('entries').where('id', '=', id);
    const row = await removing.returningAll().executeTakeFirst();
    if (!row) return false;
    await change.deleteFrom('records').where('id', '=', id).execute();
    await tally(change, row, -1);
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

export interface PageQuery {
  board: string;
  period: Period;
  now: number;
  limit: number;
  after: Place | undefined;
}

/** The best first. A period holds what was posted in it. */
export function page(
  db: Database,
  { board, period, now, limit, after }: PageQuery,
): Promise<Row[]> {
  let query = db.selectFrom('entries').selectAll().where('board', '=', board);
  if (period === 'week') query = query.where('week', '=', weekOf(now));
  if (period === 'today') query = query.where('day', '=', dayOf(now));
  if (after) query = query.where(lies('>', after));
  return query.orderBy('merit').orderBy('at').orderBy('id').limit(limit).execute();
}
