import { rig } from '@games/core/testing';
import { expect, test } from 'vitest';
import { delays, machine } from './index.ts';

function start(config = { board: '2 2 .\n. . .\n. . .' }) {
  const game = rig(machine, { seed: 'test', config });
  const move = (move) => game.actor.send({ type: 'move', move });
  return { ...game, move, now: () => game.actor.getSnapshot() };
}

test('a move slides, then merges, then rests', () => {
  const { move, clock, now } = start();
  move('left');
  expect(now().value).toEqual({ animating: 'sliding' });
  clock.increment(delays.slide);
  expect(now().value).toEqual({ animating: 'merging' });
  clock.increment(delays.merge);
  expect(now().value).toBe('idle');
});

test('a move during an animation applies at once, and gets a whole slide', () => {
  const { move, clock, now } = start();
  move('left');
  clock.increment(delays.slide - 1);
  move('right');
  expect(now().context.record.moves).toHaveLength(2);
  clock.increment(delays.slide - 1);
  expect(now().value).toEqual({ animating: 'sliding' });
});

test('a slide that changes nothing is ignored', () => {
  const { move, now } = start();
  const before = now();
  move('up');
  expect(now()).toBe(before);
});

test('a win is shown before the game is over, and continue plays on', () => {
  const { move, settle, where } = start({ board: '128 128 .\n. . .\n. . .' });
  move('left');
  expect(where()).toBe('animating');
  settle();
  move('right');
  expect(where()).toBe('game-over');
  move('continue');
  expect(where()).toBe('idle');
});

test('undo and the same move again give the same new tile', () => {
  const { actor, move, now } = start();
  move('down');
  const { state } = now().context;
  actor.send({ type: 'undo' });
  move('down');
  expect(now().context.state).toEqual(state);
});
