import { rules as game2048 } from '@games/2048';
import { rules as bubbleJam } from '@games/bubble-jam';
import { replay } from '@games/core';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { describe, expect, test } from 'vitest';
import { awaitedIn, LIMITS, readCode, recordOf, standingsOf, TIMES } from './index.ts';
import { advance, apply, handle, newRoom } from './referee.ts';

/** A room on a clock that the test moves. `ids` are connected to it. */
function open(contest, ids = ['a', 'b']) {
  const first = newRoom(contest, 0);
  let seeds = 0;
  const setting = { now: 0, connected: ids, raceLength: 180_000, newSeed: () => `s${++seeds}` };
  const it = {
    room: first,
    log: [],
    take({ room, events }) {
      it.room = room;
      it.log.push(...events);
    },
    ask: (id, request) => it.take(handle(it.room, id, request, setting)),
    refusal(id, request) {
      try {
        it.ask(id, request);
      } catch (error) {
        return error.code;
      }
    },
    wait(time) {
      for (const end = setting.now + time; setting.now < end;) {
        setting.now = Math.min(setting.now + 500, end);
        it.take(advance(it.room, setting));
      }
    },
    connect(...connected) {
      setting.connected = connected;
      it.take(advance(it.room, setting));
    },
    ready(...some) {
      for (const id of some) it.ask(id, { type: 'ready', name: id.toUpperCase() });
    },
    start(...some) {
      it.ready(...some);
      it.wait(TIMES.countdown);
      return it;
    },
    round: () => it.room.context.round,
    record: (id) => recordOf(it.round(), id),
    play: (id, moves, ticks = 0, from = it.record(id).moves.length) =>
      it.refusal(id, { type: 'play', round: it.round().number, from, moves, ticks }),
    places: () => standingsOf(it.round()).map(({ id, place }) => `${place}${id}`),
    wins: () => it.room.context.members.map(({ wins }) => wins),
    /** The room that a page gets from the events, as they are sent. */
    rebuilt: () => apply(first, JSON.parse(JSON.stringify(it.log))),
  };
  return it;
}

const legal = (rules, record) => rules.moves(replay(rules, record))[0];

/** Digs where it can, and otherwise steps, each move as soon as the last has ended. */
function digToBottom(deal, pause = 0) {
  let [state, ticks] = [replay(dig, deal), pause];
  const moves = [];
  while (dig.status(state) === 'playing') {
    const legalMoves = dig.moves(state);
    const move = legalMoves.includes('dig') ? 'dig' : legalMoves[ticks % legalMoves.length];
    if (move) moves.push([ticks, move]);
    state = dig.tick(move ? dig.play(state, move).state : state).state;
    ticks++;
  }
  return [moves, ticks];
}

