import * as game2048 from '@games/2048';
import * as bubbleJam from '@games/bubble-jam';
import * as dig from '@games/dig';
import * as emojinos from '@games/emojinos';
import { act } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { beatsInBar, notesOf } from '../sound/piece.ts';
import { plugIn } from '../testing/gamepad.fixture.ts';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';
import { NEARLY_LOST, PAIR } from './2048/game.fixture.tsx';
import { Game2048 } from './2048/index.ts';
import music2048 from './2048/music.ts';
import jamMusic from './bubble-jam/music.ts';
import { Dig } from './dig/index.ts';
import digMusic from './dig/music.ts';
import gardenMusic from './emojinos/music.ts';

const MUSIC = { 2048: music2048, dig: digMusic, 'bubble-jam': jamMusic, emojinos: gardenMusic };

describe.each(Object.entries(MUSIC))('the piece of %s', (_, { piece }) => {
  const beats = piece.tune.length * beatsInBar(piece);
  const verse = (number, tension) =>
    Array.from({ length: beats }, (_, at) => notesOf(piece, number * beats + at, tension)).flat();

  test('has bars of one length, and notes that can be heard and do not click', () => {
    const bars = [...piece.tune.map(([, bar]) => bar), ...piece.parts.flatMap(({ bars }) => bars)];
    for (const bar of bars) {
      expect(bar).toMatch(/^((\d+(\+\d+)*|[-.])( |$))+$/);
      expect(bar.split(' '), bar).toHaveLength(2 * beatsInBar(piece));
    }
    for (const { pitch, attack = 4, length } of [...verse(0, 0), ...verse(1, 1)]) {
      expect(pitch).toBeGreaterThan(70);
      expect(pitch).toBeLessThan(5000);
      expect(length).toBeGreaterThan(attack + 20);
    }
  });

  test('plays no verse twice in half an hour', () => {
    const verses = Array.from({ length: 48 }, (_, number) => JSON.stringify(verse(number, 0.5)));
    expect(new Set(verses).size).toBe(48);
  });
});

describe('tension', () => {
  const start = ({ rules }, config) => rules.start(rules.parseConfig(config), 'a');

  test('2048 follows how full the board is', () => {
    expect(music2048.tension(start(game2048, {}))).toBeLessThanOrEqual(0);
    expect(music2048.tension(start(game2048, { board: NEARLY_LOST }))).toBeGreaterThan(0.8);
  });

  test('Dig follows the depth', () => {
    const state = start(dig, {});
    expect(digMusic.tension(state)).toBeLessThanOrEqual(0);
    const player = { x: 0, y: state.shaft.length - 2 };
    expect(digMusic.tension({ ...state, player })).toBeGreaterThanOrEqual(1);
  });

  test('Bubble Jam follows the chain, and the clock', () => {
    let state = start(bubbleJam, {});
    expect(jamMusic.tension(state)).toBeLessThanOrEqual(0);
    expect(jamMusic.tension({ ...state, deadline: state.time + 60 })).toBeGreaterThan(0.9);
    let most = 0;
    while (state.status === 'playing') {
      most = Math.max(most, jamMusic.tension(state));
      ({ state } = bubbleJam.rules.tick(state));
    }
    expect(most).toBeGreaterThanOrEqual(1);
  });

  test('Emojinos follows the room and the tiles that are left', () => {
    const state = start(emojinos, {});
    expect(gardenMusic.tension(state)).toBeLessThan(0.2);
    expect(gardenMusic.tension({ ...state, tiles: Array(23) })).toBeGreaterThan(0.9);
    expect(gardenMusic.tension({ ...state, draws: 0 })).toBeGreaterThan(0.5);
    expect(gardenMusic.tension(start(emojinos, { mode: 'sandbox' }))).toBe(0);
  });
});

describe('in a game', () => {
  /** Accepts any use, as a node or a parameter of Web Audio. */
  const anything = new Proxy(() => anything, {
    get: (_, name) => (name === 'context' ? audio.context : anything),
    set: () => true,
  });

  const audio = { notes: 0, outputs: 0 };

  beforeEach(() => {
    vi.stubGlobal(
      'AudioContext',
      class {
        state = 'running';
        sampleRate = 48_000;
        constructor() {
          audio.context = this;
        }
        get currentTime() {
          return performance.now() / 1000;
        }
        resume = async () => undefined;
        suspend = this.resume;
        createOscillator = () => (audio.notes++, anything);
        createDelay = () => (audio.outputs++, anything);
        createConstantSource = () => (audio.outputs--, anything);
        createGain = anything;
        createBufferSource = anything;
        createBuffer = anything;
        createBiquadFilter = anything;
        createWaveShaper = anything;
      },
    );
  });

  function isPlaying() {
    const before = audio.notes;
    wait(4000);
    return audio.notes > before;
  }

  async function begin(Game, more) {
    const props = { seed: 'a', music: true, soundEffects: false, ...more };
    const game = mountGame(Game, props);
    const pad = plugIn();
    await loaded();
    await loaded();
    return { ...game, pad, change: (change) => game.update({ ...props, ...change }) };
  }

  test.each([{ music: undefined }, { muted: true }])('there is none with %o', async (props) => {
    const { pad, moves } = await begin(Game2048, { config: { board: PAIR }, ...props });
    pad.tap('left');
    expect([moves(), isPlaying()]).toEqual([1, false]);
  });

  test.each([
    ['muting', (game) => game.change({ muted: true })],
    ['switching it off', (game) => game.change({ music: false })],
    ['the `paused` prop', (game) => game.change({ paused: true })],
    ['unmounting', (game) => game.unmount()],
    [
      'a hidden tab',
      () => {
        vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
        act(() => document.dispatchEvent(new Event('visibilitychange')));
      },
    ],
  ])('it begins with the first move, and ends with %s', async (_, end) => {
    const game = await begin(Game2048, { config: { board: PAIR } });
    expect(isPlaying()).toBe(false);
    game.pad.tap('left');
    expect(isPlaying()).toBe(true);
    end(game);
    await loaded();
    expect([isPlaying(), audio.outputs]).toEqual([false, 0]);
  });

  test('it ends with the game', async () => {
    const { pad, state } = await begin(Game2048, { config: { board: NEARLY_LOST } });
    pad.tap('left');
    wait(1000);
    expect([state(), isPlaying()]).toEqual(['game-over', false]);
  });

  test('it pauses and resumes with a race', async () => {
    const { pad } = await begin(Dig);
    pad.tap('a', 'start');
    expect(isPlaying()).toBe(false);
    pad.tap('start');
    expect(isPlaying()).toBe(true);
  });

  test('it ends in a game that is left alone, until the next move', async () => {
    const { pad } = await begin(Game2048, { config: { board: PAIR } });
    pad.tap('left');
    wait(125_000);
    expect(isPlaying()).toBe(false);
    pad.tap('right');
    expect(isPlaying()).toBe(true);
  });

  test('of two games, only the one last played has music', async () => {
    const first = await begin(Game2048, { config: { board: PAIR } });
    first.pad.tap('left');
    const second = await begin(Game2048, { config: { board: PAIR } });
    second.pad.tap('left');
    expect([first.moves(), second.moves(), audio.outputs]).toEqual([1, 1, 1]);
    second.unmount();
    expect(isPlaying()).toBe(false);
    first.key({ code: 'ArrowRight', key: 'ArrowRight' });
    expect(isPlaying()).toBe(true);
  });
});
