import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { equip } from '../testing/gamepad.fixture.ts';

const mixer = vi.hoisted(() => ({ play: vi.fn(), stopAll: vi.fn() }));
vi.mock('./mixer.ts', () => ({
  Mixer: class {
    play = mixer.play;
    stopAll = mixer.stopAll;
  },
}));

const SOUND = { name: 'long', notes: [{ length: 1000 }], vibration: 200 };
let contexts, audio, openSpeaker, vibrate;

class AudioContext {
  state = 'suspended';
  constructor() {
    contexts.push(this);
  }
  resume = async () => (this.state = 'running');
  suspend = async () => (this.state = 'suspended');
}

beforeEach(async () => {
  vi.resetModules();
  vi.clearAllMocks();
  vi.stubGlobal('AudioContext', AudioContext);
  contexts = [];
  vibrate = equip('vibrate', vi.fn());
  audio = await import('./audio-context.ts');
  ({ openSpeaker } = await import('./speaker.ts'));
});

function open(more) {
  const options = { root: {}, isAudible: true, vibrates: true, ...more };
  let play;
  const close = openSpeaker(options, (given) => ((play = given), () => undefined));
  onTestFinished(close);
  return {
    options,
    close,
    play: () => play(SOUND),
    touch: () => audio.unlockAudio(options.root, !options.isAudible),
  };
}

const counts = () => [mixer.play.mock.calls.length, vibrate.mock.calls.length];

test('a game is silent until it has had an input of its own', () => {
  const [first, second] = [open(), open()];
  first.play();
  expect(contexts).toEqual([]);
  first.touch();
  second.play();
  expect(counts()).toEqual([0, 0]);
  first.play();
  expect(counts()).toEqual([1, 1]);
});

test('games share one context, which stops when the last has left', () => {
  const games = [open(), open()];
  for (const game of games) game.touch();
  const states = games.map(({ options }) => (audio.releaseAudio(options.root), contexts[0].state));
  expect([contexts.length, states]).toEqual([1, ['running', 'suspended']]);
});

test('a muted game opens no context', () => {
  const game = open({ isAudible: false, vibrates: false });
  game.touch();
  game.play();
  expect([contexts, counts()]).toEqual([[], [0, 0]]);
});

test.each([
  ['hiding the tab', () => document.dispatchEvent(new Event('visibilitychange'))],
  ['closing', (game) => game.close()],
])('%s ends the sound and the vibration under way', (_, silence) => {
  const game = open();
  game.touch();
  game.play();
  silence(game);
  expect([mixer.stopAll.mock.calls.length, vibrate.mock.lastCall, vi.getTimerCount()]).toEqual([
    1,
    [0],
    0,
  ]);
});

test('a hidden tab is silent', () => {
  const game = open();
  game.touch();
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  game.play();
  expect(counts()).toEqual([0, 0]);
});

test.each([
  [{ vibrates: false }, [1, 0]],
  [{ isAudible: false }, [0, 1]],
])('sound and vibration are switched apart: %o', (options, expected) => {
  const game = open(options);
  game.touch();
  game.play();
  expect(counts()).toEqual(expected);
});

test.each([
  [100, 1],
  [600, 0],
])('a sound whose context takes %i ms to start is played %i times', async (delay, times) => {
  const game = open();
  game.touch();
  const [context] = contexts;
  const started = new Promise((resolve) => setTimeout(resolve, delay));
  context.state = 'suspended';
  context.resume = () => started.then(() => (context.state = 'running'));
  game.play();
  await vi.advanceTimersByTimeAsync(delay);
  expect(counts()).toEqual([times, 1]);
});

test('sound and vibration each work without the other', () => {
  vi.stubGlobal('AudioContext', undefined);
  const game = open();
  game.touch();
  game.play();
  expect(counts()).toEqual([0, 1]);
  vi.stubGlobal('AudioContext', AudioContext);
  Reflect.deleteProperty(navigator, 'vibrate');
  game.play();
  expect(counts()).toEqual([1, 1]);
});