describe('the lobby', () => {
  test('counts down when all are ready, and tells the seed only at the start', () => {
    const it = open('2048', ['a', 'b', 'c']);
    it.ready('a', 'b');
    expect([it.room.value, awaitedIn(it.room.context).map(({ id }) => id)]).toEqual([
      'lobby',
      ['c'],
    ]);
    it.ready('c');
    it.wait(TIMES.countdown - 1);
    expect([it.room.value, JSON.stringify(it.log).includes('seed')]).toEqual(['countdown', false]);
    it.wait(1);
    expect([it.room.value, it.round().deal.seed]).toEqual(['race', 's1']);
  });

  test('does not start with one player', () => {
    const it = open('2048', ['a']).start('a');
    expect([it.room.value, it.refusal('a', { type: 'hurry' })]).toEqual([
      'lobby',
      'too-few-players',
    ]);
  });

  test('a player can call the countdown off, and two can start without a third', () => {
    const it = open('2048', ['a', 'b', 'c']);
    it.ready('a', 'b', 'c');
    it.ask('c', { type: 'unready' });
    it.wait(TIMES.countdown);
    expect(it.room.value).toBe('lobby');
    it.ask('a', { type: 'hurry' });
    it.wait(TIMES.countdown);
    expect(it.places()).toEqual(['1a', '1b']);
  });

  test('goes on when its maker has gone, and counts down in full', () => {
    const it = open('dig', ['a', 'b', 'c']);
    it.ready('b', 'c');
    it.connect('b', 'c');
    it.wait(25_000);
    expect([it.room.value, it.room.context.startsAt]).toEqual(['countdown', 28_000]);
  });

  test('gives the last seat once, and that of a player who is long away again', () => {
    const it = open('duel', ['a', 'c']);
    it.ready('a');
    it.ask('a', { type: 'unready' });
    it.connect('a', 'b', 'c');
    it.ready('b');
    const take = { type: 'ready', name: 'C' };
    expect(it.refusal('c', take)).toBe('seats-taken');
    it.connect('b', 'c');
    it.wait(140_000);
    expect(it.refusal('c', take)).toBe('seats-taken');
    it.wait(5000);
    expect([it.refusal('c', take), it.room.value]).toEqual([undefined, 'countdown']);
  });

  test('holds a limited number of members', () => {
    const ids = Array.from({ length: LIMITS.members + 1 }, (_, index) => `m${index}`);
    const it = open('2048', ids);
    it.wait(1000);
    expect(it.log).toHaveLength(1);
    expect(it.refusal(ids.at(-1), { type: 'watch' })).toBe('room-full');
  });

  test('another game makes all get ready again, and a duel needs two', () => {
    const it = open('2048', ['a', 'b', 'c', 'd']);
    it.ready('a', 'b', 'c');
    const duel = { type: 'choose', contest: 'duel' };
    expect(it.refusal('a', duel)).toBe('too-many-players');
    it.ask('c', { type: 'watch' });
    it.ask('a', duel);
    expect(awaitedIn(it.room.context).map(({ id }) => id)).toEqual(['a', 'b']);
  });

  test('expires when nobody does anything, though all are connected', () => {
    const it = open('2048');
    it.ready('a');
    it.wait(TIMES.idle - 1);
    expect(it.room.value).toBe('lobby');
    it.wait(1);
    expect([it.room.value, it.refusal('a', { type: 'watch' })]).toEqual(['expired', 'no-room']);
  });
});

describe('a race', () => {
  test('is won by the best score when time is up, and a rematch has another seed', () => {
    const it = open('2048').start('a', 'b');
    while (it.round().players[1].score === 0) it.play('b', [[0, legal(game2048, it.record('b'))]]);
    it.wait(180_000);
    expect(it.play('a', [[0, legal(game2048, it.record('a'))]])).toBeUndefined();
    it.wait(TIMES.grace);
    expect([it.room.value, it.places(), it.wins()]).toEqual(['results', ['1b', '2a'], [0, 1]]);
    expect(it.play('a', [[0, legal(game2048, it.record('a'))]])).toBe('not-playing');
    expect(it.rebuilt()).toEqual(it.room);
    expect(it.start('a', 'b').round()).toMatchObject({ number: 2, deal: { seed: 's2' } });
  });

  test('takes moves that are sent again once, and refuses those that differ or leave a gap', () => {
    const it = open('bubble-jam').start('a', 'b');
    it.wait(1000);
    const moves = [
      [5, 'swap'],
      [9, { shoot: 900 }],
      [20, 'swap'],
    ];
    expect([it.play('a', moves.slice(0, 2), 10), it.play('a', moves, 30, 0)]).toEqual([
      undefined,
      undefined,
    ]);
    expect(it.play('a', moves.slice(0, 1), 5, 0)).toBeUndefined();
    expect([
      it.play('a', [[6, 'swap']], 30, 0),
      it.play('a', [[40, 'swap']], 40, 4),
      it.play('a', [[25, 'swap']], 40),
      it.play('a', [], 40, 1),
    ]).toEqual(Array(4).fill('out-of-step'));
    expect(it.record('a')).toMatchObject({ moves, ticks: 30 });
  });

  test('accepts no tick ahead of the clock, or after the end', () => {
    const it = open('bubble-jam').start('a', 'b');
    it.wait(1000);
    expect([it.play('a', [], 62), it.play('a', [], 60)]).toEqual(['too-early', undefined]);
    it.wait(180_000);
    expect([it.play('a', [], 10_802), it.play('a', [], 10_800)]).toEqual([
      'not-playing',
      undefined,
    ]);
    expect(it.round().players[0].score).toBe(bubbleJam.score(replay(bubbleJam, it.record('a'))));
  });

  test('refuses what the rules do, and a latecomer’s move', () => {
    const it = open('emojinos').start('a', 'b');
    it.connect('a', 'b', 'c');
    const move = legal(emojinos, it.record('a'));
    expect([
      it.play('a', [[0, 'jump']]),
      it.play('a', [[0, move]], 1),
      it.play('a', [[0, { ...move, x: 40 }]]),
      it.play('c', [[0, move]]),
    ]).toEqual(['malformed', 'malformed', 'illegal-move', 'not-playing']);
    expect(it.record('a').moves).toEqual([]);
  });

  test('in Dig, counts a late start and a pause, but not a slow connection', () => {
    const it = open('dig', ['a', 'b', 'c', 'd']).start('a', 'b', 'c', 'd');
    const [moves, ticks] = digToBottom(it.round().deal);
    const time = Math.round((ticks * 1000) / 60);
    it.wait(time + 600);
    expect(it.play('b', ...digToBottom(it.round().deal, 30))).toBeUndefined();
    it.wait(200);
    it.play('a', moves, ticks);
    it.wait(5000);
    it.play('c', moves, ticks);
    it.ask('d', { type: 'watch' });
    expect([it.room.value, it.places()]).toEqual(['results', ['1a', '2b', '3c', '4d']]);
    expect(it.round().players.map((player) => player.time)).toEqual([
      time,
      time + 500,
      time + 4800,
      undefined,
    ]);
  });

  test('waits a while for a player who is away, and for all of them until its end', () => {
    const it = open('dig').start('a', 'b');
    it.connect();
    it.wait(90_000);
    it.connect('a', 'b');
    expect(it.room.value).toBe('race');
    it.play('a', ...digToBottom(it.round().deal));
    it.connect('a');
    it.wait(54_000);
    expect(it.room.value).toBe('race');
    it.wait(1000);
    expect([it.room.value, it.wins()]).toEqual(['results', [1, 0]]);
  });
});

