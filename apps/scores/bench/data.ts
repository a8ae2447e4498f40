import { rules } from '@games/2048';
import type { GameRecord } from '@games/core';
import { sql } from 'kysely';
import { finished } from '../e2e/records.ts';
import { dayOf, weekOf } from '../src/boards.ts';
import { BAND_WIDTH, type Database } from '../src/store/schema.ts';

const MOVES = 1000;

/** The bodies of that many different, finished games of 2048, each of 1,000 moves or a few more. */
export function longGames(count: number): { bodies: string[]; meanMoves: number } {
  const records: GameRecord[] = [];
  // Random play first reaches 2048 on this board after about that many.
  for (let seed = 0; records.length < count; seed++) {
    const { record } = finished(rules, `bench ${seed}`, { size: 6 });
    if (record.moves.length >= MOVES) records.push(record);
  }
  return {
    bodies: records.map((record) => JSON.stringify({ name: 'Bench', record })),
    meanMoves: records.reduce((sum, { moves }) => sum + moves.length, 0) / count,
  };
}

/** Posts a body, and throws unless it is a new entry. */
export async function post(url: string, body: string): Promise<void> {
  const response = await fetch(`${url}api/scores`, { method: 'POST', body });
  const answer = await response.text();
  if (response.status !== 201) throw new Error(`A post got ${response.status}: ${answer}`);
}

/**
 * Fills a board with a million entries, posted over the last 100 days. Nearly all lie above a game
 * of random moves, whose rank is then the longest count there is. They have no records.
 */
export async function fillBoard(db: Database, board: string): Promise<void> {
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
