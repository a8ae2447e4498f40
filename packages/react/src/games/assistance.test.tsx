import { act, fireEvent } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { mergeStored } from '../storage/merge.ts';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded, wait } from '../testing/mount.fixture.tsx';

const [g2048, dig, jam, emojinos] = GAMES;
const STORED = { storageKey: 'test' };

/** Unlike `game.click`, it leaves the question open. */
const press = (game, name) => fireEvent.click(game.button(name));
const question = (game) => game.queryByRole('dialog', { name: 'Play with help?' });
const isMarked = (game) => game.queryByText('Assisted') !== null;
const endOf = (game) => game.root().querySelector('.gh-end');
const buttonsOf = (game) => endOf(game).querySelector('.gh-end-actions').textContent;
const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

/** With no worker here, the bot is fetched after the code that asks it. */
async function ask(game, name) {
  game.click(name);
  await loaded();
  await loaded();
  await pass(10);
}

async function watchToEnd(game) {
  await ask(game, 'Watch');
  for (let count = 0; count < 4; count++) game.click('Faster');
  while (game.state() !== 'game-over') await pass(250);
  await loaded();
  await pass(1000);
}

async function digToEnd(game) {
  game.key({ key: ' ', code: 'Space' });
  while (game.state() !== 'game-over') wait(500);
  fireEvent.keyUp(document.activeElement, { code: 'Space' });
  await pass(1000);
}

function reload(entry, game, props) {
  game.unmount();
  return open(entry, { ...STORED, ...props });
}

describe('before the first help', () => {
  test.each([
    ...GAMES.flatMap((entry) => ['Hint', 'Watch'].map((name) => [entry.id, name, entry])),
    ...[g2048, emojinos].map((entry) => [entry.id, 'Undo', entry]),
  ])('%s asks about %s, and Cancel leaves the game as it was', async (_, name, entry) => {
    const game = open(entry);
    game.move();
    game.settle();
    if (name === 'Hint') fireEvent.keyDown(document.activeElement, { key: 'h', code: 'KeyH' });
    else press(game, name);
    expect(question(game).textContent).toContain('stop a game counting');
    press(game, 'Cancel');
    await loaded();
    expect([question(game), game.moves(), game.record().assisted]).toEqual([null, 1, undefined]);
    // Only the menu's pause outlasts the question.
    expect(game.state() === 'paused').toBe(name === 'Watch' && ![g2048, emojinos].includes(entry));
  });

  test('the keys ask too', () => {
    const game = open(g2048);
    game.move();
    for (const key of 'uh') {
      fireEvent.keyDown(game.root(), { key, code: `Key${key.toUpperCase()}` });
      press(game, 'Cancel');
    }
    expect(game.moves()).toBe(1);
  });

  test('one yes holds for every game, and the game is marked from then on', () => {
    const first = open(g2048, STORED);
    first.move();
    press(first, 'Undo');
    expect(isMarked(first)).toBe(false);
    press(first, 'Use Undo');
    expect([first.moves(), isMarked(first)]).toEqual([0, true]);
    press(first, 'New game');
    expect(isMarked(first)).toBe(false);

    const game = reload(emojinos, first);
    game.move();
    press(game, 'Undo');
    expect([question(game), game.moves(), isMarked(game)]).toEqual([null, 0, true]);
  });

  test('nothing is asked where nothing is lost', () => {
    const game = open(g2048);
    game.move();
    for (const name of ['New game', 'Undo']) press(game, name);
    expect([question(game), game.moves()]).toEqual([null, 1]);

    const sandbox = open(emojinos, { config: { mode: 'sandbox' } });
    sandbox.move();
    expect(sandbox.moves()).toBe(1);
    press(sandbox, 'Undo');
    expect([question(sandbox), sandbox.moves(), isMarked(sandbox)]).toEqual([null, 0, false]);
  });
});

test.each([dig, jam])('in $id a hint waits for the end of a pause', async (entry) => {
  const game = open(entry);
  game.move();
  game.click('Pause');
  await ask(game, 'Hint');
  const tip = () => game.root().querySelector('.gh-tip').textContent;
  expect([game.state(), tip(), isMarked(game)]).toEqual([
    'paused',
    'Resume to see the hint.',
    false,
  ]);
  game.click('Resume');
  await pass(10);
  expect([tip(), isMarked(game)]).toEqual([expect.stringMatching(/^The bot/), true]);
});

