import * as dig from '@games/dig';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSession } from './create-session.ts';

function running(framesASecond = 60) {
  let waiting;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((waiting = callback), 1));
  const { actor, clock, mount } = createSession(dig, {});
  onTestFinished(mount());

  function frame(milliseconds) {
    const callback = waiting;
    waiting = undefined;
    vi.advanceTimersByTime(milliseconds);
    callback?.();
  }
  return {
    clock,
    actor,
    frame,
    start: () => actor.send({ type: 'move', move: 'dig' }),
    ticks: () => actor.getSnapshot().context.record.ticks,
    play(seconds) {
      const at = (index) => Math.round((1000 * index) / framesASecond);
      for (let index = 0; index < seconds * framesASecond; index++)
        frame(at(index + 1) - at(index));
    },
  };
}

test.each([30, 60, 120, 144])('at %i frames a second, two seconds are 120 ticks', (rate) => {
  const game = running(rate);
  game.play(1);
  game.start();
  game.play(2);
  expect(game.ticks()).toBe(120);
});

test('a hidden tab pauses, and coming back runs no backlog', () => {
  const game = running();
  game.start();
  game.play(1);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  game.frame(60_000);
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  expect(game.actor.getSnapshot().value).toBe('paused');
  game.actor.send({ type: 'resume' });
  game.play(1);
  expect(game.ticks()).toBe(120);
});

test('a page that stalls catches up by a quarter of a second at most', () => {
  const game = running();
  game.start();
  game.frame(5000);
  expect(game.ticks()).toBe(15);
});

test('ticks follow a clock that is slowed, stopped or stepped', () => {
  const game = running();
  game.start();
  game.clock.setSpeed(0.5);
  game.play(1);
  game.clock.setPaused(true);
  game.play(1);
  game.clock.step(1000);
  expect(game.ticks()).toBe(30 + 60);
});
