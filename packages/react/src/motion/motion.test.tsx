import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GameClock } from './clock.ts';
import { Motion } from './motion.ts';

// What framer-motion drives in a browser.
let animations;
beforeEach(() => {
  animations = [];
  Element.prototype.animate = () => {
    const animation = { playState: 'running', playbackRate: 1, currentTime: 0 };
    const states = { play: 'running', pause: 'paused', cancel: 'idle' };
    for (const [method, state] of Object.entries(states)) {
      animation[method] = () => (animation.playState = state);
    }
    animations.push(animation);
    return animation;
  };
});
afterEach(() => delete Element.prototype.animate);

function fade() {
  const clock = new GameClock();
  new Motion(clock).play((animate) =>
    animate(document.body, { opacity: [0, 1] }, { duration: 100 }),
  );
  return clock;
}

test('motion is paused, stepped and slowed with the clock', () => {
  const clock = fade();
  clock.setPaused(true);
  clock.step(40);
  expect(animations).toMatchObject([{ playState: 'paused', currentTime: 40 }]);
  clock.setSpeed(0.25);
  clock.setPaused(false);
  expect(animations).toMatchObject([{ playState: 'running', playbackRate: 0.25 }]);
});

test('an animation ends by itself, and leaves no style behind', () => {
  fade();
  vi.runAllTimers();
  expect(animations).toMatchObject([{ playState: 'idle' }]);
  expect(document.body.style.opacity).toBe('');
});

test('reduced motion plays nothing', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  fade();
  expect(animations).toEqual([]);
});
