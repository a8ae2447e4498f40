import { conformance, rig } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import { delays, machine, rules } from './index.ts';

conformance(rules, machine, [{ rules: '🌱 🌧️ -> . . +1\n🟥 🟥 -> . .', board: '🌱 🔥' }]);

const start = (board) => rules.start(rules.parseConfig({ board }), '');

test('a tile goes on an empty cell beside another, or anywhere on an empty board', () => {
  const isLegal = (board, x, y) => rules.play(start(board), { tile: '🐌', x, y }) !== undefined;
  expect([isLegal('🌻', 0, -1), isLegal('', -70, 9)]).toEqual([true, true]);
  expect([isLegal('🌻 🌻', 0, 0), isLegal('🌻', 1, 1), isLegal('🌻', 2, 0)]).toEqual([
    false,
    false,
    false,
  ]);
});

test('starting fires no rule, and draw crops and qualifies', () => {
  expect(rules.draw(start('...\n.🌱🌧'))).toBe('🌱 🌧️');
});

test.each([
  [{ board: '🌱 .\n🌱' }, 'config.board row 2 has 1 cells, but row 1 has 2.'],
  [{ board: '🌱 🟥' }, 'config.board row 1, column 2 must be'],
  [{ board: '🌱'.repeat(2001) }, 'config.board has 2001 tiles. The limit is 2000.'],
])('bad config %# is refused by name', (config, message) => {
  expect(() => rules.parseConfig(config)).toThrow(message);
});

test.each(['🟥', '.', '🌱🌱', 'a', ''])('%j is no tile', (tile) => {
  expect(() => rules.parseMove({ tile, x: 0, y: 0 })).toThrow('move.tile must be one tile');
});

describe('the machine', () => {
  function placed() {
    const game = rig(machine, { config: { board: '🔥 🌱 . 🌱' } });
    game.actor.send({ type: 'move', move: { tile: '🌧️', x: 2, y: 0 } });
    const now = () => game.actor.getSnapshot();
    return {
      ...game,
      now,
      phase: () => `${now().value.animating ?? now().value} ${now().context.shown}`,
    };
  }

  test('walks a chain step by step, from the placed tile alone', () => {
    const { clock, phase } = placed();
    const { place, flash, replace, rest } = delays;
    const phases = [0, place, flash, replace, rest, flash, replace, rest].map((delay) => {
      clock.increment(delay);
      return phase();
    });
    expect(phases.join(', ')).toBe(
      'placing 1, flashing 1, replacing 2, resting 2, flashing 2, replacing 3, resting 3, idle 3',
    );
  });

  test('locks the board while a chain plays', () => {
    expect(
      placed()
        .now()
        .can({ type: 'move', move: { tile: '🐌', x: 1, y: 1 } }),
    ).toBe(false);
  });

  test('pauses, and resumes in the same phase', () => {
    const { actor, clock, phase } = placed();
    clock.increment(delays.place);
    clock.increment(delays.flash);
    actor.send({ type: 'pause' });
    clock.increment(5000);
    expect(phase()).toBe('paused 2');
    actor.send({ type: 'resume' });
    expect(phase()).toBe('replacing 2');
  });
});
