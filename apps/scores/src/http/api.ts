import type { HttpBindings } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { timingSafeEqual } from 'hono/utils/buffer';
import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { boardNamed, boardsAt } from '../boards.ts';
import type { Judge } from '../judge/pool.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import { add, page, remove, withRecord, type Ranked } from '../store/entries.ts';
import type { Store } from '../store/store.ts';
import { readBody } from './body.ts';
import { clientOf } from './client.ts';
import { cursorOf, readPaging } from './paging.ts';
import { createRateLimit } from './rate-limit.ts';

export interface Services {
  settings: Settings;
  store: Store;
  judge: Judge;
  now: () => number;
}

interface Env {
  Bindings: HttpBindings;
}

const ID = ':id{[0-9a-f]{24}}';

const entryOf = ({ id, rank, name, score, at }: Ranked): object => ({
  id,
  rank,
  name,
  score,
  at: new Date(at).toISOString(),
});

function limited({ settings: { rate, proxies }, now }: Services): MiddlewareHandler<Env> {
  const waitFor = createRateLimit(rate);
  return ({ env, req }, next) => {
    const peer = env.incoming.socket.remoteAddress ?? '';
    const retryAfter = waitFor(clientOf(peer, req.header('X-Forwarded-For'), proxies), now());
    if (retryAfter === 0) return next();
    const error = `Too many requests. Try again in ${retryAfter} s.`;
    throw new Refusal('too-many-requests', error, { retryAfter });
  };
}

/** The routes under `/api`. They throw `Refusal`. */
export function api(services: Services): Hono<Env> {
  const { settings, store, judge, now } = services;
  const noEntry = (): Refusal => new Refusal('not-found', 'There is no entry with that id.');
  const routes = new Hono<Env>();

  // No request carries a cookie, so a hub on any other site may use the API.
  routes.use(cors({ exposeHeaders: ['Retry-After'], maxAge: 86_400 }), (c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });

  routes.get('/health', async (c) => {
    await store((db) => db.selectFrom('bands').select('size').limit(1).execute());
    return c.json({ status: 'ok' });
  });

  routes.get('/boards', (c) => c.json({ boards: boardsAt(now()) }));

  routes.get('/boards/:board', async (c) => {
    const board = boardNamed(c.req.param('board'));
    if (!board) throw new Refusal('not-found', 'There is no such board. /api/boards lists them.');
    const { period, limit, after } = readPaging(c.req.query());
    const query = { board: board.id, period, now: now(), limit: limit + 1, after };
    const rows = await store((db) => page(db, query));
    const ranked = rows.map((row, index) => ({ ...row, rank: (after?.rank ?? 0) + index + 1 }));
    const last = rows.length > limit ? ranked[limit - 1] : undefined;
    const entries = ranked.slice(0, limit).map(entryOf);
    return c.json({ board, entries, next: last ? cursorOf(last) : null });
  });

  routes.post('/scores', limited(services), async (c) => {
    const at = now();
    const proof = await judge.prove(() => readBody(c.req.raw), at);
    const { id, board, score, rank, isNews } = await store((db) => add(db, proof, at));
    return c.json({ id, board, score, rank }, isNews ? 201 : 200);
  });

  routes.get(`/scores/${ID}`, async (c) => {
    const entry = await store((db) => withRecord(db, c.req.param('id')));
    if (!entry) throw noEntry();
    // The record goes out as it is stored. To parse a long one would hold up other requests.
    const record = await promisify(inflate)(Buffer.from(entry.record, 'base64'));
    const fields = JSON.stringify({ ...entryOf(entry), board: entry.board }).slice(0, -1);
    const body = Buffer.concat([Buffer.from(`${fields},"record":`), record, Buffer.from('}')]);
    return c.body(body, 200, { 'Content-Type': 'application/json' });
  });

  const { adminToken } = settings;
  if (adminToken !== undefined) {
    routes.delete(`/scores/${ID}`, limited(services), async (c) => {
      const [, token = ''] = /^Bearer +(.*)$/i.exec(c.req.header('Authorization') ?? '') ?? [];
      if (!(await timingSafeEqual(token, adminToken))) {
        c.header('WWW-Authenticate', 'Bearer');
        throw new Refusal('unauthorized', 'Send the operator’s token: "Authorization: Bearer …".');
      }
      if (!(await store((db) => remove(db, c.req.param('id'))))) throw noEntry();
      return c.body(null, 204);
    });
  }

  routes.all('*', () => {
    throw new Refusal('not-found', 'There is no such route or entry.');
  });
  return routes;
}
