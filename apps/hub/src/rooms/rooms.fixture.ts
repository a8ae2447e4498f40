// The real referee behind fake sockets, on Vitest's fake timers.
import { EventEmitter } from 'node:events';
import { CONTESTS, recordOf, TIMES } from 'rooms';
import { advance, handle, newRoom } from 'rooms/referee';
import { afterEach, beforeEach, vi } from 'vitest';
import { createActor } from 'xstate';
import { connectionMachine } from './connection.ts';
import { sendingMachine } from './sending.ts';

export const CODE = 'BCD234';
export const pass = (time = 0) => vi.advanceTimersByTimeAsync(time);
export const refusal = (code, retryAfter) => ({ ok: false, code, error: code, retryAfter });

const MACHINES = {
  2048: await import('@games/2048'),
  dig: await import('@games/dig'),
  'bubble-jam': await import('@games/bubble-jam'),
  emojinos: await import('@games/emojinos'),
};

beforeEach(() => void vi.useFakeTimers({ now: 1_000_000 }));
afterEach(() => void vi.useRealTimers());

/** @param ahead How far the server's clock is ahead of the pages'. */
export function fakeServer(contest, ahead = 0) {
  const now = () => Date.now() + ahead;
  const sockets = new Set();
  const setting = () => ({
    now: now(),
    connected: [...new Set([...sockets].map(({ id }) => id))],
    raceLength: 60_000,
    newSeed: () => 'seed',
  });
  function take({ room, events }) {
    server.room = room;
    for (const socket of sockets) socket.emit('events', structuredClone(events));
  }
  setInterval(() => take(advance(server.room, setting())), 250);

  function answer(socket, name, body) {
    try {
      if (name === 'request') take(handle(server.room, socket.id, body, setting()));
      else {
        sockets.add(socket);
        socket.emit('events', [{ type: 'sync', at: now(), room: server.room }]);
        take(advance(server.room, setting()));
      }
      return { ok: true, code: CODE, you: socket.id, now: now(), isLoopback: false };
    } catch (error) {
      if (!error.code) throw error;
      return refusal(error.code);
    }
  }

  function openSocket(page) {
    const socket = Object.assign(new EventEmitter(), {
      id: page.id,
      off: () => socket.removeAllListeners(),
      disconnect() {
        sockets.delete(socket);
        socket.emit('disconnect');
      },
      timeout: (time) => ({
        emitWithAck: (name, body) =>
          new Promise((resolve, reject) => {
            page.sent.push([name, body]);
            const forced = page.answers.shift();
            setTimeout(reject, time, new Error('timed out'));
            setTimeout(() => {
              const given = forced?.code ? forced : answer(socket, name, structuredClone(body));
              if (forced !== 'lost') resolve(given);
            }, page.delay);
          }),
      }),
    });
    page.socket = socket;
    page.opened++;
    setTimeout(() => {
      if (page.blocked) socket.emit('connect_error', page.blocked);
      else socket.emit('connect');
    });
    return socket;
  }

  const server = {
    room: newRoom(contest, now()),
    record: (id) => recordOf(server.room.context.round, id),
    /** A page. `answers` stand in for the server's next, and `blocked` is its connections' error. */
    page(id, options = { code: CODE }) {
      const page = { id, sent: [], answers: [], delay: 0, opened: 0, ...options };
      const input = { contest, code: options.code, openSocket: () => openSocket(page) };
      const connection = createActor(connectionMachine, { input }).start();
      return Object.assign(page, {
        connection,
        room: connection.getSnapshot().context.room,
        ask: (request) => connection.send({ type: 'ask', request }),
        plays: () => page.sent.map(([, body]) => body).filter(({ type }) => type === 'play'),
        /** Opens a player's game as the room has it. */
        open(of = id) {
          const record = recordOf(page.room.getSnapshot().context.round, of);
          return createActor(MACHINES[CONTESTS[contest].game].machine, {
            input: { record },
          }).start();
        },
        play() {
          page.game = page.open();
          const own = { connection, game: page.game, round: 1 };
          page.sending = createActor(sendingMachine, { input: own }).start();
          return page;
        },
        record: () => page.game.getSnapshot().context.record,
        /** Makes a legal move. */
        move(index = 0) {
          const { state } = page.game.getSnapshot().context;
          const moves = MACHINES[CONTESTS[contest].game].rules.moves(state);
          page.game.send({ type: 'move', move: moves[index % moves.length] });
        },
        /** Runs a clocked game for some tenths of a second. */
        async run(tenths) {
          for (let each = 0; each < tenths; each++) {
            await pass(100);
            for (let tick = 0; tick < 6; tick++) page.game.send({ type: 'tick' });
          }
        },
      });
    },
    /** Two pages in a round that has just begun. */
    async start() {
      const pages = ['a', 'b'].map((id) => server.page(id));
      await pass(10);
      for (const page of pages) page.ask({ type: 'ready', name: page.id });
      await pass(TIMES.countdown + 300);
      return pages.map((page) => page.play());
    },
  };
  return server;
}
