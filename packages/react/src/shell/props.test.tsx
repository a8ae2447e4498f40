import { act, fireEvent, screen } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';

/** Each with a config that one move wins. */
const GAMES = [
  ['2048', Game2048, { board: '4 4 .\n. . .\n. . .', goal: 8 }, 'left'],
  ['Dig', Dig, { board: 'r\nR\nG' }, 'dig'],
  ['Bubble Jam', BubbleJam, { board: 'R R', ammo: 'R' }, { shoot: 2250 }],
  ['Emojinos', Emojinos, { level: 1 }, undefined],
];

const { bot: jamBot } = await import('@games/bubble-jam/bot');
const { bot: puzzler } = await import('@games/emojinos/bot');

function embed(Game, props) {
  const [ref, onMove, onGameOver] = [createRef(), vi.fn(), vi.fn()];
  let actor;
  const all = { seed: 'a', ref, onMove, onGameOver, onActor: (own) => (actor = own), ...props };
  const game = mountGame(Game, all);
  const call = (name, ...values) => {
    let result;
    act(() => void (result = ref.current[name](...values)));
    return result;
  };
  return {
    ...game,
    onMove,
    onGameOver,
    call,
    position: () => actor.getSnapshot().context.state,
    change: (more) => game.update({ ...all, ...more }),
  };
}

describe.each(GAMES)('%s', (_, Game, config, known) => {
  const bots = new Map([
    [BubbleJam, jamBot],
    [Emojinos, puzzler],
  ]);
  const winnerOf = (game) => bots.get(Game)?.(game.position()) ?? known;

  test('is played through its ref, and reports the move and the end once', () => {
    const game = embed(Game, { config });
    const move = winnerOf(game);
    expect(game.call('play', move)).toBe(true);
    expect(game.onMove.mock.calls).toMatchObject([[{ move, record: { moves: [[0, move]] } }]]);
    expect(game.onGameOver).not.toHaveBeenCalled();
    wait(20_000);
    const record = game.call('getRecord');
    expect(game.onGameOver.mock.calls).toEqual([
      [{ status: 'won', score: expect.any(Number), record }],
    ]);

    game.call('restart', { seed: 'b' });
    expect(game.call('getRecord')).toMatchObject({ seed: 'b', moves: [] });
    game.call('undo');
    wait(20_000);
    expect([
      game.call('getRecord'),
      game.onMove.mock.calls.length,
      game.onGameOver.mock.calls.length,
    ]).toEqual([record, 1, 1]);

    game.unmount();
    const shown = embed(Game, { record });
    wait(20_000);
    expect([shown.state(), shown.onGameOver.mock.calls]).toEqual(['game-over', []]);
  });

  test('stands still and takes no input while paused, and then goes on', () => {
    const game = embed(Game, { config });
    game.change({ paused: true });
    const before = game.call('getRecord');
    for (const key of ['ArrowLeft', ' ', 'Enter', 'Enter', 'p']) game.key({ key, code: key });
    wait(5000);
    expect(game.call('getRecord')).toEqual(before);
    expect(game.getByRole('button', { name: 'New game' }).matches(':disabled')).toBe(true);

    game.change({ paused: false });
    game.call('play', winnerOf(game));
    game.change({ paused: true });
    wait(20_000);
    expect(game.state()).toBe(Game === Game2048 ? 'game-over' : 'paused');
    game.change({ paused: false });
    wait(20_000);
    expect(game.onGameOver).toHaveBeenCalledOnce();
  });

  test('plays on when the app hands each record back', () => {
    const game = embed(Game, { config });
    game.call('play', winnerOf(game));
    game.change({ record: structuredClone(game.onMove.mock.lastCall[0].record) });
    expect(game.state()).toBe('animating');
    wait(20_000);
    expect(game.onGameOver).toHaveBeenCalledOnce();
  });

  test('keeps its game for an equal config, and starts another for a new seed', () => {
    const game = embed(Game, { config });
    game.call('play', winnerOf(game));
    game.change({ config: { ...config }, labels: { Menu: 'Menü' }, record: null, paused: null });
    expect([game.moves(), game.queryByRole('button', { name: 'Menü' })]).toEqual([
      1,
      expect.anything(),
    ]);
    game.change({ seed: 'b' });
    expect([game.moves(), game.call('getRecord').seed]).toEqual([0, 'b']);
  });

  test.each([
    [{ seed: 7 }, /seed must be text/],
    [{ config: 7 }, /config must be/],
    [{ inspect: 5 }, /inspect must be/],
    [{ config: { colour: 1n } }, /colour/],
    [{ record: 'x' }, /record must be/],
    [{ theme: 'blue' }, /theme must be light, dark or system, but got "blue"/],
    [{ style: 'color: red' }, /style must be of type object/],
    [{ storageKey: Symbol() }, /storageKey must be of type string/],
    [{ onGameOver: 'save' }, /onGameOver must be of type function/],
    [{ paused: 'no' }, /paused must be/],
    [{ labels: { Undo: 7 } }, /labels\["Undo"\] must be text or a function/],
    [{ labels: { Menu: () => ({}) } }, /valid as a React child/],
  ])('shows bad prop %# in its own box, and recovers', (bad, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const game = mountGame(Game, { className: 'own', ...bad });
    expect(game.root().classList).toContain('own');
    expect([game.state(), game.getByRole('alert').textContent]).toEqual([
      'error',
      expect.stringMatching(message),
    ]);
    game.update({});
    expect(game.state()).toBe('idle');
  });

  test('stores nothing without a storageKey, and leaves no timer', () => {
    const game = embed(Game, {});
    game.call('play', winnerOf(game));
    wait(100);
    game.unmount();
    wait(0);
    expect([localStorage.length, sessionStorage.length, vi.getTimerCount()]).toEqual([0, 0, 0]);
  });
});

