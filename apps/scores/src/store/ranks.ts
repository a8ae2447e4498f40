import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { BAND_WIDTH, type Database, type Tables } from './schema.ts';

/** What decides an entry's place on its board. Of two equal scores, the earlier is ahead. */
export type Place = Pick<Tables['entries'], 'merit' | 'at' | 'id'>;

const bandOf = (merit: number): number => Math.floor(merit / BAND_WIDTH);

export const lies = (side: '<' | '>', { merit, at, id }: Place): RawBuilder<SqlBool> =>
  sql`(merit, at, id) ${sql.raw(side)} (${merit}, ${at}, ${id})`;

/** Counts an entry in, or out. It belongs in the transaction that adds or removes the entry. */
export async function tally(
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

/** Of all time, from 1. */
export async function rankOf(db: Database, entry: Place & { board: string }): Promise<number> {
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
        .where(lies('<', entry))
        .as('beside'),
    ])
    .executeTakeFirstOrThrow();
  return (above ?? 0) + (beside ?? 0) + 1;
}
