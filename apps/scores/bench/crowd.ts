import { sql } from 'kysely';
import { dayOf, weekOf } from '../src/calendar.ts';
import { BAND_WIDTH, type Database } from '../src/store/schema.ts';

/**
 * Fills a board with a million entries, posted over the last 100 days. Nearly all lie above a game
 * of random moves, whose rank is then the longest count there is. They have no records.
 */
export async function crowd(db: Database, board: string): Promise<void> {
  const now = Date.now();
  const [at, day] = [sql.lit(now), sql.lit(dayOf(now))];
  await sql`
    insert into entries (id, board, name, score, merit, at, day, week)
    with recursive numbers (n) as (
      select cast(1 as bigint) union all select n + 1 from numbers where n < 1000000
    )
    select '1' || substr(cast(1000000000000 + n as text), 2) || '00000000000', ${board}, 'Crowd',
      4 * (n * 7919 % 50000), -4 * (n * 7919 % 50000),
      ${at} - n % 100 * 86400000, ${day} - n % 100, ${sql.lit(weekOf(now))} - n % 100 / 7
    from numbers`.execute(db);
  // SQL's division rounds toward zero, and a merit here is never above it.
  const band = sql`(merit - ${sql.lit(BAND_WIDTH - 1)}) / ${sql.lit(BAND_WIDTH)}`;
  await sql`
    insert into bands (board, band, size)
    select board, ${band}, count(*) from entries where board = ${board} group by 1, 2`.execute(db);
}
