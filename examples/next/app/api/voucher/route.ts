import { rules } from '@games/2048';
import { verify } from '@games/core';
import { forAccount } from '../../accounts';
import { CONFIG } from '../../terms';

/** Takes the record of a game. Gives `{ voucher }` for a win, or else `{ refused }` with the reason. */
export const POST = forAccount(async ({ deals }, request) => {
  const record: unknown = await request.json().catch(() => null);
  const verdict = verify(rules, record, { config: CONFIG });
  if (!verdict.ok) return Response.json({ refused: verdict.code });
  // A player may play on after the win, and lose.
  if (verdict.firstEnd.status !== 'won') return Response.json({ refused: 'lost' });
  const deal = deals.get(verdict.record.seed);
  if (!deal) return Response.json({ refused: 'wrong-seed' });

  // One voucher for each deal: asking again gives the same code.
  deal.voucher ??= `FUNKE-${crypto.randomUUID().slice(0, 8).toUpperCase()}`;
  return Response.json({ voucher: deal.voucher });
});
