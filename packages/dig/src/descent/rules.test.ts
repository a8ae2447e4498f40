import { InputError, verify } from '@games/core';
import { Random } from '@games/core/kit';
import { conformance, rig } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import { bot } from '../bot/index.ts';
import { machine, rules, stratumAt } from '../index.ts';
import { pictureOf, run, shaft, start } from './descent.fixture.ts';
import { makeBand } from './strata.ts';

conformance(rules, machine, [{ mode: 'descent' }]);

test('its config is the mode alone, and a race has no mode', () => {
  expect(rules.parseConfig({ mode: 'descent', board: undefined })).toStrictEqual({
    mode: 'descent',
  });
  expect(rules.parseConfig({ mode: undefined })).toStrictEqual({ difficulty: 'classic' });
  expect(() => rules.parseConfig({ mode: 'descent', limit: 9 })).toThrow(
    new InputError('config.limit must be left out of a Descent, but got 9.'),
  );
  expect(() => rules.parseConfig({ mode: 'dive' })).toThrow(/"descent", but got "dive"/);
});

describe('the player', () => {
  test('digs a whole group, and falls to the next block', () => {
    const end = run(shaft('@ .\nR R\nR G\nB G'), 'dig');
    expect(pictureOf(end, 2)).toEqual(['. .', '. .', '@ G', 'B G']);
    expect([rules.score(end), end.of('land')[0].rows]).toEqual([2, 1]);
  });

  test('climbs one step, and digs into a wall of two', () => {
    expect(pictureOf(run(shaft('. .\n@ R'), 'right'), 2)).toEqual(['. @', '. R']);
    expect(pictureOf(run(shaft('. G\n@ R'), 'right'), 2)).toEqual(['. G', '. @']);
    expect(rules.play(shaft('@ R'), 'left')).toBeUndefined();
  });

  test('pays for a rock only at its third blow', () => {
    const rock = shaft('@\nK\nR');
    expect(run(rock, 'dig', 'dig').of('air')).toEqual([]);
    expect(run(rock, 'dig', 'dig', 'dig').of('air')).toMatchObject([{ change: -20 }]);
  });

  test.each([
    ['A', 50, 70],
    ['A', 95, 100],
    ['T', 40, 90],
    ['H', 50, 35],
  ])('who touches %s with %d air has %d', (tile, air, after) => {
    expect(rules.play(shaft(`@ ${tile}`, { air }), 'right').state.air).toBe(after);
  });

  test.each([
    ['air', '@', [60]],
    ['gas', '@ H', ['right']],
    ['rock', '@\nI\nR', ['dig']],
    ['crushed', 'R\n@', [80]],
  ])('loses a life to %s, and the last one ends the game', (cause, picture, inputs) => {
    const air = cause === 'crushed' ? 50 : 2;
    const hit = run(shaft(picture, { air }), ...inputs);
    expect([hit.loss, hit.lives, rules.moves(hit)]).toEqual([cause, 2, []]);
    const next = run(hit, 100);
    expect([next.loss, next.air > 95, rules.draw(next)]).toEqual([
      null,
      true,
      expect.stringContaining('@'),
    ]);
    expect(rules.status(run(shaft(picture, { air, lives: 1 }), ...inputs))).toBe('lost');
  });
});

describe('a block', () => {
  test('shakes for a second, and then drops with all that lies on it', () => {
    const loose = shaft('G W .\nR W .\n. W .\nB W @');
    expect(run(loose, 70).slabs.map(({ phase }) => phase)).toEqual(['shaking', 'shaking']);
    expect(pictureOf(run(loose, 90), 1)).toEqual(['.', 'G', 'R', 'B']);
  });

  test('is held by any part of its group', () => {
    expect(run(shaft('R R R\n. . G\n@ . G'), 90).effects).toEqual([]);
  });

  test('sticks to its own colour on the way', () => {
    const end = run(shaft('R . .\n. . .\n. R .\n. G .\n. G @'), 120);
    expect(pictureOf(end, 2)).toEqual(['. .', '. .', 'R R', '. G', '. G']);
  });

  test('in a group of four stays, unless a fall has made the group', () => {
    expect(run(shaft('R R .\nR R .\n. . .\nG G @'), 160).of('chain')).toEqual([]);
    expect(pictureOf(run(shaft('R R .\n. . .\nR R @'), 160), 2)).toEqual(['. .', '. .', '. .']);
  });

  test('can start a chain, whose links give more and more air', () => {
    const end = run(
      shaft('G . . .\nR . . .\n. . . .\nR G . .\nR G . .\nR G W @', { air: 50 }),
      240,
    );
    expect(end.of('chain').map(({ tile, link }) => tile + link)).toEqual(['R1', 'G2']);
    expect([end.of('air').map(({ change }) => change), end.longestChain]).toEqual([[2, 4], 2]);
  });

  test('of sand never sticks, timber never falls, and a capsule falls into the hand', () => {
    const end = run(shaft('N W A\n. . .\nN . .\nN . .\nN . @', { air: 50 }), 160);
    expect(pictureOf(end, 3)).toEqual(['. W .', 'N . .', 'N . .', 'N . .', 'N . @']);
    expect([end.lives, end.of('air').length]).toEqual([3, 1]);
  });

  test('of ice gives way, and dynamite clears rocks at no cost and spares a capsule', () => {
    expect(run(shaft('@ .\nW C\nW C\nW R'), 'right').player).toEqual({ x: 1, y: 2 });
    const end = run(shaft('@ . .\nX K K\nK A K\nR G B'), 'dig');
    expect([pictureOf(end, 3), end.of('air')]).toEqual([['. . .', '. . .', '. A .', '@ . B'], []]);
  });
});

