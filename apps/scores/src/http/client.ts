import { isIP, isIPv6 } from 'node:net';

/**
 * Names the sender of a request. Each proxy adds the address that it saw to the end of
 * `X-Forwarded-For`, and all before those is the client's own word.
 *
 * @param proxies How many stand in front of the server.
 */
export function clientOf(peer: string, forwarded: string | undefined, proxies: number): string {
  const hop = proxies > 0 ? forwarded?.split(',').at(-proxies)?.trim() : undefined;
  // Some proxies add the port.
  const told = hop?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  const address = (told && isIP(told) ? told : peer).replace(/^::ffff:(?=\d+\.)/i, '');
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
