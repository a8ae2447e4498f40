import { LIMITS } from 'rooms';
import { describe, expect, test } from 'vitest';
import { follow } from './follow.ts';
import { fakeServer, pass, refusal } from './rooms.fixture.ts';

async function start(contest) {
  const server = fakeServer(contest);
  const [a, b] = await server.start();
  return { server, a, b };
}

const moveOften = (page, count) => Array.from({ length: count }, (_, index) => page.move(index));

describe('sending', () => {
  test('a move goes at once, and those behind it wait for its answer but not on the board', async () => {
    const { server, a } = await start('2048');
    a.delay = 300;
    moveOften(a, 5);
    expect([a.record().moves.length, a.plays().length]).toEqual([5, 1]);
    await pass(600);
    expect(a.plays().map(({ from, moves }) => `${from}+${moves.length}`)).toEqual(['0+1', '1+4']);
    expect(server.record('a')).toEqual(a.record());
  });

  test('time alone goes twice a second, and at once when the game stops', async () => {
    const { server, a } = await start('bubble-jam');
    await a.run(32);
    expect(a.plays()).toHaveLength(6);
    a.game.send({ type: 'pause' });
    await pass(10);
    expect(server.record('a').ticks).toBe(192);
  });

  test('a move whose answer is lost counts once', async () => {
    const { server, a } = await start('2048');
    a.answers = ['lost'];
    moveOften(a, 3);
    await pass(9000);
    expect([server.record('a'), a.record().moves.length, a.opened]).toEqual([a.record(), 3, 2]);
  });

  test('what is played offline follows, in messages within the limit', async () => {
    const { server, a } = await start('bubble-jam');
    a.blocked = new Error('no network');
    a.socket.disconnect();
    for (let swaps = 0; swaps < 250; swaps++) {
      a.game.send({ type: 'move', move: 'swap' });
      a.game.send({ type: 'tick' });
    }
    await pass(5000);
    expect(a.sending.getSnapshot().value).toBe('offline');
    a.blocked = undefined;
    await pass(4000);
    expect(a.plays().map(({ moves }) => moves.length)).toEqual([LIMITS.movesPerMessage, 50]);
    expect(server.record('a')).toEqual(a.record());
  });

  test.each(['too-early', 'too-many-requests', 'database-away'])(
    'goes again after %s',
    async (code) => {
      const { server, a } = await start('2048');
      a.answers = [refusal(code), refusal(code, 1)];
      a.move();
      await pass(1200);
      expect(server.record('a').moves).toHaveLength(0);
      await pass(100);
      expect(server.record('a').moves).toHaveLength(1);
    },
  );

  test.each(['out-of-step', 'illegal-move'])(
    'goes back to the server’s record after %s',
    async (code) => {
      const { server, a } = await start('2048');
      a.move();
      await pass(10);
      a.answers = [refusal(code)];
      moveOften(a, 3);
      await pass(10);
      expect(a.record().moves).toHaveLength(1);
      a.move();
      await pass(1000);
      expect([server.record('a'), a.record().moves.length]).toEqual([a.record(), 2]);
    },
  );

  test('takes up the moves of the page before it, which arrive late', async () => {
    const { server, a } = await start('2048');
    a.delay = 400;
    a.move();
    a.sending.stop();
    const reloaded = server.page('a');
    await pass(10);
    reloaded.play();
    await pass(1000);
    expect([reloaded.record(), reloaded.plays()]).toEqual([a.record(), []]);
  });

  test('keeps the moves before the end of a game that has run past it', async () => {
    const { server, a } = await start('dig');
    a.blocked = new Error('no network');
    a.socket.disconnect();
    a.move();
    await a.run(603);
    a.move();
    a.blocked = undefined;
    a.connection.send({ type: 'wake' });
    await pass(100);
    expect(a.record().moves).toHaveLength(2);
    expect(server.record('a')).toMatchObject({ ticks: 3600, moves: a.record().moves.slice(0, 1) });
  });
});

describe('following', () => {
  const followed = (page, game, id, isClocked) =>
    follow({ game, isClocked, room: page.room, round: 1, id });

  test('a watcher plays each move at its tick, and never runs ahead', async () => {
    const { server, a, b } = await start('bubble-jam');
    const watched = b.open('a');
    followed(b, watched, 'a', true);
    let loads = 0;
    watched.on('replaced', () => loads++);
    for (let tenth = 0; tenth < 60; tenth++) {
      if (tenth % 7 === 0) a.game.send({ type: 'move', move: 'swap' });
      if (tenth % 7 === 0) a.game.send({ type: 'move', move: { shoot: 50 * tenth } });
      await a.run(1);
      for (let tick = 0; tick < 9; tick++) watched.send({ type: 'tick' });
      expect(watched.getSnapshot().context.record.ticks).toBeLessThanOrEqual(
        Math.max(server.record('a').ticks, 9),
      );
    }
    await pass(600);
    a.ask({ type: 'watch' });
    await pass(10);
    for (let tick = 0; tick < 200; tick++) watched.send({ type: 'tick' });
    expect([watched.getSnapshot().context.record, loads]).toEqual([a.record(), 0]);
  });

  test('a duel shows the other’s move with its chain, and the clock’s in place of a late one', async () => {
    const { server, a, b } = await start('duel');
    for (const page of [a, b]) followed(page, page.game, page.id, false);
    a.move();
    await pass(10);
    expect([b.record(), b.game.getSnapshot().matches('animating')]).toEqual([a.record(), true]);

    await pass(20_000);
    b.blocked = new Error('no network');
    b.socket.disconnect();
    b.move(7);
    await pass(25_000);
    b.blocked = undefined;
    await pass(4000);
    expect(server.room.context.round.players[1].misses).toBe(1);
    expect([a.record(), b.record()]).toEqual([server.record('a'), server.record('a')]);
  });
});
