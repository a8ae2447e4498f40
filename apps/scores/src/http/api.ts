import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { timingSafeEqual } from 'hono/utils/buffer';
import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { ApiError } from '../api-error.ts';
import { boardNamed, boardsAt } from '../boards.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/database.ts';
import {
  add,
  checkWritable,
  page,
  remove,
  withDigest,
  withRecord,
  type Period,
  type Ranked,
  type SortKey,
} from '../store/entries.ts';
import { LONG_GAME_STEPS, type Verifier } from '../verify/pool.ts';
import { clientOf, createRateLimit } from './rate-limit.ts';

export interface Services {
  settings: Settings;
  store: Store;
  verifier: Verifier;
  now: () => number;
}

interface Env {
  Bindings: HttpBindings;
}

const MAX_BODY_BYTES = 8_000_000;
const MAX_PAGE_LENGTH = 100;
const ID = ':id{[0-9a-f]{24}}';

const entryOf = ({ id, rank, name, score, at }: Ranked): object => ({
  id,
  rank,
  name,
  score,
  at: new Date(at).toISOString(),
});

const receiptOf = ({ id, board, score, rank }: Ranked): object => ({ id, board, score, rank });

/** Throws `ApiError` if the rate limit has asked for a wait. */
function refuseFor(retryAfter: number): void {
  if (retryAfter === 0) return;
  const error = `Too many requests. Try again in ${retryAfter} s.`;
  throw new ApiError('too-many-requests', error, { retryAfter });
}

/** The routes under `/api`. They throw `ApiError`. */
export function api(services: Services): Hono<Env> {
  const { settings, store, verifier, now } = services;
  const noEntry = (): ApiError => new ApiError('not-found', 'There is no entry with that id.');
  const rateLimit = createRateLimit(settings.rate);
  const routes = new Hono<Env>();

  // No request carries a cookie, so a hub on any other site may use the API.
  routes.use(cors({ exposeHeaders: ['Retry-After'], maxAge: 86_400 }), (c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });

  routes.get('/health', async (c) => {
    await store.write(checkWritable);
    return c.json({ status: 'ok' });
  });

  routes.get('/boards', async (c) => c.json({ boards: await boardsAt(now()) }));

  routes.get('/boards/:board', async (c) => {
    const board = await boardNamed(c.req.param('board'), now());
    if (!board) throw new ApiError('not-found', 'There is no such board. /api/boards lists them.');
    const { period, since, limit, after } = readPaging(c.req.query());
    const query = { board: board.id, period, since, now: now(), limit: limit + 1, after };
    const rows = await store.read((db) => page(db, query));
    const ranked = rows.map((row, index) => ({ ...row, rank: (after?.rank ?? 0) + index + 1 }));
    const last = rows.length > limit ? ranked[limit - 1] : undefined;
    const entries = ranked.slice(0, limit).map(entryOf);
    return c.json({ board, entries, next: last ? cursorOf(last) : null });
  });

  routes.post('/scores', async (c) => {
    const [client, at] = [clientOf(c.env.incoming, settings.proxies), now()];
    refuseFor(rateLimit.admit(client, at));
    const post = await verifier.parse(() => readBody(c));
    const { name, digest, steps } = post;
    const known = await store.read((db) => withDigest(db, digest));
    if (known) return c.json(receiptOf(known), 200);

    refuseFor(rateLimit.surcharge(client, now(), Math.floor(steps / LONG_GAME_STEPS)));
    const verified = await verifier.replay(post, at);
    const entry = await store.write((db) => add(db, { ...verified, name, digest }, at));
    return c.json(receiptOf(entry), entry.isNew ? 201 : 200);
  });

  routes.get(`/scores/${ID}`, async (c) => {
    const entry = await store.read((db) => withRecord(db, c.req.param('id')));
    if (!entry) throw noEntry();
    // The record goes out as it is stored. To parse a long one would block other requests.
    const record = await promisify(inflate)(Buffer.from(entry.record, 'base64'));
    const fields = JSON.stringify({ ...entryOf(entry), board: entry.board }).slice(0, -1);
    const body = Buffer.concat([Buffer.from(`${fields},"record":`), record, Buffer.from('}')]);
    return c.body(body, 200, { 'Content-Type': 'application/json' });
  });

  const { adminToken } = settings;
  if (adminToken !== undefined) {
    routes.delete(`/scores/${ID}`, async (c) => {
      refuseFor(rateLimit.admit(clientOf(c.env.incoming, settings.proxies), now()));
      const [, token = ''] = /^Bearer +(.*)$/i.exec(c.req.header('Authorization') ?? '') ?? [];
      if (!(await timingSafeEqual(token, adminToken))) {
        c.header('WWW-Authenticate', 'Bearer');
        throw new ApiError('unauthorized', 'Send the operator’s token: "Authorization: Bearer …".');
      }
      if (!(await store.write((db) => remove(db, c.req.param('id'))))) throw noEntry();
      return c.body(null, 204);
    });
  }

  routes.all('*', () => {
    throw new ApiError('not-found', 'There is no such route or entry.');
  });
  return routes;
}

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new ApiError(
      'too-large',
      `The body is larger than the limit of ${MAX_BODY_BYTES} bytes.`,
    );
  },
});

/** Throws `ApiError`. */
async function readBody(c: Context<Env, string>): Promise<Uint8Array> {
  try {
    await limitBody(c, () => Promise.resolve());
    return new Uint8Array(await c.req.arrayBuffer());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError('malformed', 'The body broke off.');
  }
}

const PERIODS: Period[] = ['all', 'week', 'today'];
const CURSOR = /^(\d{1,15})_(-?\d{1,15})_(\d{1,15})_([\da-f]{24})$/;

interface Paging {
  period: Period;
  since: number | undefined;
  limit: number;
  /** The last entry of the page before. */
  after: (SortKey & { rank: number }) | undefined;
}

/** A cursor names an entry, not an offset, so a deep page is as fast as the first. */
const cursorOf = ({ rank, merit, at, id }: Ranked): string => [rank, merit, at, id].join('_');

/** Throws `ApiError`. */
function readPaging(query: Partial<Record<string, string>>): Paging {
  const { period: asked = 'all', since, limit = '25', after } = query;
  const period = PERIODS.find((each) => each === asked);
  if (!period) throw new ApiError('malformed', `period must be one of ${PERIODS.join(', ')}.`);
  if (!/^[1-9]\d*$/.test(limit) || Number(limit) > MAX_PAGE_LENGTH) {
    throw new ApiError('malformed', `limit must be a whole number from 1 to ${MAX_PAGE_LENGTH}.`);
  }
  return {
    period,
    since: since === undefined ? since : readTime(since),
    limit: Number(limit),
    after: after === undefined ? after : readCursor(after),
  };
}

function readTime(text: string): number {
  const at = Date.parse(text);
  if (/^\d{4}-.+T.+(Z|[+-]\d\d:\d\d)$/.test(text) && !Number.isNaN(at)) return at;
  throw new ApiError('malformed', 'since must be a time with its zone, as 2030-01-02T08:00:00Z.');
}

function readCursor(text: string): Paging['after'] {
  const [, rank, merit, at, id] = CURSOR.exec(text) ?? [];
  if (!id) throw new ApiError('malformed', 'after must be the "next" of an earlier page.');
  return { rank: Number(rank), merit: Number(merit), at: Number(at), id };
}
