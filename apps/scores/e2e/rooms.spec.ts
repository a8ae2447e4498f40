import { rules as game2048 } from '@games/2048';
import { replay } from '@games/core';
import { rules as emojinos } from '@games/emojinos';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { LIMITS, TIMES } from 'rooms';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { removeIdleSince } from '../src/store/rooms.ts';
import { connect, Member, newToken } from './member.ts';
import { cluster, emptyDatabase, inDatabase, open, openForTest } from './scores.fixture.ts';

const database = emptyDatabase();
const server = await open(database);
afterAll(() => server.stop());

async function join({ url }, code, token = newToken()) {
  const member = Object.assign(new Member(await connect(url, { token })), { token });
  onTestFinished(() => void member.socket.close());
  if (code) expect(await member.send('enter', code)).toMatchObject({ ok: true });
  return member;
}

/** A round that has begun, with a player on each of two servers. */
async function begin(contest, first, second = first) {
  const a = await join(first);
  const { code } = await a.send('create', contest);
  const b = await join(second, code);
  await a.ready('Ada');
  await b.ready('Bo');
  await Promise.all([a, b].map((each) => each.until(({ context }) => context.round)));
  return { a, b, code };
}

function nextMove(member, rules = game2048) {
  const moves = rules.moves(replay(rules, member.record));
  return { moves: [[0, moves[member.record.moves.length % moves.length]]], ticks: 0 };
}
const movesIn = ({ context }) => context.round.plays.map(({ moves }) => moves.length).join();
const refusalOf = (connecting) => connecting.catch((error) => error.data?.code ?? error.message);

test('a race survives a crash of the server, with each acknowledged move once', async () => {
  const env = emptyDatabase();
  const first = await openForTest(env);
  const { a, b, code } = await begin('2048', first);
  for (let count = 0; count < 5; count++)
    await Promise.all([a, b].map((each) => each.play(nextMove(each))));
  const { record } = a;
  const unanswered = nextMove(a);
  a.play(unanswered).catch(() => undefined);
  await first.stop('SIGKILL');

  const second = await openForTest(env);
  const [back, latecomer] = [await join(second, code, a.token), await join(second, code)];
  expect([back.id, back.room.value]).toEqual([a.id, 'race']);
  for (let count = 0; count < 2; count++)
    expect(await back.play(unanswered, 5)).toEqual({ ok: true });
  expect(back.record.moves).toEqual([...record.moves, ...unanswered.moves]);
  await latecomer.until((room) => movesIn(room) === '6,5');
  expect(await latecomer.play(unanswered, 0)).toMatchObject({ code: 'not-playing' });
  expect(JSON.stringify(latecomer.room)).not.toContain(a.token);

  const closed = once(back.socket, 'disconnect');
  expect([await second.stop(), (await closed)[0]]).toEqual([0, 'transport close']);
  expect(second.log()).not.toMatch(/Error/);
});

// The sample's times count from 10¹², and are moved to the present.
test('a room that an earlier release stored goes on', async () => {
  const { rooms, events, token } = JSON.parse(
    readFileSync(`${import.meta.dirname}/samples/room-1.json`, 'utf8').replace(
      /\b1\d{12}\b/g,
      (time) => String(Date.now() - 5000 + Number(time) - 1e12),
    ),
  );
  await inDatabase(database, async (db) => {
    await db.insertInto('rooms').values(rooms).execute();
    await db.insertInto('room_events').values(events).execute();
  });
  const ada = await join(server, rooms[0].code, token);
  expect([ada.room.value, movesIn(ada.room)]).toEqual(['race', '2,1']);
  expect(await ada.play(nextMove(ada))).toEqual({ ok: true });
});

test('a malformed request is refused with its cause, and the room goes on', async () => {
  const a = await join(server);
  const asked = async (name, input) => {
    const { code, error } = await a.send(name, input);
    return `${code}: ${error}`;
  };
  expect(await asked('request', { type: 'watch' })).toMatch(/^no-room/);
  expect(await asked('create', 'chess')).toMatch(/^malformed: contest/);
  for (const code of ['BBBBBB', 'hello']) expect(await asked('enter', code)).toMatch(/^no-room/);
  const { code, isLoopback } = await a.send('create', 'dig');
  expect(isLoopback).toBe(true);

  const play = { type: 'play', round: 1, from: 0, moves: [], ticks: 0 };
  for (const [request, cause] of [
    [null, /^malformed: request.type/],
    [{ type: 'watch', id: 'another' }, /^malformed: request has no field "id"/],
    [{ type: 'ready', name: ' \u200b' }, /^bad-name: .* 1 to 24/],
    [{ ...play, moves: [[1, 'dig']] }, /^malformed: A move’s tick/],
    [{ ...play, moves: Array(201).fill([0, 'dig']) }, /The limit is 200/],
    [play, /^not-playing/],
  ]) {
    expect(await asked('request', request)).toMatch(cause);
  }
  await a.ready(' <b>Zoe\u0308</b> ');
  const b = await join(server, ` ${code.toLowerCase()} `);
  expect(b.room.context.members.map(({ name }) => name)).toEqual(['<b>Zoë</b>', '']);
});

