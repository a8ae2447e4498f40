import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApiError } from '../api-error.ts';
import { SettingError, type Settings } from '../settings.ts';
import { api, type Services } from './api.ts';
import { site } from './site.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

const policy = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: SELF,
    // 2048's expert is WebAssembly. This allows no `eval`.
    scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
    baseUri: SELF,
    objectSrc: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  // Stately's inspector opens in a pop-up, and talks to the page that opened it.
  crossOriginOpenerPolicy: 'same-origin-allow-popups',
  // The proxy that serves HTTPS sets this header.
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
});

/** @param hub The folder of the built hub. */
export function createApp(services: Services, hub: string, log: (line: string) => void): Hono {
  const app = new Hono();
  app
    .use(policy)
    .route('/api', api(services))
    .route('/', site(hub))
    .onError((error, c) => {
      if (!(error instanceof ApiError)) log(error.stack ?? error.message);
      const { body, status } =
        error instanceof ApiError
          ? error
          : new ApiError('fault', 'The server failed. Its log has why.');
      if (body.retryAfter) c.header('Retry-After', String(body.retryAfter));
      return c.json(body, status);
    });
  return app;
}

/** In milliseconds: how long a request may take to arrive. */
const REQUEST_TIMEOUT = 60_000;
/** In milliseconds: how long the requests in flight may take to finish at shutdown. */
const SHUTDOWN_TIMEOUT = 60_000;

/** Node hands every request with an `Upgrade` header to the sockets, even one that only offers HTTP/2. */
class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_: boolean) {
    // Node's own answer is not kept.
  }
}

interface Listening {
  url: string;
  /** Stops accepting requests, and resolves when those in flight are answered. */
  close(): Promise<void>;
}

/**
 * Throws `SettingError` if the address is not available.
 *
 * @param serveSockets Takes the server's WebSockets, and returns a function that closes them.
 */
export async function listen(
  app: Hono,
  { host, port }: Settings,
  serveSockets: (server: Server) => () => Promise<void>,
): Promise<Listening> {
  const handle = getRequestListener(app.fetch);
  const inFlight = new Set<ServerResponse>();
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT, IncomingMessage: Incoming },
    (request, response) => {
      // A client that keeps its connection busy must not delay the shutdown.
      if (!server.listening) response.shouldKeepAlive = false;
      inFlight.add(response);
      response.on('close', () => {
        inFlight.delete(response);
        closeIfDone();
      });
      void handle(request, response);
    },
  );
  /** A browser keeps connections open that it may never use. */
  function closeIfDone(): void {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  }

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SettingError(`${(error as Error).message}. Set another PORT or HOST.`);
  }
  const closeSockets = serveSockets(server);
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/`,
    async close() {
      const closed = once(server.close(), 'close');
      for (const response of inFlight) response.shouldKeepAlive = false;
      closeIfDone();
      setTimeout(server.closeAllConnections.bind(server), SHUTDOWN_TIMEOUT).unref();
      await Promise.all([closed, closeSockets()]);
    },
  };
}
