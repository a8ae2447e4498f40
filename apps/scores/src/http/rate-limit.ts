import type { Settings } from '../settings.ts';

/** Past that many, the client that has been quiet for longest is forgotten. */
const MOST_CLIENTS = 100_000;

/**
 * Lets each client make a burst of requests, and then one every so often. The function that it
 * gives counts a request, or says how many seconds the client must wait.
 */
export function createRateLimit({
  burst,
  perMinute,
}: Settings['rate']): (client: string, now: number) => number {
  const interval = 60_000 / perMinute;
  /** When each client will have its whole burst again. */
  const rested = new Map<string, number>();

  return (client, now) => {
    const owed = Math.max((rested.get(client) ?? now) - now, 0);
    const wait = owed - (burst - 1) * interval;
    if (wait > 0) return Math.ceil(wait / 1000);

    rested.delete(client);
    rested.set(client, now + owed + interval);
    for (const [oldest, at] of rested) {
      if (at > now && rested.size <= MOST_CLIENTS) break;
      rested.delete(oldest);
    }
    return 0;
  };
}
