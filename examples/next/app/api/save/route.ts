import { forAccount, type Account } from '../../accounts';

/** A tab that was opened under another account must not touch this one's game. */
const isOwn = ({ id }: Account, request: Request): boolean =>
  new URL(request.url).searchParams.get('name') === `${id}:2048`;

export const GET = forAccount((account, request) => {
  if (!isOwn(account, request)) return new Response(null, { status: 403 });
  return Response.json(account.save ?? null, { headers: { 'cache-control': 'no-store' } });
});

export const PUT = forAccount(async (account, request) => {
  if (!isOwn(account, request)) return new Response(null, { status: 403 });
  account.save = await request.text();
  return Response.json(null);
});
