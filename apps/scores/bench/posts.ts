import { rules } from '@games/2048';
import type { GameRecord } from '@games/core';
import { finished } from '../e2e/records.ts';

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
