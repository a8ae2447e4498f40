import * as g2048 from '@games/2048';
import * as bubbleJam from '@games/bubble-jam';
import { replay } from '@games/core';
import { Random } from '@games/core/kit';
import { rig } from '@games/core/testing';
import * as dig from '@games/dig';
import * as emojinos from '@games/emojinos';
import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { packSave, readSave } from './save.ts';

const SANDBOX = { rules: '🌱 🌱 🌱 -> 🌻 🐝 🌻 +1', board: '🌱' };

/** Starts a game. Its moves are chosen by a fixed seed, and its save is as storage gives it back. */
function open({ rules, machine }, input) {
  const { actor, settle } = rig(machine, input);
  const context = () => actor.getSnapshot().context;
  const random = Random.fromSeed('moves');
  return {
    context,
    send: (type, fields) => (actor.send({ type, ...fields }), settle()),
    save: () => JSON.parse(JSON.stringify(packSave(rules, context()))),
    play(count) {
      for (let step = 0; step < count; step++) {
        const moves = rules.moves(context().state);
        if (moves[0]) this.send('move', { move: random.pick(moves) });
        for (let tick = 0; rules.tick && tick < 9; tick++) actor.send({ type: 'tick' });
      }
      return this;
    },
  };
}

const resume = (game, save) => open(game, readSave(save, game.rules.version).input);

/** How many moves the rules play meanwhile. */
function playsIn({ rules }, action) {
  const play = vi.spyOn(rules, 'play');
  action();
  const { length } = play.mock.calls;
  play.mockRestore();
  return length;
}

test.each([
  ['2048', g2048, { size: 6 }],
  ['Dig', dig, {}],
  ['Bubble Jam', bubbleJam, {}],
  ['the sandbox', emojinos, SANDBOX],
])('%s resumes with no replay, and plays on as its record does', (_, game, config) => {
  const first = open(game, { seed: 'a', config }).play(70);
  let second;
  expect(playsIn(game, () => (second = resume(game, first.save())))).toBe(0);
  expect(second.context().state).toEqual(first.context().state);

  second.send('resume');
  const { state, record } = second.play(70).context();
  expect(record).not.toEqual(first.context().record);
  expect(state).toEqual(replay(game.rules, record));
  for (const moves of [Math.floor(record.moves.length * 0.6), 1]) {
    second.send('seek', { moves });
    expect(second.context().state).toEqual(replay(game.rules, second.context().record));
  }
});

test('undo after a reload replays from the last checkpoint, and reaches the start', () => {
  const game = resume(
    g2048,
    open(g2048, { config: { size: 6 }, seed: 'a' })
      .play(200)
      .save(),
  );
  expect(playsIn(g2048, () => game.send('undo'))).toBe(199 - 192);
  while (game.context().record.moves.length > 0) {
    game.send('undo');
    const { state, record } = game.context();
    if (record.moves.length % 21 === 0) expect(state).toEqual(replay(g2048.rules, record));
  }
});

test('undone moves, an abandoned game and an undone edit are not replayed either', () => {
  const first = open(emojinos, { seed: 'a', config: SANDBOX }).play(9);
  first.send('undo');
  const { state } = first.context();
  first.send('restart');
  const plays = playsIn(emojinos, () => {
    const game = resume(emojinos, resume(emojinos, first.save()).save());
    game.send('undo');
    game.send('edit', { config: SANDBOX });
    game.send('undo');
    expect(game.context()).toMatchObject({ state, undone: [expect.anything()] });
  });
  expect(plays).toBe(0);
});

test('a shortcut that was changed, or is of another shape of state, is passed over', () => {
  const first = open(g2048, { seed: 'a' }).play(9);
  const changed = first.save();
  changed.game.shortcut.state.score = 9999;
  expect(resume(g2048, changed).context().state).toEqual(first.context().state);

  const [save, { start }] = [first.save(), g2048.rules];
  vi.spyOn(g2048.rules, 'start').mockImplementation((...input) => ({ ...start(...input), new: 1 }));
  expect(playsIn(g2048, () => resume(g2048, save))).toBe(9);
});

test('a damaged record is refused, whatever shortcut it has', () => {
  const save = open(g2048, { seed: 'a' }).play(9).save();
  save.game.record.moves[0].kinds[0][1] = 'continue';
  const actor = createActor(g2048.machine, { input: readSave(save, 1).input });
  expect(actor.getSnapshot().error.message).toContain('Move 1 of the record');
});