test('Undo and Redo of the last move keep a result, also across a reload', async () => {
  const props = { config: { size: 3 } };
  let game = open(g2048, { ...STORED, ...props });
  for (let turn = 0; game.state() !== 'game-over'; turn++) {
    act(() => game.send({ type: 'move', move: ['left', 'down', 'right', 'up'][turn % 4] }));
    game.settle();
  }
  const record = game.record();
  game.click('Undo');
  game = reload(g2048, game, props);
  game.click('Redo');
  game.settle();
  expect(game.record()).toEqual(record);
  expect(endOf(game).textContent).toContain('Your best yet');

  act(() => game.send({ type: 'assist' }));
  expect(endOf(game).textContent).not.toContain('Your best yet');
});

describe('the bot’s own game earns nothing', () => {
  const expectNoReward = (game) => {
    expect(endOf(game).querySelector('h2').textContent).toBe('Finished with the bot');
    expect(endOf(game).querySelector('.gh-confetti, .gh-medal, [data-won]')).toBeNull();
    expect(buttonsOf(game)).not.toContain('Next level');
  };

  test('in Dig, where the next try is the player’s own', async () => {
    const game = open(dig, { config: dig.brief });
    await watchToEnd(game);
    expectNoReward(game);
    game.click('Race ghost');
    await digToEnd(game);
    await loaded();
    expect([endOf(game).querySelector('h2').textContent, isMarked(game)]).toEqual([
      'Finished',
      true,
    ]);
  });

  test.each([
    [emojinos, 'puzzles', { mode: 'puzzle', level: 1 }],
    [jam, 'adventure', { mode: 'adventure', level: 1 }],
  ])('in level 1 of %#, nor after a reload', async (entry, kind, config) => {
    const first = open(entry, { ...STORED, config });
    await watchToEnd(first);
    expectNoReward(first);
    const game = reload(entry, first, { config });
    await loaded();
    expectNoReward(game);
    expect(localStorage.getItem(`test:${entry.id}:${kind}`)).toBeNull();
  });
});

describe('the bot’s help stays', () => {
  test('with a puzzle, whatever its seed, but not with the next one', async () => {
    const config = { mode: 'puzzle', level: 1 };
    const first = open(emojinos, { ...STORED, config });
    await ask(first, 'Hint');
    first.tap({ key: 'Enter', code: 'Enter' });
    const [[, move]] = first.record().moves;
    first.click('New game');
    expect(isMarked(first)).toBe(true);

    const game = reload(emojinos, first, { config, seed: 'other' });
    act(() => game.send({ type: 'move', move }));
    wait(60_000);
    await loaded();
    expect(game.getByRole('img', { name: '2 of 3 stars' })).toBeDefined();
    game.click('Next level');
    expect([game.record().config.level, isMarked(game)]).toEqual([2, false]);
  });

  test('with a shaft, where the assisted run is the ghost and sets no best', async () => {
    const game = open(dig);
    await ask(game, 'Hint');
    await digToEnd(game);
    game.click('Race ghost');
    expect(game.getByRole('img', { name: /with a ghost/ })).toBeDefined();
    await digToEnd(game);
    expect([game.figure('Best'), endOf(game).textContent]).toEqual([
      '–',
      expect.not.stringMatching(/medal|Gold|Silver|Bronze/),
    ]);
    game.click('New shaft');
    expect(isMarked(game)).toBe(false);
  });

  test('through an export and an import', async () => {
    const first = open(dig, STORED);
    await ask(first, 'Hint');
    const values = { 'shared:assistance': JSON.parse(localStorage['test:shared:assistance']) };
    const second = reload(dig, first, { storageKey: 'other', seed: 'b' });
    await ask(second, 'Hint');
    mergeStored('other', values);
    expect(isMarked(reload(dig, second, { storageKey: 'other' }))).toBe(true);
  });

  test('unlike an undo, which shows no more than a retry does', () => {
    const game = open(g2048);
    game.move();
    game.click('Undo');
    act(() => game.send({ type: 'restart', seed: 'a' }));
    expect(isMarked(game)).toBe(false);
  });
});

test.each([
  [g2048, { limit: 20 }],
  [jam, { mode: 'timed', sprint: 3 }],
  [emojinos, { board: '🌱 .', puzzle: { rules: ['rain'], hand: '🌧️', make: '🌻', par: 1 } }],
])('the config of daily challenge %# has the question and the mark', (entry, config) => {
  const game = open(entry, { config });
  press(game, 'Hint');
  expect(question(game)).not.toBeNull();
  act(() => game.send({ type: 'assist' }));
  expect(isMarked(game)).toBe(true);
});
