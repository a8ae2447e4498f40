import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from '../refusal.ts';
import { api, type Services } from './api.ts';
import { site } from './site.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

const policy = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: SELF,
    baseUri: SELF,
    objectSrc: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  // Stately's inspector opens in a pop-up, and talks to the page that opened it.
  crossOriginOpenerPolicy: 'same-origin-allow-popups',
  // That is for whatever serves HTTPS in front of this.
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
      if (!(error instanceof Refusal)) log(error.stack ?? error.message);
      const { body, status } =
        error instanceof Refusal
          ? error
          : new Refusal('fault', 'The server failed. Its log has why.');
      if (body.retryAfter) c.header('Retry-After', String(body.retryAfter));
      return c.json(body, status);
    });
  return app;
}