describe('a duel', () => {
  const next = (it) => [[0, legal(emojinos, it.record('a'))]];

  test('goes turn by turn to the rules’ winner, and the other begins the rematch', () => {
    const it = open('duel').start('a', 'b');
    expect(it.play('b', next(it))).toBe('not-your-turn');
    for (let turn = 0; it.room.value === 'duel'; turn++) {
      expect(it.play('ab'[turn % 2], next(it))).toBeUndefined();
    }
    const state = replay(emojinos, it.record('a'));
    expect(it.round().players.map(({ score }) => score)).toEqual(
      state.players.map(({ score }) => score),
    );
    expect(it.wins()).toEqual(emojinos.status(state) === 'won' ? [1, 0] : [0, 1]);
    expect(it.rebuilt()).toEqual(it.room);
    expect(it.start('a', 'b').round().players[0].id).toBe('b');
  });

  test('the clock plays two turns for a player, who loses at the third', () => {
    const it = open('duel').start('a', 'b');
    for (const moves of [1, 3, 4]) {
      it.wait(it.round().endsAt - it.room.context.activeAt + TIMES.grace);
      expect(it.record('a').moves).toHaveLength(moves);
      if (it.room.value === 'duel') it.play('b', next(it));
    }
    expect([it.places(), it.round().duel.isForfeit]).toEqual([['1b', '2a'], true]);
  });

  test('keeps the wins of a watcher who was away, and the turn to begin through a race', () => {
    const it = open('duel').start('a', 'b');
    it.ask('b', { type: 'watch' });
    it.ask('a', { type: 'choose', contest: '2048' });
    it.start('a', 'b');
    for (const id of 'ab') it.ask(id, { type: 'watch' });
    it.connect('b');
    it.wait(60_000);
    it.connect('a', 'b');
    it.ask('a', { type: 'choose', contest: 'duel' });
    expect([it.wins(), it.start('a', 'b').round().players[0].id]).toEqual([[1, 0], 'b']);
  });

  test('takes no `ready` that is sent again for a rematch', () => {
    const it = open('duel').start('a', 'b');
    it.ready('a');
    expect(it.room.context.members.map(({ isReady }) => isReady)).toEqual([false, false]);
  });

  test('is lost by giving up the seat', () => {
    const it = open('duel').start('a', 'b');
    it.ask('b', { type: 'watch' });
    expect([it.room.value, it.wins()]).toEqual(['results', [1, 0]]);
  });
});

test('a code is read as people type it', () => {
  const typed = ['bcd234', ' BCD-234\n', 'bcd 234', 'ＢＣＤー２３４', '\ufeffBCD–234'];
  expect(typed.map(readCode)).toEqual(typed.map(() => 'BCD234'));
  expect(['', 'BCD23', 'BCD2345', 'ACD234'].map(readCode)).toEqual(Array(4).fill(undefined));
});
