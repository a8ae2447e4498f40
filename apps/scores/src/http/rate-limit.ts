import { isIP, isIPv6 } from 'node:net';
import type { Settings } from '../settings.ts';

/** Beyond this many, the client that has been idle longest is forgotten. */
const MAX_CLIENTS = 100_000;

/**
 * Allows each client a burst of requests, and then a steady rate. The returned function counts a
 * request and returns 0, or returns the seconds that the client must wait.
 */
export function createRateLimit({
  burst,
  perMinute,
}: Settings['rate']): (client: string, now: number) => number {
  const interval = 60_000 / perMinute;
  /** When each client will have its whole burst again. */
  const refilledAt = new Map<string, number>();

  return (client, now) => {
    const owed = Math.max((refilledAt.get(client) ?? now) - now, 0);
    const wait = owed - (burst - 1) * interval;
    if (wait > 0) return Math.ceil(wait / 1000);

    refilledAt.delete(client);
    refilledAt.set(client, now + owed + interval);
    for (const [oldest, at] of refilledAt) {
      if (at > now && refilledAt.size <= MAX_CLIENTS) break;
      refilledAt.delete(oldest);
    }
    return 0;
  };
}

/**
 * Identifies the sender of a request. Each proxy appends the address that it saw to
 * `X-Forwarded-For`. Anything before those comes from the client, and cannot be trusted.
 *
 * @param proxies How many proxies are in front of the server.
 */
export function clientOf(peer: string, forwarded: string | undefined, proxies: number): string {
  const hop = proxies > 0 ? forwarded?.split(',').at(-proxies)?.trim() : undefined;
  // Some proxies add the port.
  const claimed = hop?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  const address = (claimed && isIP(claimed) ? claimed : peer).replace(/^::ffff:(?=\d+\.)/i, '');
  return isIPv6(address) ? networkOf(address) : address;
}

/** One IPv6 client has a whole /64 to choose its addresses from. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}