test('a won 2048 that is played on is over again', () => {
  const game = embed(Game2048, {
    config: { board: '1024 1024 16\n32 64 128\n256 512 8', goal: 2048 },
  });
  for (const move of ['right', 'continue']) {
    game.call('play', move);
    wait(1000);
  }
  expect(game.onGameOver.mock.calls.map(([{ status }]) => status)).toEqual(['won', 'lost']);
});

test.each(['restart', 'unmount'])('a win is reported although %s cuts it short', (how) => {
  const game = embed(Game2048, { config: GAMES[0][2] });
  game.call('play', 'left');
  if (how === 'restart') game.call('restart');
  else game.unmount();
  expect(game.onGameOver.mock.calls).toMatchObject([[{ status: 'won', score: 8 }]]);
});

test('two of one game take their own keys and keep their own scores', () => {
  const config = { board: '2 2 .\n. . .\n. . .' };
  const games = ['a', 'b'].map((storageKey) =>
    mountGame(Game2048, { config, storageKey, autoFocus: false }),
  );
  fireEvent.keyDown(document.body, { key: 'ArrowLeft' });
  games[1].key({ key: 'ArrowLeft' });
  wait(1000);
  expect(games.map((game) => [game.moves(), game.figure('Score')])).toEqual([
    [0, '0'],
    [1, '4'],
  ]);
});

test('tiles can be drawn by the app, and are still read out', () => {
  mountGame(Game2048, {
    config: { board: '2 . .\n. . .\n. . .' },
    renderTile: (value) => <b>x{value}</b>,
  });
  expect(screen.getByRole('gridcell', { name: '2' }).textContent).toBe('x2');
  mountGame(Emojinos, { config: { board: '🌱' }, renderTile: (tile) => <b>x{tile}</b> });
  expect(screen.getByRole('gridcell', { name: 'sapling' }).textContent).toBe('x🌱');
});

test('a skin takes the place of the characters, and a bad one is named', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const game = mountGame(Dig, { skin: { body: 'red', feet: 'white', hat: [{ d: 5 }] } });
  expect(game.getByRole('alert').textContent).toContain('skin.hat[0].d must be text');
  game.update({ skin: { body: 'red', feet: 'white' } });
  expect(game.queryByRole('alert')).toBeNull();
  game.click('Look');
  // The picker comes first, and then asks for the art.
  await loaded();
  await loaded();
  expect(game.queryByRole('group', { name: 'Character' })).toBeNull();
  expect(game.root().querySelector('.gh-dig-preview [fill=red]')).not.toBeNull();
});
