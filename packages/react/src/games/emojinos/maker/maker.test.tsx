import { replay } from '@games/core';
import { rules } from '@games/emojinos';
import { act, fireEvent } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mergeStored } from '../../../storage/index.ts';
import { loaded, mount, TWO_STEPS, wait } from '../game.fixture.tsx';
import { PUZZLES } from './puzzles.ts';

await Promise.all([import('./maker.tsx'), import('./slices.ts'), import('../sandbox.tsx')]);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const KEY = 'app:emojinos:own-puzzles';
const stored = () => PUZZLES.parse(JSON.parse(localStorage.getItem(KEY))).puzzles;

/** Rain between the saplings solves it. */
const given = (more) => ({
  board: '🌱 . 🌱',
  puzzle: { rules: ['rain'], hand: '🌧️🌧️', make: '🌻🌻', par: 1, title: '<b>Twins</b>', ...more },
});

/** jsdom has no worker, so the solver runs on the page. */
async function finish() {
  await loaded();
  await act(() => vi.advanceTimersByTimeAsync(50));
}

async function open(props) {
  const game = mount({ storageKey: 'app', ...props });
  await loaded();
  await finish();
  /** Far quicker than a search by role. */
  const find = (name) =>
    [...game.root().querySelectorAll('button')].findLast(
      (button) => (button.getAttribute('aria-label') ?? button.textContent) === name,
    );
  return {
    ...game,
    find,
    async tap(...names) {
      for (const name of names) {
        fireEvent.click(find(name));
        await finish();
      }
    },
    verdict: () => game.root().querySelector('.gh-emo-verdict').textContent.trim(),
    async solve(x, y) {
      game.place('🌧️', x, y);
      game.settle();
      await finish();
    },
  };
}

const GRAPES = ['Make a puzzle', 'rain', 'Put rain in the hand', 'grapes'];
const MAKE = 'Add to the goal: make grapes';

test('a puzzle is made from the sandbox, proven, named, shared and tried', async () => {
  const linkTo = vi.fn(async () => 'https://example.test/#link');
  const game = await open({ config: TWO_STEPS, linkTo });
  await game.tap(...GRAPES, MAKE, 'Check');
  expect(game.verdict()).toMatch(/^Proven, with par 1\. But greedy play solves it/);

  await game.tap('Share it');
  game.type('Name your puzzle', ' Wine ');
  await game.tap('Send a link');
  expect(game.getByLabelText('Link').value).toBe('https://example.test/#link');
  // The wind's rule can never fire.
  const sent = { rules: expect.objectContaining({ length: 4 }), hand: '🌧️', make: '🍇', clear: '' };
  expect(linkTo.mock.calls).toEqual([
    [
      {
        mode: 'puzzle',
        level: 0,
        board: stored()[0].board,
        puzzle: { ...sent, par: 1, title: 'Wine' },
      },
    ],
  ]);

  await game.tap('Edit', 'Try it');
  await game.solve(2, 1);
  expect(stored()).toMatchObject([{ stars: 3, isReceived: false }]);
  expect(localStorage.getItem('app:emojinos:puzzles')).toBeNull();
  await game.tap('Edit');
  expect(game.verdict()).toMatch(/^Proven/);
});

test('an edit makes a proof stale, and each verdict says what it is', async () => {
  const game = await open({ config: TWO_STEPS });
  await game.tap(...GRAPES, MAKE, 'Check', MAKE, MAKE);
  expect([game.verdict(), game.find('Share it')]).toEqual([
    expect.stringMatching(/^It has changed/),
    undefined,
  ]);
  await game.tap('Check');
  expect(game.verdict()).toMatch(/has no solution/);
  await game.tap('Take back', 'Take back');
  expect(game.verdict()).toMatch(/^Proven/);
  await game.tap('empty, row 1, column 1', 'Check');
  expect(game.verdict()).toBe('The goal is met before any move.');
  expect(stored()).toHaveLength(1);
});

test('a worker reports progress, and is ended by a stop, an edit or the dialog’s closing', async () => {
  const workers = [];
  vi.stubGlobal(
    'Worker',
    class {
      postMessage = () => workers.push(this);
      terminate = vi.fn();
    },
  );
  const game = await open({ config: TWO_STEPS });
  const report = (data) => act(() => workers.at(-1).onmessage({ data }));
  await game.tap(...GRAPES, MAKE, 'Check');
  report({ type: 'progress', progress: { length: 1, share: 0.5 } });
  expect(game.root().querySelector('progress').value).toBe(0.5);
  await game.tap('Stop', 'Check', MAKE, 'Check');
  report({ type: 'verdict', verdict: { type: 'gave-up', limit: 2e6, length: 4 } });
  expect(game.verdict()).toMatch(/gave up at its limit of 2,000,000 steps/);
  await game.tap('Check', 'Close');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 1, 1]);
});

