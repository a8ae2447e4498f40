import { MAX_PAGE_LENGTH } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Period, Ranked } from '../store/entries.ts';
import type { Place } from '../store/ranks.ts';

const PERIODS: Period[] = ['all', 'week', 'today'];
const CURSOR = /^(\d{1,15})_(-?\d{1,15})_(\d{1,15})_([\da-f]{24})$/;

export interface Paging {
  period: Period;
  limit: number;
  /** The last entry of the page before. */
  after: (Place & { rank: number }) | undefined;
}

/** A page goes on from an entry and not from a number, so a deep one is as quick as the first. */
export const cursorOf = ({ rank, merit, at, id }: Ranked): string =>
  [rank, merit, at, id].join('_');

/** Throws `Refusal`. */
export function readPaging(query: Partial<Record<string, string>>): Paging {
  const { period: asked = 'all', limit = '25', after } = query;
  const period = PERIODS.find((each) => each === asked);
  if (!period) throw new Refusal('malformed', `period must be one of ${PERIODS.join(', ')}.`);
  if (!/^[1-9]\d*$/.test(limit) || Number(limit) > MAX_PAGE_LENGTH) {
    throw new Refusal('malformed', `limit must be a whole number from 1 to ${MAX_PAGE_LENGTH}.`);
  }
  return { period, limit: Number(limit), after: after === undefined ? after : readCursor(after) };
}

function readCursor(text: string): Paging['after'] {
  const [, rank, merit, at, id] = CURSOR.exec(text) ?? [];
  if (!id) throw new Refusal('malformed', 'after must be the "next" of an earlier page.');
  return { rank: Number(rank), merit: Number(merit), at: Number(at), id };
}
