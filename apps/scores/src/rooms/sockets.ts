// Connects pages to their rooms over Socket.IO, and keeps them to the limits.
import { InputError } from '@games/core';
import { readText } from '@games/core/kit';
import { createAdapter } from '@socket.io/postgres-adapter';
import { createHash } from 'node:crypto';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import {
  LIMITS,
  PROTOCOL,
  readCode,
  SOCKET_PATH,
  type Answer,
  type Credentials,
  type Refusal,
  type ServerMessages,
  type Welcome,
} from 'rooms';
import { RoomError } from 'rooms/referee';
import { Server, type Socket } from 'socket.io';
import { ApiError } from '../api-error.ts';
import { isOwnOrigin, reachOf } from '../http/origins.ts';
import { clientOf, createRateLimit, type RateLimit } from '../http/rate-limit.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/database.ts';
import { adapterPool } from '../store/postgres.ts';
import type { Batch } from '../store/rooms.ts';
import { RoomHost, type Connection } from './host.ts';
import { readContest, readRequest } from './read-request.ts';

/** For each connection. */
const MESSAGE_RATE = { burst: 100, perMinute: 3000 };
/** A client may enter so many rooms for each that it may make. */
const ENTRIES_PER_ROOM = 10;
/** In milliseconds. A connection that has died in silence is noticed within the two of the ping. */
const TIMEOUTS = { connectTimeout: 10_000, pingInterval: 5000, pingTimeout: 10_000 };

/** A page may send anything. */
type AnyMessages = Record<string, (input: unknown, answer: unknown) => void>;
interface InstanceMessages {
  batch: (code: string, batch: Batch) => void;
}

interface RoomServices {
  settings: Settings;
  store: Store;
  log: (line: string) => void;
}

/** Returns a function that closes every connection, and resolves when all is stored. */
export function serveRooms(server: HttpServer, services: RoomServices): () => Promise<void> {
  const { settings, store, log } = services;
  const { rate, proxies, database, rooms: most } = settings;
  const counts = countConnections(server, proxies);
  /** @param margin A connection that is a little past the limit is opened, to be told so. */
  const isCrowded = (request: IncomingMessage, margin: number): boolean =>
    counts.all.size > most.connections * margin ||
    counts.of(request) > most.clientConnections * margin;

  const pool = 'url' in database ? adapterPool(database.url) : undefined;
  const io = new Server<AnyMessages, ServerMessages, InstanceMessages>(server, {
    ...TIMEOUTS,
    path: `/api/${SOCKET_PATH}`,
    // Polling would need a proxy to send each page to the same instance every time.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    allowRequest(request, answer) {
      if (!isOwnOrigin(request, proxies)) answer('Only the hub’s own pages may connect.', false);
      else answer('Too many connections.', !isCrowded(request, 2));
    },
    ...(pool && { adapter: createAdapter(pool) }),
  });
  const host = new RoomHost({
    store,
    log,
    settings: most,
    broadcast: (code, events) => io.local.to(code).emit('events', events),
    announce: (code, batch) => pool && io.serverSideEmit('batch', code, batch),
  });
  io.on('batch', host.receive.bind(host));

  io.use(({ handshake, request }, next) => {
    const error = isCrowded(request, 1)
      ? new RoomError('too-many-connections', 'This server has too many connections.', 10)
      : checkCredentials(handshake.auth);
    next(error && Object.assign(error, { data: refusalOf(error, log) }));
  });

  const limits = {
    messages: createRateLimit(MESSAGE_RATE),
    making: createRateLimit(rate),
    entering: createRateLimit({
      burst: rate.burst * ENTRIES_PER_ROOM,
      perMinute: rate.perMinute * ENTRIES_PER_ROOM,
    }),
  };

  function serve(socket: Socket<AnyMessages, ServerMessages>): void {
    const client = clientOf(socket.request, proxies);
    const { token } = socket.handshake.auth as Credentials;
    const connection: Connection = {
      // All members know it, so the token must not follow from it.
      id: createHash('sha256').update(token).digest('base64url').slice(0, 16),
      join(code, sync) {
        socket.emit('events', [sync]);
        void socket.join(code);
      },
    };
    const inTurn = pLimit(1);
    let entered: string | undefined;

    function leave(): void {
      if (entered === undefined) return;
      void socket.leave(entered);
      host.leave(entered, connection);
      entered = undefined;
    }
    async function enter(code: string | undefined): Promise<Welcome> {
      if (code === undefined) throw new RoomError('no-room', 'That is not a room’s code.');
      leave();
      await host.enter(code, connection);
      entered = code;
      return { code, you: connection.id, now: Date.now(), ...reachOf(socket.request, settings) };
    }
    function on(name: string, work: (input: unknown) => Promise<object>): void {
      async function answerTo(input: unknown): Promise<Answer> {
        try {
          charge(limits.messages, socket.id);
          return { ...(await inTurn(work, input)), ok: true };
        } catch (error) {
          return refusalOf(error, log);
        }
      }
      socket.on(name, (input, answer) => {
        if (typeof answer === 'function') void answerTo(input).then(answer as () => void);
      });
    }

    on('create', async (input) => {
      const contest = readContest(input);
      charge(limits.making, client);
      return enter(await host.create(contest));
    });
    on('enter', (input) => {
      charge(limits.entering, client);
      return enter(readCode(readText('code', input, 100)));
    });
    on('request', async (input) => {
      if (entered === undefined) throw new RoomError('no-room', 'Enter a room first.');
      await host.ask(entered, connection, readRequest(input));
      return {};
    });
    socket.on('disconnect', () => void inTurn(leave));
  }
  io.on('connection', serve);

  return async () => {
    const closed = host.close();
    // A page that loses its connection makes another, and one that is told to leave does not.
    for (const stream of counts.all.keys()) stream.destroy();
    await closed;
    await io.sockets.adapter.close();
    // The adapter never gives back a connection that it is still making, so this may not resolve.
    void pool?.end();
  };
}