test('a received puzzle is listed with its stars, and its solution is sent with one press', async () => {
  const linkToReplay = vi.fn(async () => 'https://example.test/#watch');
  const game = await open({ config: given(), linkToReplay });
  expect(game.find('Modes: <b>Twins</b>').textContent).toBe('<b>Twins</b>');
  await game.solve(1, 0);
  expect(stored()).toMatchObject([{ isReceived: true, isProven: true, stars: 3 }]);
  await game.tap('Send my solution');
  expect(rules.status(replay(rules, linkToReplay.mock.calls[0][0]))).toBe('won');
});

test('a received puzzle points at no cell, and says how to place its first tile', async () => {
  const game = await open({ config: given() });
  game.aim(0, 0);
  await finish();
  expect(game.root().querySelector('.gh-emo-tip')).toBeNull();
  game.aim(1, 0);
  expect(game.caption()).toContain('Tap again to place it.');
});

test.each([
  [{ par: 2 }, 'It came with par 2, but the true par is 1.', 'Par 1'],
  [{ make: '🍇' }, 'This puzzle has no solution', 'Par 1'],
])('a link’s claim in %j is checked', async (more, note, par) => {
  const game = await open({ config: given(more) });
  expect(game.getByRole('alert').textContent).toContain(note);
  expect(game.root().querySelector('.gh-emo-tally').textContent.trim()).toBe(par);
});

test('editing a received puzzle makes a copy, and a deleted one can be brought back', async () => {
  const game = await open({ config: given() });
  await game.tap('Menu', 'Your puzzles', 'Edit <b>Twins</b>', 'Wider', 'Narrower', 'Taller');
  expect(stored().map(({ isReceived, par }) => [isReceived, par])).toEqual([
    [false, undefined],
    [true, 1],
  ]);
  await game.tap('Your puzzles', 'Delete <b>Twins</b>', 'Take back');
  expect(stored()).toHaveLength(2);
  await game.tap('Delete <b>Twins</b>', 'Delete <b>Twins</b>');
  expect(game.root().textContent).toContain('will be listed here');
});

test('another tab’s puzzles survive an edit, and an import merges lists', async () => {
  const game = await open({ config: TWO_STEPS });
  await game.tap(...GRAPES, MAKE, 'Check');
  const [mine] = stored();
  const other = { ...mine, hand: '🌧️🔥', title: 'Other', at: 1 };
  localStorage.setItem(KEY, JSON.stringify({ format: 1, puzzles: [mine, other] }));
  await game.tap(MAKE);
  expect(stored().map(({ make, title }) => make + title)).toEqual(['🍇🍇', '🍇Other']);

  const puzzles = [{ ...other, stars: 2, isReceived: true }, mine];
  for (let time = 0; time < 2; time++) {
    mergeStored('app', { 'emojinos:own-puzzles': { format: 1, puzzles } });
    expect(stored().map(({ stars }) => stars)).toEqual([0, 0, 2]);
  }
});

test('where the app has no address, a solution’s file is played, and a bad one names the cause', async () => {
  const game = await open({ config: TWO_STEPS });
  const moves = [[0, { tile: '🌧️', x: 1, y: 0 }]];
  const record = {
    format: 1,
    game: 'emojinos',
    version: 2,
    config: given(),
    seed: '',
    moves,
    ticks: 0,
  };
  async function choose(text) {
    const file = {
      name: 'a.json',
      size: text.length,
      arrayBuffer: async () => new TextEncoder().encode(text),
    };
    fireEvent.change(game.root().querySelector('[type=file]'), { target: { files: [file] } });
    await finish();
  }
  await game.tap('Menu', 'Your puzzles');
  await choose(JSON.stringify(record).slice(0, -9));
  expect(game.root().textContent).toContain(
    'a.json holds no puzzle. (It was cut short or changed.)',
  );
  await choose(JSON.stringify(record));
  expect(game.moves()).toBe(0);
  wait(10_000);
  expect([game.state(), stored()[0].stars]).toEqual(['game-over', 0]);
});

test('a list of format 1 opens whole', () => {
  // As it was first stored. Never change it.
  const text =
    '{"format":1,"puzzles":[{"title":"Twins","rules":"🌱 🌧️ -> 🌻 . +1","board":"🌱 . 🌱","hand":"🌧️","make":"🌻🌻","clear":"","at":2,"isReceived":true,"par":1,"isProven":true,"isGreedy":true,"stars":3},{"title":"","rules":"🌱 ->","board":". .","hand":"","make":"","clear":"🌱","at":1,"isReceived":false,"isProven":false,"isGreedy":false,"stars":0}]}';
  expect(PUZZLES.parse(JSON.parse(text)).puzzles).toEqual(JSON.parse(text).puzzles);
});

test('an app that fixes the mode offers no maker', async () => {
  const game = await open({ config: TWO_STEPS, controls: { modes: false } });
  expect(game.find('Make a puzzle')).toBeUndefined();
});
