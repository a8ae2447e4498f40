// Where a request comes from, and who else can reach the server.
import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Welcome } from 'rooms';
import type { Settings } from '../settings.ts';

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** A browser names the page that opens a WebSocket. A program that names none is no page. */
export function isOwnOrigin({ headers }: IncomingMessage, proxies: number): boolean {
  if (headers.origin === undefined) return true;
  const page = urlOf(headers.origin);
  const forwarded = proxies > 0 ? String(headers['x-forwarded-host']).split(',')[0] : undefined;
  return [headers.host, forwarded].some(
    (host) => page && host && urlOf(`${page.protocol}//${host}`)?.host === page.host,
  );
}

function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address)
    ? ipaddr.process(address).range() === 'loopback'
    : host === 'localhost';
}

/** How other devices can reach a page that was opened by a loopback address, if they can. */
export function reachOf(
  { headers, socket }: IncomingMessage,
  { host, proxies }: Settings,
): Pick<Welcome, 'isLoopback' | 'origin'> {
  const opened = urlOf(`http://${headers.host ?? ''}`)?.hostname ?? '';
  const isLocal = proxies === 0 && isLoopback(opened);
  if (!isLocal || isLoopback(host)) return { isLoopback: isLocal };
  // From elsewhere it is a port that is forwarded, as into a container, whose own address is no use.
  const own = Object.values(networkInterfaces())
    .flat()
    .find(
      (each) => each?.family === 'IPv4' && !each.internal && isLoopback(socket.remoteAddress ?? ''),
    );
  return { isLoopback: false, origin: own && `http://${own.address}:${socket.localPort ?? 80}` };
}
