import { machine } from '@games/2048';
import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { GameClock } from './clock.ts';

function sliding() {
  const clock = new GameClock();
  const input = { config: { board: '2 2 .\n. . .\n. . .' } };
  const actor = createActor(machine, { input, clock }).start();
  actor.send({ type: 'move', move: 'left' });
  return { clock, phase: () => actor.getSnapshot().value.animating ?? 'idle' };
}

test('a paused clock holds the machine with no timer, and goes on from where it was', () => {
  const { clock, phase } = sliding();
  vi.advanceTimersByTime(60);
  clock.setPaused(true);
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(5000);
  clock.setPaused(false);
  vi.advanceTimersByTime(39);
  expect(phase()).toBe('sliding');
  vi.advanceTimersByTime(1);
  expect(phase()).toBe('merging');
});

test('a slowed clock stretches what is left of a delay', () => {
  const { clock, phase } = sliding();
  vi.advanceTimersByTime(50);
  clock.setSpeed(0.1);
  vi.advanceTimersByTime(499);
  expect(phase()).toBe('sliding');
  vi.advanceTimersByTime(1);
  expect(phase()).toBe('merging');
});

test('a step runs through a chain of delays', () => {
  const { clock, phase } = sliding();
  clock.setPaused(true);
  clock.step(259);
  expect([phase(), clock.now()]).toEqual(['merging', 259]);
  clock.step(1);
  expect(phase()).toBe('idle');
});
