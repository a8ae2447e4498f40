import * as game2048 from '@games/2048';
import * as bubbleJam from '@games/bubble-jam';
import * as dig from '@games/dig';
import * as emojinos from '@games/emojinos';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createSession } from '../runtime/create-session.ts';
import { trackPace } from './2048/animation.tsx';
import { NEARLY_LOST, NEARLY_WON, PAIR } from './2048/game.fixture.tsx';
import * as sounds2048 from './2048/sounds.ts';
import * as jamSounds from './bubble-jam/sounds.ts';
import * as digSounds from './dig/sounds.ts';
import { TWO_STEPS } from './emojinos/game.fixture.tsx';
import * as gardenSounds from './emojinos/sounds.ts';
import { createUiStore } from './emojinos/ui-store.ts';

function listenTo(game, { playSounds }, config) {
  const session = createSession(game, { seed: 'a', config }, new Map());
  onTestFinished(session.mount());
  const { actor } = session;
  const store = game === emojinos ? createUiStore(actor.getSnapshot().context.state) : undefined;
  const [names, sounds] = [[], []];
  playSounds(
    { session, controller: { ...session, store } },
    (sound) => (names.push(sound.name), sounds.push(sound)),
  );
  return {
    ...session,
    sounds,
    send: actor.send,
    /** What has sounded since it was last asked, once some more time has passed. */
    heard: (after = 0) => (vi.advanceTimersByTime(after), names.splice(0)),
  };
}

const topOf = ({ notes }) =>
  Math.max(...notes.map(({ wave, pitch }) => (wave === 'noise' ? 0 : pitch)));

function expectRising(sounds) {
  const tops = sounds.map(topOf);
  expect(tops).toEqual([...new Set(tops)].sort((a, b) => a - b));
}

describe('2048', () => {
  // In a game, the board subscribes to the pace.
  function playSounds({ session }, play) {
    const controller = trackPace(session);
    controller.subscribe(() => undefined);
    return sounds2048.playSounds({ session, controller }, play);
  }
  const start = (board, more) => listenTo(game2048, { playSounds }, { board, ...more });

  test('a merge sounds when the slide ends', () => {
    const { play, heard } = start(PAIR);
    play('left');
    expect([heard(99), heard(1), heard(1000)]).toEqual([['slide'], ['merge'], []]);
  });

  test('a merge that is cut short sounds with the next move', () => {
    const { play, heard } = start(PAIR);
    play('left');
    play('down');
    expect(heard()).toEqual(['slide', 'merge']);
  });

  test('in fast play a slide is silent, and a small merge is one tone', () => {
    const { play, heard, sounds } = start('2 2 4 8\n. . . .\n. . . .\n. . . .');
    play('left');
    heard(120);
    play('left');
    expect([heard(220), sounds.at(-1).notes.length]).toEqual([['merge'], 1]);
    play('left');
    expect([heard(200), sounds.at(-1).notes.length > 1]).toEqual([['slide', 'merge'], true]);
  });

  test('an undo is silent, also of a merge that is yet to be seen', () => {
    const { play, send, heard } = start(PAIR);
    play('left');
    send({ type: 'undo' });
    expect(heard(1000)).toEqual(['slide']);
  });

  test.each([
    ['win', NEARLY_WON],
    ['loss', NEARLY_LOST],
  ])('a %s sounds when it is played, and not when it is loaded or sought', (name, board) => {
    const { actor, play, send, heard } = start(board, { goal: 256 });
    play('left');
    expect(heard(1000).at(-1)).toBe(name);
    const { record } = actor.getSnapshot().context;
    for (const moves of [0, 1]) {
      send({ type: 'seek', moves });
      expect(actor.getSnapshot().context.record.moves).toHaveLength(moves);
    }
    send({ type: 'restart' });
    send({ type: 'load', record });
    expect([actor.getSnapshot().value, heard(1000)]).toEqual(['game-over', []]);
  });

  test('a larger tile is higher', () => {
    expectRising([4, 8, 64, 128, 2048].map((tile) => sounds2048.merge([tile])));
  });
});

describe('Dig', () => {
  test('a race sounds its refusal, its dig and its finish', () => {
    const { play, heard } = listenTo(dig, digSounds, { board: 'r G\nG B' });
    play('left');
    play('dig');
    expect([heard(), heard(1200).at(-1)]).toEqual([['refusal', 'knock'], 'finish']);
  });

  test('a slow dig knocks at once, and at each blow until it breaks', () => {
    const { play, heard } = listenTo(dig, digSounds, { board: 'r\nG\nB' });
    play('dig');
    expect([heard(), heard(900)]).toEqual([['knock'], ['knock', 'knock', 'knock', 'dig']]);
  });

  test('a larger cluster climbs higher', () => {
    expectRising([1, 3, 6].map((size) => digSounds.soundOf({ type: 'dig', cells: Array(size) })));
  });
});

describe('Bubble Jam', () => {
  test('a shot sounds as it is fired, and a loss when it comes', () => {
    const { actor, play, send, heard } = listenTo(bubbleJam, jamSounds, { mode: 'endless' });
    play({ shoot: 0 });
    expect(heard()).toEqual(['fire']);
    while (!actor.getSnapshot().matches('game-over')) send({ type: 'tick' });
    expect([...new Set(heard())].slice(-5)).toEqual(['wave', 'danger', 'escape', 'calm', 'loss']);
  });

  test('a streak and a reaction both rise', () => {
    const pop = (depth, streak) =>
      jamSounds.soundOf({ type: 'pop', bubbles: [1, 2, 3], depth, streak });
    expectRising([pop(1, 1), pop(1, 2), pop(1, 5)]);
    expectRising([pop(1, 1), pop(2, 0), pop(3, 0)]);
  });
});

describe('Emojinos', () => {
  function start() {
    const game = listenTo(emojinos, gardenSounds, TWO_STEPS);
    game.play({ tile: '🌧️', x: 2, y: 0 });
    return game;
  }

  test('each step sounds as it plays', () => {
    const { heard } = start();
    expect([heard(), heard(600), heard(1000)]).toEqual([
      ['place'],
      ['rustle', 'bloom'],
      ['rustle', 'bloom'],
    ]);
  });

  test.each(['skip', 'undo', 'pause'])('%s leaves the steps unheard', (type) => {
    const { send, heard } = start();
    send({ type });
    expect(heard(5000)).toEqual(['place']);
  });

  test('a chain rises', () => {
    expectRising([1, 2, 3, 4, 12].map(gardenSounds.bloom));
  });
});
