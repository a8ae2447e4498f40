import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SettingError, type Settings } from '../settings.ts';

/** In milliseconds: how long a request may take to arrive, and those in flight to finish at a stop. */
const ARRIVAL = 60_000;
const LAST_CALL = 60_000;

export interface Listening {
  url: string;
  /** Takes no more requests, and settles when those in flight are answered. */
  close(): Promise<void>;
}

/** Throws `SettingError` if the address cannot be had. */
export async function listen(app: Hono, { host, port }: Settings): Promise<Listening> {
  const answer = getRequestListener(app.fetch);
  const inFlight = new Set<ServerResponse>();
  const server = createServer({ requestTimeout: ARRIVAL }, (request, response) => {
    // A client that keeps its connection busy must not hold up a stop.
    if (!server.listening) response.shouldKeepAlive = false;
    inFlight.add(response);
    response.on('close', () => {
      inFlight.delete(response);
      closeIfDone();
    });
    void answer(request, response);
  });
  /** A browser keeps connections open that it may never use. */
  function closeIfDone(): void {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  }

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SettingError(`${(error as Error).message}. Set another PORT or HOST.`);
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/`,
    async close() {
      const closed = once(server.close(), 'close');
      for (const response of inFlight) response.shouldKeepAlive = false;
      closeIfDone();
      setTimeout(server.closeAllConnections.bind(server), LAST_CALL).unref();
      await closed;
    },
  };
}