test('a message that is too long closes its connection, and a flood is told to wait', async () => {
  const [a, b] = [await join(server), await join(server)];
  await expect(a.ready('x'.repeat(LIMITS.messageBytes))).rejects.toThrow(/disconnected/);
  const answers = await Promise.all(Array.from({ length: 1000 }, () => b.ready('Bo')));
  expect(answers).toContainEqual(
    expect.objectContaining({ code: 'too-many-requests', retryAfter: 1 }),
  );
});

test('a connection needs a token, this release’s protocol and the hub’s own origin', async () => {
  const token = newToken();
  expect([
    await refusalOf(connect(server.url, { token: 'a' })),
    await refusalOf(connect(server.url, { token, protocol: 2 })),
    await refusalOf(connect(server.url, { token }, { Origin: 'https://games.example' })),
    await refusalOf(connect(server.url, { token }, { Origin: 'null' })),
  ]).toEqual(['malformed', 'outdated', 'websocket error', 'websocket error']);
  const own = await connect(server.url, { token }, { Origin: new URL(server.url).origin });
  expect(own.connected).toBe(true);
  own.close();
});

test('a request that offers another protocol is answered as any other', async () => {
  const headers = { Connection: 'Upgrade', Upgrade: 'h2c' };
  const [response] = await once(
    get(`${server.url}api/health`, { headers, agent: false }),
    'response',
  );
  expect(response.resume().statusCode).toBe(200);
});

test('rooms and connections have limits, and an idle room is removed', async () => {
  const env = emptyDatabase();
  const small = await openForTest({ ...env, MAX_ROOMS: '1', MAX_CLIENT_CONNECTIONS: '2' });
  const [a, b] = [await join(small), await join(small)];
  expect(await refusalOf(connect(small.url, { token: newToken() }))).toBe('too-many-connections');
  const answers = await Promise.all([a, b].map((each) => each.send('create', 'dig')));
  expect(answers.filter(({ code }) => code === 'too-many-rooms')).toHaveLength(1);
  const maker = answers.findIndex(({ ok }) => ok);
  const { code } = answers[maker];

  await inDatabase(env, (db) => removeIdleSince(db, Date.now() + TIMES.idle));
  await [a, b][maker].until(({ value }) => value === 'expired');
  expect(await b.send('enter', code)).toMatchObject({ code: 'no-room' });
  expect(await b.send('create', 'dig')).toMatchObject({ ok: true });
});

describe('on two instances', () => {
  test('two who take the last seat at once get one seat and one answer', async () => {
    const other = await openForTest(database);
    const a = await join(server);
    const { code } = await a.send('create', 'duel');
    await a.ready('Ada');
    const rivals = [await join(server, code), await join(other, code)];
    const answers = await Promise.all(rivals.map((each) => each.ready('Bo')));
    expect(answers.map(({ code }) => code).sort()).toEqual(['seats-taken', undefined]);
  });

  // On SQLite they learn of each other's moves only once a second.
  test.runIf(cluster)('a duel goes on when one is killed', async () => {
    const other = await openForTest(database);
    const { a, b, code } = await begin('duel', server, other);
    const players = [a, b];
    for (let turn = 0; a.room.value === 'duel'; turn++) {
      if (turn === 3) {
        await other.stop('SIGKILL');
        players[1] = await join(server, code, b.token);
      }
      const player = players[turn % 2];
      expect(await player.play(nextMove(player, emojinos))).toEqual({ ok: true });
      await Promise.all(
        players.map((each) => each.until((room) => movesIn(room) === `${turn + 1}`)),
      );
    }
    expect(players[1].room.context.round).toEqual(a.room.context.round);
    expect(emojinos.status(replay(emojinos, a.record))).not.toBe('playing');
  });

  test.runIf(cluster)(
    'moves that cross are all kept, also through a restart of the database',
    async () => {
      const other = await openForTest(database);
      const { a, b } = await begin('2048', server, other);
      async function playOn(member) {
        const [move, from] = [nextMove(member), member.record.moves.length];
        await expect.poll(() => member.play(move, from), { timeout: 30_000 }).toEqual({ ok: true });
      }
      for (let count = 0; count < 20; count++) {
        if (count === 10) {
          cluster.stop();
          expect(await a.play(nextMove(a))).toMatchObject({ code: 'database-away' });
          await cluster.start();
        }
        await Promise.all([a, b].map(playOn));
      }
      await Promise.all([a, b].map((each) => each.until((room) => movesIn(room) === '20,20')));
      expect(a.room.context.round).toEqual(b.room.context.round);
    },
  );
});