test('each stratum brings its own tile, and they come round again', () => {
  const tilesAt = (depth) => {
    const random = Random.fromSeed('strata');
    const rows = Array.from({ length: 19 }, (_, band) => makeBand(depth + 5 + 5 * band, random));
    return [
      ...new Set(
        rows
          .flat()
          .join('')
          .replace(/[RGBYKA.]/g, ''),
      ),
    ].join('');
  };
  const depths = Array.from({ length: 11 }, (_, index) => 100 * index);
  expect(depths.map(tilesAt)).toEqual(['', 'N', 'W', 'X', 'H', 'P', 'C', 'T', '', '', 'N']);
  expect([0, 99, 100, 999, 1000].map(stratumAt)).toEqual([
    'topsoil',
    'topsoil',
    'sand',
    'core',
    'sand',
  ]);
});

/** 250 ms. */
const REACTION = 15;

/**
 * Presses keys at random until `REACTION` ticks into a warning, and then holds one way. It shows
 * that holding left or holding right gets clear, and goes on down the branch that does.
 */
test('whoever reacts to a warning within 250 ms is never crushed', () => {
  const met = { afterChain: 0, fromOutOfView: 0, afterRevival: 0, throughRock: 0 };
  const advance = (state, move) => (rules.play(state, move) ?? rules.tick(state)).state;
  function escape(state, way) {
    while (state.warning > 0 && !state.loss) state = advance(state, way);
    return state.loss === 'crushed' ? undefined : state;
  }

  for (let seed = 0; seed < 20; seed++) {
    const random = Random.fromSeed(`keys ${seed}`);
    // Each dive starts in another stratum, with lives to spare.
    let state = { ...start(`warning ${seed}`), top: 100 * (seed % 10), lives: 99, time: 0 };
    let revivedAt = -Infinity;
    while (state.time < 2400) {
      if (state.warning >= REACTION) {
        const { x, y } = state.player;
        const over = state.slabs.filter(({ cells }) => cells.some((at) => at.x === x && at.y < y));
        if (over.some(({ link }) => link > 0)) met.afterChain++;
        if (over.some(({ cells }) => cells.some((at) => at.y < y - 4))) met.fromOutOfView++;
        if (state.time - revivedAt < 180) met.afterRevival++;
        if ([-1, 1].every((by) => 'KJI'.includes(state.shaft[y][x + by] ?? 'K'))) met.throughRock++;
        state = escape(state, 'left') ?? escape(state, 'right');
        expect(state, `seed ${seed}`).toBeDefined();
      }
      if (state.loss) revivedAt = state.time;
      state = advance(state, random.pick(['dig', 'dig', 'left', 'right']));
      if (state.loss === 'crushed') expect.unreachable(`Crushed with no warning, seed ${seed}`);
    }
  }
  for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(0);
});

test('a falling block waits overhead for a player who has only just come under it', () => {
  const state = run(shaft('. R\n. .\n. .\n@ .'), 74, 'right');
  expect(run(state, 36).loss).toBeNull();
  expect(run(state, 48).loss).toBe('crushed');
});

test('the bot dives with a state of one size, and never looks below the screen', () => {
  let state = start('bot');
  const record = {
    format: 1,
    game: 'dig',
    version: 2,
    config: { mode: 'descent' },
    seed: 'bot',
    moves: [],
  };
  while (state.depth < 220) {
    const move = bot(state);
    if (move && record.moves.push([state.time ?? 0, move]) % 10 === 0) {
      const hidden = state.shaft.map((row, y) => (y > state.player.y + 6 ? 'AAAAAAA' : row));
      expect(bot({ ...state, shaft: hidden, random: [0, 0, 0, 0] })).toBe(move);
      expect(JSON.stringify(state).length).toBeLessThan(5000);
    }
    ({ state } = move ? rules.play(state, move) : rules.tick(state));
  }
  expect([state.lives, state.shaft.length]).toEqual([3, 30]);

  while (state.lives > 0) ({ state } = rules.tick(state));
  const verdict = verify(rules, { ...record, ticks: state.time }, { config: { mode: 'descent' } });
  expect(verdict).toMatchObject({ ok: true, status: 'lost', score: state.depth });
});

describe('the machine', () => {
  function drive() {
    const { actor } = rig(machine, { config: { mode: 'descent' }, seed: 'bot' });
    return { actor, now: () => actor.getSnapshot() };
  }

  test('names what the blocks do, and takes moves meanwhile', () => {
    const { actor, now } = drive();
    const [seen, movedIn] = [new Set(), new Set()];
    while (now().context.state.depth < 60) {
      const phase = now().value.animating?.blocks;
      const move = bot(now().context.state);
      const count = now().context.record.moves.length;
      actor.send(move ? { type: 'move', move } : { type: 'tick' });
      if (phase) seen.add(phase);
      if (phase && now().context.record.moves.length > count) movedIn.add(phase);
    }
    expect([...seen]).toEqual(['shaking', 'falling', 'chaining']);
    expect(movedIn).toEqual(seen);
  });

  test('holds only the latest press', () => {
    const { actor, now } = drive();
    for (const move of ['dig', 'dig', 'right', 'left']) actor.send({ type: 'move', move });
    expect(now().context.held).toEqual(['left']);
    while (now().context.held.length > 0) actor.send({ type: 'tick' });
    expect(now().context.record.moves.map(([, move]) => move)).toEqual(['dig', 'left']);
  });
});
