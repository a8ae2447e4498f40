import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../settings.ts';

/** Beyond this many, the client that has been idle longest is forgotten. */
const MAX_CLIENTS = 100_000;

/** Each method returns 0, or else charges nothing and returns the seconds that the client must wait. */
export interface RateLimit {
  /** Counts a request. */
  admit(client: string, now: number): number;
  /**
   * Counts an admitted request as that many more, once its length is known. That may overdraw the
   * client's allowance, so that any game can be posted, but not if it is overdrawn already.
   */
  surcharge(client: string, now: number, count: number): number;
}

/** Allows each client a burst of requests, and then a steady rate. */
export function createRateLimit({ burst, perMinute }: Settings['rate']): RateLimit {
  const interval = 60_000 / perMinute;
  /** When each client will have its whole burst again. */
  const refilledAt = new Map<string, number>();

  /** @param needed How much of its allowance the client must have left. */
  function charge(client: string, now: number, count: number, needed: number): number {
    const owed = Math.max((refilledAt.get(client) ?? now) - now, 0);
    if (owed > (burst - needed) * interval)
      return Math.ceil((owed - (burst - 1) * interval) / 1000);

    refilledAt.delete(client);
    refilledAt.set(client, now + owed + count * interval);
    for (const [oldest, at] of refilledAt) {
      if (at > now && refilledAt.size <= MAX_CLIENTS) break;
      refilledAt.delete(oldest);
    }
    return 0;
  }
  return {
    admit: (client, now) => charge(client, now, 1, 1),
    surcharge: (client, now, count) => (count > 0 ? charge(client, now, count, 0) : 0),
  };
}

/**
 * Identifies the sender of a request.
 *
 * @param proxies How many proxies are in front of the server.
 */
export function clientOf(request: IncomingMessage, proxies: number): string {
  const peer = request.socket.remoteAddress;
  if (peer === undefined) return '';
  // Some proxies add the port.
  const claimed = proxyaddr(request, (_address, hop) => hop < proxies).replace(
    /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/,
    '$1$2',
  );
  const address = ipaddr.process(isIP(claimed) && ipaddr.isValid(claimed) ? claimed : peer);
  // One IPv6 client has a whole /64 to choose its addresses from.
  return address.toByteArray().slice(0, 8).join('.');
}
