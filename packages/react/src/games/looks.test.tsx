import * as dig from '@games/dig';
import { searchRoute } from '@games/dig/bot';
import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { addMedal, countMedals } from '../storage/index.ts';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded, wait } from '../testing/mount.fixture.tsx';
import looks2048 from './2048/looks.tsx';

const [GAME_2048, DIG, , EMOJINOS] = GAMES;
const storageKey = 'test';

const store = (name, value) =>
  localStorage.setItem(`test:${name}`, JSON.stringify({ format: 1, ...value }));
const giveMedals = (count) => store('shared:medals', { boards: [], total: [count] });

async function settle() {
  for (let step = 0; step < 3; step++) await loaded();
}

async function openLook(game, props) {
  const mounted = open(game, { storageKey, ...props });
  mounted.click('Look');
  await settle();
  const locked = () => mounted.queryAllByRole('img', { name: /locked/ });
  return { ...mounted, locked };
}

describe.each(GAMES)('$id', (game) => {
  test('has three looks or more to earn, and two medals earn the first', async () => {
    const { locked } = await openLook(game);
    const count = locked().length;
    expect(count).toBeGreaterThanOrEqual(3);
    act(() => ['a', 'b'].forEach((seed) => addMedal(storageKey, { game: 'dig', seed })));
    expect(locked()).toHaveLength(count - 1);
  });
});

test('with no `storageKey` nothing is dangled, and what was free is free', async () => {
  const game = await openLook(DIG, { storageKey: undefined });
  expect([game.locked().length, game.root().querySelectorAll('.gh-choice').length]).toEqual([
    0, 14,
  ]);
  expect(game.queryByText(/medals and stars/)).toBeNull();
  game.unmount();
  await expect(openLook(GAME_2048, { storageKey: undefined })).rejects.toThrow(/Look/);
});

test('stars, medals and the Garden’s earlier wins add up, and a locked look says how near it is', async () => {
  const entry = { score: 150, moves: 30, status: 'won', assisted: false, at: 1 };
  const entries = [
    { ...entry, seed: 'won' },
    { ...entry, seed: 'helped', assisted: true },
    { ...entry, seed: 'lost', score: 50, status: 'lost' },
    // A best that a code has moved here, which brings its own count of medals.
    { ...entry, seed: '', score: 40, moves: 0 },
  ];
  store('scores:emojinos-garden-v2', { entries });
  store('bubble-jam:adventure', { stars: [3, 1] });
  store('emojinos:puzzles', { stars: [2] });
  giveMedals(1);
  const { locked } = await openLook(GAME_2048);
  expect(locked()[0].getAttribute('aria-label')).toBe(
    'Wooden blocks, locked. It takes 10 medals and stars, and you have 8.',
  );
});

test('Dig counts the earlier runs that were fast enough for a medal', async () => {
  const config = dig.rules.parseConfig({ difficulty: 'easy' });
  function run(seed, late) {
    const first = dig.rules.start(config, seed);
    const search = searchRoute(first);
    let step;
    while (!(step = search.next()).done);
    const score = dig.medalTimes(first, step.value.score).at(-1)[1] + late;
    return { seed, score, moves: 9, status: 'won', assisted: false, at: 1 };
  }
  const entries = [run('slow', 1), run('bronze', 0)];
  store(`scores:${dig.rules.ranking(config).board}`, { best: 'lowest', entries });
  await openLook(DIG);
  wait(1000);
  expect(JSON.parse(localStorage['test:shared:medals']).boards).toEqual(['dig:bronze']);
});

describe('a medal that is won', () => {
  async function race(props, before) {
    const game = open(DIG, { storageKey, config: { difficulty: 'easy' }, ...props });
    before?.(game);
    const search = searchRoute(game.position());
    let step;
    while (!(step = search.next()).done);
    act(() => {
      for (const move of step.value.moves) {
        game.send({ type: 'move', move });
        while (game.position().action && dig.rules.status(game.position()) === 'playing')
          game.send({ type: 'tick' });
      }
    });
    await settle();
    wait(2000);
    await settle();
    expect(game.state()).toBe('game-over');
    game.unmount();
  }

  test('counts', async () => {
    await race();
    expect(countMedals(storageKey)).toBe(1);
  });

  test('does not count with help, or on a custom board', async () => {
    await race({}, (game) => act(() => game.send({ type: 'assist' })));
    await race({ config: DIG.brief });
    expect(countMedals(storageKey)).toBe(0);
  });
});

test('the end screen offers a look once, when it has been earned', async () => {
  async function win(seed) {
    const game = open(GAME_2048, { storageKey, seed, config: GAME_2048.brief });
    game.move();
    game.settle();
    await settle();
    return { ...game, offer: () => game.queryByRole('group', { name: 'New look' }) };
  }
  giveMedals(1);
  const first = await win('a');
  expect(first.offer()).toBeNull();
  act(() => addMedal(storageKey, { game: '2048', seed: 'daily' }));
  await settle();
  first.click('Use it: Sweets');
  await settle();
  expect([first.offer().textContent, first.root().dataset.lookTiles]).toEqual([
    expect.stringContaining('In use'),
    'sweets',
  ]);
  first.unmount();
  const second = await win('b');
  expect([second.offer(), second.root().dataset.lookTiles]).toEqual([null, 'sweets']);
});

test('a look gives way to the app’s own tiles, to high contrast, and if it is unknown', async () => {
  store('emojinos:look', { table: 'beach', tiles: 'jade' });
  const game = open(EMOJINOS, { storageKey });
  await settle();
  function shown(props) {
    game.update({ seed: 'a', storageKey, ...props });
    const { dataset, style } = game.root();
    return [dataset.lookTable, dataset.lookTiles, style.getPropertyValue('--look-face') !== ''];
  }
  expect(shown()).toEqual(['beach', 'jade', true]);
  expect(shown({ renderTile: vi.fn() })).toEqual(['beach', undefined, false]);
  expect(shown({ contrast: 'high' })).toEqual([undefined, undefined, false]);
  store('emojinos:look', { table: 'later', tiles: 7 });
  act(() => window.dispatchEvent(new Event('storage')));
  expect(shown()).toEqual([undefined, undefined, false]);
});

test.each(looks2048.groups[0].looks.slice(1))('every number of $name is at 4.5:1', ({ style }) => {
  function luminance(colour) {
    const [r, g, b] = [0, 2, 4]
      .map((from) => parseInt(colour.slice(-6).slice(from, from + 2), 16) / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }
  for (let rank = 1; rank <= 17; rank++) {
    const ratio = luminance(style[`--look-tile-${rank}`]) / luminance(style[`--look-ink-${rank}`]);
    expect(Math.max(ratio, 1 / ratio), String(2 ** rank)).toBeGreaterThanOrEqual(4.5);
  }
});
