import { describe, expect, test, vi } from 'vitest';
import { rig } from '../testing/index.ts';
import { climbMachine, climbRules, hopMachine } from '../toys.fixture.ts';

function played(machine, moves) {
  const { actor, settle } = rig(machine, { seed: 'a' });
  const game = {
    actor,
    context: () => actor.getSnapshot().context,
    send: (...types) => types.forEach((type) => actor.send({ type })),
    seek: (count) => actor.send({ type: 'seek', moves: count }),
    play(...some) {
      for (const move of some) {
        actor.send({ type: 'move', move });
        settle();
      }
    },
  };
  game.play(...moves);
  return game;
}

describe('in a game of turns', () => {
  test('a look at the past changes nothing, not even what can be redone', () => {
    const game = played(climbMachine, ['one', 'two', 'two', 'one']);
    game.send('undo');
    const { record, undone, state } = game.context();
    game.seek(1);
    expect(game.context()).toMatchObject({ state: { height: 1 }, undone: [], cause: 'seek' });
    game.seek(3);
    expect(game.context()).toMatchObject({ state, undone, present: null });
    expect(game.context().record).toBe(record);
  });

  test('a seek replays only from the checkpoint before it', () => {
    const game = played(climbMachine, Array(900).fill('one'));
    const play = vi.spyOn(climbRules, 'play');
    game.seek(645);
    expect([game.context().state.height, play.mock.calls.length]).toEqual([645, 5]);
  });

  test('the moves that were made lead back to the present', () => {
    const game = played(climbMachine, ['one', 'two', 'one']);
    const { record } = game.context();
    game.seek(1);
    game.play('two');
    expect(game.context().present.record).toBe(record);
    game.play('one');
    expect([game.context().record, game.context().present]).toEqual([record, null]);
  });

  test('another move leaves the present behind, is assisted, and can be undone', () => {
    const game = played(climbMachine, ['one', 'two', 'one']);
    game.seek(1);
    game.play('one');
    expect(game.context()).toMatchObject({
      state: { height: 2 },
      record: { assisted: true },
      present: null,
    });
    game.send('undo');
    expect(game.context().state.height).toBe(4);
  });

  test.each(['branch', 'restart'])(
    'after %s in the past, undo brings the whole game back',
    (type) => {
      const game = played(climbMachine, ['one', 'two', 'one']);
      const { record } = game.context();
      game.seek(1);
      game.send(type);
      expect(game.context().present).toBeNull();
      game.send('undo');
      expect(game.context().record).toEqual(record);
    },
  );

  test.each([-1, 2, 0.5, '1', undefined])('a seek to %j is rejected', (count) => {
    const game = played(climbMachine, ['one']);
    const [before, errors] = [game.context(), []];
    game.actor.on('rejected', ({ error }) => errors.push(error.message));
    game.seek(count);
    expect(errors).toEqual([expect.stringMatching(/^moves must be .*0 to 1/)]);
    expect(game.context()).toBe(before);
  });
});

test('in a clocked game, a seek stops just before the next move, and a tick past it departs', () => {
  const game = played(hopMachine, ['hop']);
  game.send('tick', 'tick');
  game.play('hop');
  game.seek(1);
  expect(game.context().record).toMatchObject({ moves: [[0, 'hop']], ticks: 5 });
  game.send('tick');
  expect(game.context()).toMatchObject({ record: { ticks: 6, assisted: true }, present: null });
});
