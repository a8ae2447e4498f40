import { replay } from '@games/core';
import { rig } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import { bot, duelMove } from './bot/index.ts';
import { delays, machine, positionOf, rules } from './index.ts';

function drive(config, seed = 'machine') {
  const game = rig(machine, { config, seed });
  const now = () => game.actor.getSnapshot();
  const send = (type, more) => game.actor.send({ type, ...more });
  const phase = () => {
    const { value, context } = now();
    return `${value.animating ?? value.paused ?? value} ${context.shown}`;
  };
  return { ...game, now, send, phase, seen: () => rules.draw(positionOf(now().context)) };
}

describe('a chain of two steps', () => {
  function placed() {
    const game = drive({ mode: 'sandbox', board: '🔥 🌱 . 🌱' });
    game.send('move', { move: { tile: '🌧️', x: 2, y: 0 } });
    return game;
  }

  test('is walked step by step, from the placed tile alone', () => {
    const { clock, phase, seen } = placed();
    const { place, flash, replace, rest } = delays;
    const moments = [0, place, flash, replace, rest, flash, replace, rest].map((delay) => {
      clock.increment(delay);
      return `${phase()}: ${seen()}`;
    });
    expect(moments).toEqual([
      'placing 1: 🔥 🌱 🌧️ 🌱',
      'flashing 1: 🔥 🌱 🌧️ 🌱',
      'replacing 2: 🌻 🌈 🌱',
      'resting 2: 🌻 🌈 🌱',
      'flashing 2: 🌻 🌈 🌱',
      'replacing 3: 🌻 . 🍇',
      'resting 3: 🌻 . 🍇',
      'idle 3: 🌻 . 🍇',
    ]);
    expect(flash + replace + rest).toBe(1000);
  });

  test('locks the board', () => {
    const move = { tile: '🐌', x: 1, y: 1 };
    expect(placed().now().can({ type: 'move', move })).toBe(false);
  });

  test('pauses, and resumes at the next step', () => {
    const { send, clock, phase, where } = placed();
    clock.increment(delays.place);
    send('pause');
    clock.increment(5000);
    expect([where(), phase()]).toEqual(['paused', 'matched 1']);
    send('resume');
    expect(phase()).toBe('flashing 1');
  });

  test('steps one effect at a time, also once it is over', () => {
    const { send, phase } = placed();
    const phases = [1, 2, 3, 4, 5].map(() => (send('step'), phase()));
    expect(phases).toEqual(['replaced 2', 'replaced 3', 'idle 3', 'matched 1', 'replaced 2']);
  });

  test('skips to its end, and replays without playing the move again', () => {
    const { send, phase, seen, now, settle } = placed();
    send('skip');
    const { state, record } = now().context;
    expect(phase()).toBe('idle 3');
    send('replay');
    expect(seen()).toBe('🔥 🌱 🌧️ 🌱');
    settle();
    expect(now().context).toMatchObject({ state, record, shown: 3 });
  });

  test('keeps its pace through a restart, and ignores one out of range', () => {
    const { send, clock, phase } = placed();
    for (const pace of [5, 0, NaN, 11, '2']) send('pace', { pace });
    send('restart');
    send('move', { move: { tile: '🌧️', x: 2, y: 0 } });
    clock.increment(delays.place / 5 - 1);
    expect(phase()).toBe('placing 1');
    clock.increment(1);
    expect(phase()).toBe('flashing 1');
  });
});

describe('a duel', () => {
  const place = ({ now, send }) => send('move', { move: rules.moves(now().context.state)[0] });

  test('has no undo, but for a restart', () => {
    const game = drive({ mode: 'duel' });
    place(game);
    game.settle();
    expect(game.now().can({ type: 'undo' })).toBe(false);
    game.send('restart');
    game.send('undo');
    expect(game.now().context.record.moves).toHaveLength(1);
  });

  test('against the bot holds both sides’ moves, unassisted, to its end', () => {
    const game = drive({ opponent: 'bot', target: 12 });
    while (game.where() === 'idle') {
      expect(game.now().context.state.turn).toBe(0);
      place(game);
      game.settle();
    }
    const { record, state } = game.now().context;
    expect(record.assisted).toBeUndefined();
    expect(replay(rules, record)).toEqual(state);
    expect([rules.status(state), state.players[1].score >= 12]).toEqual(['lost', true]);
  });

  test.each([
    [{ opponent: 'bot' }, 'normal'],
    [{ strength: 'easy' }, 'easy'],
    [{ strength: 'hard' }, 'hard'],
  ])('with %j is answered by the %s bot', (config, strength) => {
    const game = drive(config);
    for (let turn = 0; turn < 4; turn++) {
      place(game);
      const answer = duelMove(game.now().context.state, strength);
      // Watch stops at a move that it did not foresee.
      expect(bot(game.now().context.state)).toEqual(answer);
      game.settle();
      expect(game.now().context.record.moves.at(-1)[1]).toEqual(answer);
    }
  });

  test('resumed at the bot’s turn is locked until the bot has moved', () => {
    const game = drive({ opponent: 'bot' });
    place(game);
    game.send('load', { record: game.now().context.record });
    place(game);
    expect(game.phase()).toBe('thinking 0');
    game.clock.increment(delays.think);
    expect(game.now().context.record.moves).toHaveLength(2);
  });
});

describe('edits in the sandbox', () => {
  function edited() {
    const game = drive({ rules: '', board: '🌱' });
    const edit = (board, amends) => game.send('edit', { config: { rules: '', board }, amends });
    const walk = (type, count) =>
      Array.from({ length: count }, () => (game.send(type), game.settle(), game.seen()));
    game.send('move', { move: { tile: '🐝', x: 1, y: 0 } });
    edit('🌱 🐝 🪨');
    edit('🌱 🐝 🪨 🪨', true);
    edit('🐝');
    return { ...game, walk };
  }

  test('are undone and redone in turn with the moves, an amended one as a whole', () => {
    const { walk } = edited();
    expect(walk('undo', 4)).toEqual(['🌱 🐝 🪨 🪨', '🌱 🐝', '🌱', '🌱']);
    expect(walk('redo', 4)).toEqual(['🌱 🐝', '🌱 🐝 🪨 🪨', '🐝', '🐝']);
  });

  test('cannot be redone after a move', () => {
    const { walk, send, now } = edited();
    walk('undo', 1);
    send('move', { move: { tile: '🐝', x: 0, y: 1 } });
    expect(now().can({ type: 'redo' })).toBe(false);
  });

  test('a draft leaves the game as it is, and stays when a stroke is undone', () => {
    const { walk, send, now } = edited();
    const { state } = now().context;
    send('draft', { text: '# mine' });
    send('draft', { text: 7 });
    expect(now().context.state).toBe(state);
    expect(walk('undo', 2)).toEqual(['🌱 🐝 🪨 🪨', '🌱 🐝']);
    expect(now().context.record.config.draft).toBe('# mine');
  });

  test('come back with the game that a restart left', () => {
    const { walk, send } = edited();
    send('restart', { config: { rules: '' } });
    expect(walk('undo', 2)).toEqual(['🐝', '🌱 🐝 🪨 🪨']);
  });
});

test('a hint marks the record, and leaves the game as it is', () => {
  const { send, now } = drive({});
  const { state } = now().context;
  send('assist');
  expect(now().context).toMatchObject({ state, record: { assisted: true } });
});