interface Counts {
  /** The client of each. */
  all: Map<Duplex, string>;
  /** How many the sender of a request has. */
  of(request: IncomingMessage): number;
}

/** Counts WebSockets from their first request on, whether or not they ever say who they are. */
function countConnections(server: HttpServer, proxies: number): Counts {
  const all = new Map<Duplex, string>();
  server.on('upgrade', (request, stream) => {
    all.set(stream, clientOf(request, proxies));
    stream.on('close', () => all.delete(stream));
  });
  return {
    all,
    of(request) {
      const client = clientOf(request, proxies);
      return [...all.values()].filter((each) => each === client).length;
    },
  };
}

function checkCredentials({ protocol, token }: Partial<Credentials>): RoomError | undefined {
  if (protocol !== PROTOCOL) return new RoomError('outdated', 'Reload the page to update it.');
  if (typeof token === 'string' && /^[\da-f]{32}$/.test(token)) return undefined;
  return new RoomError('malformed', 'The token must be 32 hexadecimal digits.');
}

function charge(limit: RateLimit, client: string): void {
  const wait = limit.admit(client, Date.now());
  if (wait === 0) return;
  throw new RoomError('too-many-requests', `Too many requests. Try again in ${wait} s.`, wait);
}

function refusalOf(error: unknown, log: RoomServices['log']): Refusal {
  if (error instanceof RoomError) {
    return { ok: false, code: error.code, error: error.message, retryAfter: error.retryAfter };
  }
  if (error instanceof InputError) return { ok: false, code: 'malformed', error: error.message };
  if (error instanceof ApiError) return { ...error.body, ok: false, code: 'database-away' };
  log(error instanceof Error ? (error.stack ?? error.message) : String(error));
  return { ok: false, code: 'fault', error: 'The server failed. Its log has why.' };
}
