import { cleanup, fireEvent } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { wait } from '../testing/mount.fixture.tsx';

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Frames come evenly from now, with one on each whole second. */
function showFrames(rate) {
  const start = performance.now();
  vi.stubGlobal('cancelAnimationFrame', (frame) => clearTimeout(frame));
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    const now = performance.now() - start;
    const next = Math.floor(((now + 0.5) * rate) / 1000) + 1;
    const due = Math.max(Math.round((next * 1000) / rate) - now, 1);
    return setTimeout(() => callback(performance.now()), due);
  });
}

function setHidden(isHidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  fireEvent(document, new Event('visibilitychange'));
}

describe.each(GAMES)('$id', (entry) => {
  const isClocked = ['dig', 'bubble-jam'].includes(entry.id);

  test('a second of play is the same at 30, 60, 120 and 144 frames', () => {
    const outcomes = [];
    for (const rate of [30, 60, 120, 144]) {
      const game = open(entry);
      showFrames(rate);
      game.move();
      wait(1000);
      outcomes.push([game.record().ticks, game.state(), game.position()]);
      game.unmount();
    }
    expect(outcomes[0][0]).toBe(isClocked ? 60 : 0);
    expect(outcomes).toEqual(Array(4).fill(outcomes[0]));
  });

  test('nothing is played in a hidden tab, nor made up for afterwards', () => {
    const game = open(entry);
    game.move();
    game.settle();
    const left = game.record();
    setHidden(true);
    wait(60_000);
    setHidden(false);
    game.settle();
    expect([game.state(), game.record()]).toEqual([isClocked ? 'paused' : 'idle', left]);

    showFrames(60);
    if (isClocked) game.click('Resume');
    wait(1000);
    expect(game.record().ticks - left.ticks).toBe(isClocked ? 60 : 0);
  });
});
