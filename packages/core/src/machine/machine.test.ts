import { describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { InputError } from '../read.ts';
import { rig } from '../testing/index.ts';
import { climbMachine, climbRules, hopMachine } from '../toys.fixture.ts';

function start(machine, input = { seed: 'a' }) {
  const game = rig(machine, input);
  return {
    ...game,
    context: () => game.actor.getSnapshot().context,
    send: (...types) => types.forEach((type) => game.actor.send({ type })),
    play(...moves) {
      for (const move of moves) {
        game.actor.send({ type: 'move', move });
        game.settle();
      }
    },
  };
}

describe('starting', () => {
  test('with no input, each game has a seed of its own', () => {
    const seed = () => createActor(climbMachine).getSnapshot().context.record.seed;
    expect(seed()).not.toBe(seed());
  });

  test.each([
    { config: 7 },
    { seed: 7 },
    { record: null },
    { undone: ['three'] },
    { abandoned: {} },
  ])('%j fails with InputError', (input) => {
    expect(createActor(climbMachine, { input }).getSnapshot().error).toBeInstanceOf(InputError);
  });
});

describe('pacing', () => {
  test('effects are shown one by one, while the state is already the end', () => {
    const { actor, clock, context, where } = start(climbMachine);
    actor.send({ type: 'move', move: 'two' });
    expect(context()).toMatchObject({ state: { height: 2 }, shown: 1 });
    clock.increment(100);
    expect([where(), context().shown]).toEqual(['animating', 2]);
    clock.increment(100);
    expect(where()).toBe('idle');
  });

  test('a pause holds the last move of a game, and resuming finishes it', () => {
    const game = start(climbMachine, { config: { board: '999' } });
    game.actor.send({ type: 'move', move: 'two' });
    game.send('pause');
    game.clock.increment(5000);
    expect([game.where(), game.context().shown]).toEqual(['paused', 1]);
    game.send('resume');
    game.settle();
    expect(game.where()).toBe('game-over');
  });

  test('a move is played once, however many guards ask about it', () => {
    const play = vi.spyOn(climbRules, 'play');
    start(climbMachine).play('two');
    expect(play).toHaveBeenCalledTimes(1);
  });
});

describe('undo and redo', () => {
  test('go all the way back and forth, across checkpoints', () => {
    const game = start(climbMachine);
    game.play(...Array(600).fill('one'));
    for (let height = 599; height >= 0; height--) {
      game.send('undo');
      expect(game.context().state).toEqual({ height });
    }
    expect(game.actor.getSnapshot().can({ type: 'undo' })).toBe(false);
    game.send(...Array(600).fill('redo'), 'undo');
    expect(game.context().state).toEqual({ height: 599 });
  });

  test('an undo replays no move, or only from a checkpoint once it is 64 moves back', () => {
    const game = start(climbMachine);
    game.play(...Array(520).fill('one'));
    const play = vi.spyOn(climbRules, 'play');
    for (let count = 0; count < 64; count++) game.send('undo');
    expect(play).toHaveBeenCalledTimes(0);
    game.send('undo');
    game.send('undo');
    expect(play).toHaveBeenCalledTimes(455 - 448);
  });

  test('an undo marks the record as assisted for good', () => {
    const game = start(climbMachine);
    game.play('one');
    expect(game.context().record.assisted).toBeUndefined();
    game.send('undo', 'redo');
    expect(game.context().record).toMatchObject({ assisted: true, moves: [[0, 'one']] });
  });

  describe('of a game that ended unassisted', () => {
    function ended() {
      const game = start(climbMachine, { seed: 'a', config: { board: '997' } });
      game.play('one', 'two');
      return { ...game, end: game.context().record };
    }

    test.each([
      [['undo', 'redo']],
      [['undo', 'undo', 'redo', 'undo', 'redo', 'redo']],
      [['undo', 'restart', 'undo', 'redo']],
    ])('%j keeps its result', (events) => {
      const game = ended();
      game.send(...events);
      expect(game.context().record).toStrictEqual(game.end);
    });

    test('so does a seek in between', () => {
      const game = ended();
      game.send('undo');
      game.actor.send({ type: 'seek', moves: 0 });
      game.play('one');
      game.send('redo');
      expect(game.context().record).toStrictEqual(game.end);
    });

    test('any other end is assisted', () => {
      const game = ended();
      game.send('undo');
      expect(game.context().record.assisted).toBe(true);
      game.play('one', 'one');
      game.send('undo', 'redo');
      expect(game.context().record.assisted).toBe(true);
    });
  });

  test('a new move drops what could be redone', () => {
    const game = start(climbMachine);
    game.play('one');
    game.send('undo');
    game.play('two');
    expect(game.actor.getSnapshot().can({ type: 'redo' })).toBe(false);
  });
});

describe('loading the game in play again', () => {
  const load = (game, record) => game.actor.send({ type: 'load', record: structuredClone(record) });
  const opened = (machine, record) => start(machine, { record }).context();

  test.each([
    ['one more move', (moves) => [...moves, [0, 'two']], 1],
    ['one move fewer', (moves) => moves.slice(0, -1), 0],
    ['another last move', (moves) => moves.with(-1, [0, 'two']), 1],
    ['a change long ago', (moves) => moves.with(130, [0, 'two']), 320 - 128],
  ])('with %s plays only what differs', (_, change, plays) => {
    const game = start(climbMachine);
    game.play(...Array(320).fill('one'));
    const record = { ...game.context().record, moves: change(game.context().record.moves) };
    const expected = opened(climbMachine, record);
    const play = vi.spyOn(climbRules, 'play');
    load(game, record);
    expect(play).toHaveBeenCalledTimes(plays);
    expect(game.context()).toEqual(expected);
  });

  test.each([0, 1, 2, 3, 9])('a clocked one is right at tick %i', (ticks) => {
    const game = start(hopMachine);
    game.actor.send({ type: 'move', move: 'hop' });
    game.send('tick', 'tick');
    const record = { ...game.context().record, ticks };
    load(game, record);
    expect(game.context()).toEqual(opened(hopMachine, record));
  });

  test('the same moves in another game are played afresh', () => {
    const game = start(climbMachine);
    game.play('one');
    load(game, { ...game.context().record, config: { board: '5' } });
    expect(game.context().state).toEqual({ height: 6 });
  });
});

describe('restart', () => {
  test('keeps the config, and takes a new seed', () => {
    const game = start(climbMachine, { seed: 'a', config: { board: '5' } });
    game.play('one');
    game.send('restart');
    expect(game.context().state).toEqual({ height: 5 });
    expect(game.context().record.seed).not.toBe('a');
  });

  test('is undone, unassisted, even when it was pressed twice', () => {
    const game = start(climbMachine);
    game.play('one', 'two');
    const { record } = game.context();
    game.send('restart', 'restart', 'undo');
    expect(game.context().record).toStrictEqual(record);
  });

  test('is for good once the new game has a move', () => {
    const game = start(climbMachine);
    game.play('two');
    game.send('restart');
    game.play('one');
    game.send('undo', 'undo');
    expect(game.context().state).toEqual({ height: 0 });
  });

  test('is all that a clocked game can undo, and that game comes back paused', () => {
    const game = start(hopMachine);
    game.play('hop');
    game.send('undo');
    expect(game.context().state.height).toBe(1);
    game.send('restart', 'undo', 'tick');
    expect(game.where()).toBe('paused');
    expect(game.context().record).toMatchObject({ seed: 'a', ticks: 3 });
  });
});

test.each([
  [{ type: 'move', move: 'three' }, 'move must be one of'],
  [{ type: 'restart', config: { board: 'x' } }, 'config.board must be'],
  [{ type: 'load', record: 7 }, 'record must be an object'],
  [{ type: 'restart', sead: 'b' }, 'restart has no field "sead"'],
  [{ type: 'load', recrod: {} }, 'load has no field "recrod"'],
])('%j is rejected with its cause, and the game goes on', (event, message) => {
  const game = start(climbMachine);
  game.play('one');
  const before = game.context();
  const errors = [];
  game.actor.on('rejected', ({ error }) => errors.push(error.message));
  game.actor.send(event);
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(game.context()).toBe(before);
});

test('a misspelt field of the input is an error that names it', () => {
  const { error } = createActor(climbMachine, { input: { sead: 'a' } }).getSnapshot();
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain('input has no field "sead". It takes: seed, config');
});

test('a record may be loaded with the rest of its result', () => {
  const { actor } = rig(climbMachine, { seed: 'a' });
  const { record } = rig(climbMachine, { seed: 'b' }).actor.getSnapshot().context;
  actor.send({ type: 'load', record, score: 0, status: 'playing' });
  expect(actor.getSnapshot().context.record).toEqual(record);
});
