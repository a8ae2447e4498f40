import { rig } from '@games/core/testing';
import { expect, test } from 'vitest';
import { machine, rules, ticks } from './index.ts';

function drive(board = 'r G B\nG H Y\nB Y R\nY R G\nR G B') {
  const game = rig(machine, { config: { board } });
  const now = () => game.actor.getSnapshot();
  return {
    ...game,
    now,
    press: (...moves) => moves.forEach((move) => game.actor.send({ type: 'move', move })),
    send: (type) => game.actor.send({ type }),
    phase: () => now().value.animating ?? now().value,
  };
}

test('the machine names what the player is doing', () => {
  const { press, send, phase } = drive();
  const phases = new Set([phase()]);
  press('right', 'dig');
  for (; phase() !== 'idle'; send('tick')) phases.add(phase());
  expect([...phases]).toEqual(['idle', 'stepping', 'digging', 'falling', 'stunned']);
});

test('two presses are held, and each plays on the tick that the player is free', () => {
  const { press, settle, now } = drive();
  press('right', 'right', 'dig', 'left');
  settle();
  expect(now().context.record.moves).toEqual([
    [0, 'right'],
    [ticks.step, 'right'],
    [2 * ticks.step, 'dig'],
  ]);
});

test('a step takes the place of digs that were hammered in ahead of it', () => {
  const { press, now } = drive();
  press('dig', 'dig', 'dig', 'dig', 'right');
  expect(now().context.held).toEqual(['right']);
});

test('a held press that is refused is followed by the next', () => {
  const { press, settle, now } = drive();
  press('dig', 'left', 'dig');
  settle();
  expect(now().context.record.moves.map(([, move]) => move)).toEqual(['dig', 'dig']);
});

test('a refusal is kept until the next move', () => {
  const { press, now } = drive();
  press('left');
  expect([now().context.refused, now().context.record.moves]).toEqual([{ move: 'left' }, []]);
  press('right');
  expect(now().context.refused).toBeNull();
});

test.each(['pause', 'restart'])('a %s drops the held presses', (type) => {
  const { press, send, now } = drive();
  press('dig', 'dig');
  send(type);
  expect(now().context.held).toEqual([]);
});

test('no tick counts in a pause, and a fall goes on after it', () => {
  const { press, send, phase, now } = drive();
  press('dig');
  while (phase() !== 'falling') send('tick');
  for (const type of ['pause', 'tick', 'tick', 'resume']) send(type);
  expect([phase(), now().context.state.time]).toEqual(['falling', 60]);
});

test('every effect is emitted, also when a held press follows in the same tick', () => {
  const { actor, press, settle } = drive();
  const heard = [];
  actor.on('effects', ({ effects }) => heard.push(...effects.map(({ type }) => type)));
  press('dig', 'dig');
  settle();
  expect(heard.join(' ')).toBe('dig fall land dig fall land');
});

test.each([
  ['at rest', 'r G B\nG B R', 'right'],
  ['in the middle of a slow dig', 'r G\nG B\nB R', 'dig'],
])('a race is lost at its limit, %s', (_, board, move) => {
  const { actor } = rig(machine, { config: { board, limit: 1 } });
  const tick = (count) => Array.from({ length: count }, () => actor.send({ type: 'tick' }));
  actor.send({ type: 'move', move: 'right' });
  tick(50);
  actor.send({ type: 'move', move });
  tick(9);
  expect(actor.getSnapshot().matches('game-over')).toBe(false);
  tick(5);
  const { value, context } = actor.getSnapshot();
  expect([value, rules.status(context.state), rules.score(context.state)]).toEqual([
    'game-over',
    'lost',
    1000,
  ]);
  expect(rules.ranking({ difficulty: 'classic', limit: 1 })).toBeUndefined();
});
