import { forAccount } from '../../accounts';

/** Deals the seed of a new game, so that a player cannot bring one that is already won. */
export const POST = forAccount(({ deals }) => {
  const seed = crypto.randomUUID();
  deals.set(seed, {});
  return Response.json(seed);
});
