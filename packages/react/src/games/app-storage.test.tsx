import * as game2048 from '@games/2048';
import { act, fireEvent, render, renderHook } from '@testing-library/react';
import { createRef } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { useGame } from '../index.ts';
import { unpackPages } from '../storage/save.ts';
import { createBackend, pass } from '../testing/backend.fixture.ts';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { circling, mount, PAIR } from './2048/game.fixture.tsx';
import { Board2048 } from './2048/index.ts';

const codesOf = (onError) => onError.mock.calls.map(([{ code }]) => code);
const savedMoves = (backend) => unpackPages(backend.value('save:2048').game.record.moves).length;

let names = 0;
/** A game that is gone may still be writing, so each test has a key of its own. */
let storageKey = 'shop';
afterEach(() => {
  storageKey = `shop${++names}`;
});

async function start(backend, props) {
  const [ref, onError] = [createRef(), vi.fn()];
  const all = { storage: backend.storage, storageKey, ref, onError, ...props };
  const game = mount(all);
  await pass();
  return {
    ...game,
    onError,
    record: () => ref.current.getRecord(),
    change: (more) => game.update({ ...all, ...more }),
    async move(count = 1) {
      const goal = game.moves() + count;
      for (const direction of circling(4 * count)) {
        if (game.moves() === goal) break;
        game.press(direction);
        await pass(300);
      }
    },
  };
}

describe.each(GAMES)('$id', (entry) => {
  test('waits for the read, and then resumes from the app’s storage alone', async () => {
    const backend = createBackend();
    const props = { storage: backend.storage };
    const first = open(entry, props);
    await pass();
    first.move();
    await pass(300);
    const record = first.record();
    first.unmount();
    await pass();
    expect([...backend.items.keys(), record.moves.length]).toEqual([`games:${entry.id}`, 1]);

    backend.read.delay = 2000;
    vi.clearAllMocks();
    const [ref, onEvent, onActor] = [createRef(), vi.fn(), vi.fn()];
    const game = open(entry, { ...props, ref, onEvent, onActor });
    await pass(1000);
    game.move();
    expect(ref.current.play(record.moves[0][1])).toBe(false);
    expect([game.state(), game.moves(), game.getByText('Loading…').tagName]).toEqual([
      'loading',
      0,
      'P',
    ]);
    for (const idle of [backend.storage.setItem, onEvent, onActor]) {
      expect(idle).not.toHaveBeenCalled();
    }

    await pass(1000);
    expect(ref.current.getRecord()).toEqual(record);
    expect(backend.storage.getItem).toHaveBeenCalledOnce();
    expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);
    expect(game.root().contains(document.activeElement)).toBe(true);
  });
});

test('a failed read overwrites nothing, and the player tries again', async () => {
  const backend = createBackend();
  const first = await start(backend);
  await first.move(3);
  first.unmount();
  await pass();

  backend.read.isDown = true;
  backend.storage.setItem.mockClear();
  const game = await start(backend);
  game.press('left');
  await pass(2000);
  expect([game.state(), game.getByRole('alert').textContent, codesOf(game.onError)]).toEqual([
    'error',
    expect.stringContaining('Your game did not load'),
    ['storage-read'],
  ]);
  expect(game.onError.mock.lastCall[0].cause.message).toBe('The server is down.');
  expect(backend.storage.setItem).not.toHaveBeenCalled();

  backend.read.isDown = false;
  game.click('Try again');
  await pass();
  expect([game.state(), game.moves()]).toEqual(['idle', 3]);
});

test('a read that never answers fails after 30 seconds', async () => {
  const backend = createBackend();
  backend.read.delay = 100_000;
  const game = await start(backend);
  await act(() => vi.advanceTimersByTimeAsync(30_000));
  expect([game.state(), codesOf(game.onError)]).toEqual(['error', ['storage-read']]);
});

test.each([
  ['a newer item', { getItem: () => '{"format":2}' }, /newer release/],
  ['an object for text', { getItem: () => ({}) }, /getItem returns must be text/],
  ['no getItem', {}, /storage.getItem must be a function/],
])('%s is named, and nothing is written', async (_, storage, message) => {
  const setItem = vi.fn();
  const game = await start({ storage: { ...storage, setItem } });
  const alert = game.getByRole('alert');
  expect(alert.textContent).toMatch(message);
  expect([alert.querySelectorAll('button').length, setItem.mock.calls]).toEqual([1, []]);
});

test('a damaged item is replaced only if the player says so, and is kept inside the next', async () => {
  const backend = createBackend(new Map([[`${storageKey}:2048`, 'Bad Gateway']]));
  const game = await start(backend);
  expect(backend.storage.setItem).not.toHaveBeenCalled();
  game.click('New game');
  await pass();
  await game.move();
  game.unmount();
  const again = await start(backend);
  await again.move();
  const { values } = JSON.parse(backend.items.get(`${storageKey}:2048`));
  expect([again.moves(), Object.values(values)]).toEqual([
    2,
    expect.arrayContaining(['Bad Gateway']),
  ]);
});

test('an answer that only seemed damaged does not cost the item', async () => {
  const backend = createBackend();
  const first = await start(backend, { seed: 'kept' });
  await first.move(3);
  first.unmount();
  await pass();
  backend.storage.getItem.mockResolvedValueOnce('<h1>Please sign in</h1>');
  const game = await start(backend);
  game.click('New game');
  await pass();
  await game.move();
  game.unmount();
  expect((await start(backend, { seed: 'kept' })).moves()).toBe(3);
});

test('a slow backend gets one write at a time, and the latest last', async () => {
  const backend = createBackend();
  const game = await start(backend);
  backend.storage.setItem.mockClear();
  backend.write.delay = 4000;
  await game.move();
  backend.write.delay = 10;
  await game.move(2);
  expect(backend.storage.setItem).toHaveBeenCalledOnce();
  await pass(4000);
  expect([savedMoves(backend), backend.storage.setItem.mock.calls.length]).toEqual([3, 2]);
});

test('a write that lands after it was given up is put right', async () => {
  const backend = createBackend();
  const game = await start(backend);
  backend.write.delay = 40_000;
  await game.move();
  backend.write.delay = 0;
  await game.move(2);
  await act(() => vi.advanceTimersByTimeAsync(35_000));
  expect([savedMoves(backend), codesOf(game.onError)]).toEqual([3, ['storage-write']]);
  await act(() => vi.advanceTimersByTimeAsync(10_000));
  expect(savedMoves(backend)).toBe(3);
});

test('a failed write is told and tried again, and the player hears of it until it works', async () => {
  const backend = createBackend();
  const game = await start(backend);
  backend.write.isDown = true;
  await game.move();
  expect([codesOf(game.onError), game.queryByRole('alert')]).toEqual([['storage-write'], null]);
  await pass(3000);
  expect(game.getByRole('alert').textContent).toContain('not being saved');
  await game.move();
  backend.write.isDown = false;
  await pass(4000);
  expect([savedMoves(backend), game.queryByRole('alert')]).toEqual([2, null]);
  expect(game.onError).toHaveBeenCalledTimes(3);
});

test('a game that is unmounted finishes its writes, before the next one reads', async () => {
  const backend = createBackend();
  const game = await start(backend);
  backend.write.delay = 2000;
  await game.move(2);
  const { moves } = game.record();
  game.unmount();
  const next = await start(backend);
  expect(next.state()).toBe('loading');
  await pass(4000);
  expect(next.record().moves).toEqual(moves);
  next.unmount();
  await pass(2000);
  expect(vi.getTimerCount()).toBe(0);
});

test('a game that is unmounted gives up on a backend that stays down', async () => {
  const backend = createBackend();
  backend.write.isDown = true;
  const game = await start(backend);
  game.unmount();
  await act(() => vi.advanceTimersByTimeAsync(300_000));
  expect([game.onError.mock.calls.length, vi.getTimerCount()]).toEqual([10, 0]);
});

test('a page that is left sends its latest save without waiting its turn', async () => {
  const backend = createBackend();
  const game = await start(backend);
  backend.write.delay = 5000;
  await game.move(2);
  backend.write.delay = 0;
  fireEvent(window, new Event('pagehide'));
  await pass();
  expect(savedMoves(backend)).toBe(2);
});

test('an inline object keeps its game, and is seldom read', async () => {
  const backend = createBackend();
  const game = await start(backend);
  for (let turn = 1; turn <= 6; turn++) {
    game.change({ storage: { ...backend.storage } });
    await game.move();
    expect([game.state(), game.moves()]).toEqual(['idle', turn]);
  }
  expect([savedMoves(backend), backend.storage.getItem.mock.calls.length]).toEqual([6, 2]);
});

test('so does one that always gives what the page was rendered with', async () => {
  const inline = () => ({ getItem: () => null, setItem: () => undefined });
  const game = await start({ storage: inline() });
  await game.move(2);
  game.change({ storage: inline() });
  fireEvent.focus(window);
  await pass();
  expect(game.moves()).toBe(2);
});

test.each([0, 3])('another player’s storage opens their game of %i moves', async (count) => {
  const [ada, bob] = [createBackend(), createBackend()];
  if (count > 0) {
    const earlier = await start(bob);
    await earlier.move(count);
    earlier.unmount();
  }
  const game = await start(ada);
  await game.move(2);
  game.change({ storage: bob.storage });
  await pass();
  await pass();
  expect(game.moves()).toBe(count);
  await game.move();
  expect([savedMoves(ada), savedMoves(bob)]).toEqual([2, count + 1]);
});

test('two players on one page share nothing, though they have one key', async () => {
  const [ada, bob] = [createBackend(), createBackend()];
  const [one, two] = [await start(ada), await start(bob)];
  await one.move(2);
  await two.move();
  expect([savedMoves(ada), savedMoves(bob)]).toEqual([2, 1]);
});

test('a tab that the player comes back to shows what was played elsewhere', async () => {
  const backend = createBackend();
  const laptop = await start(backend);
  await laptop.move();
  const phone = await start(backend);
  await phone.move(2);
  phone.unmount();
  fireEvent.focus(window);
  await pass();
  await pass();
  expect(laptop.moves()).toBe(3);
});

test('a game that is given its records back opens again at the latest of them', async () => {
  const backend = createBackend();
  const phone = await start(backend);
  await phone.move();
  const laptop = await start(backend, { record: phone.record() });
  await laptop.move(3);
  laptop.change({ record: laptop.record() });
  await phone.move();
  phone.unmount();
  fireEvent.focus(window);
  await pass();
  await pass();
  expect(laptop.moves()).toBe(4);
});

test('a tab that has been idle lowers no score, and removes no save', async () => {
  const backend = createBackend();
  const [laptop, phone] = [
    await start(backend, { seed: 'a' }),
    await start(backend, { seed: 'b' }),
  ];
  await phone.move(12);
  const best = backend.value('scores:2048-4x4').entries[0];
  await pass(5000);
  await laptop.move(6);
  expect(backend.value('scores:2048-4x4').entries).toEqual([best, expect.anything()]);
  expect(backend.value('save:2048:seed:b').game.record.seed).toBe('b');
});

test('the tutorial, the waiting games and the choice of mode are kept too', async () => {
  const backend = createBackend();
  const game = await start(backend, { tutorial: true });
  game.click('Skip tutorial');
  await game.move(2);
  for (const name of [/^Board size/, /^5×/]) {
    game.click(name);
    await pass();
  }
  game.unmount();
  const again = await start(backend, { tutorial: true, mode: '4x4' });
  expect([again.moves(), again.queryByRole('group', { name: 'Tutorial' })]).toEqual([2, null]);

  const props = { storage: backend.storage, seed: undefined };
  const jam = open(GAMES[2], { ...props, mode: 'timed' });
  await pass();
  jam.unmount();
  const later = open(GAMES[2], props);
  await pass();
  expect([later.record().config.mode, localStorage.length]).toEqual(['timed', 0]);
});

test('sessionStorage is such a storage', async () => {
  const game = await start({ storage: sessionStorage });
  await game.move();
  game.unmount();
  expect((await start({ storage: sessionStorage })).moves()).toBe(1);
  expect(Object.keys(sessionStorage)).toEqual([`${storageKey}:2048`]);
});

test('useGame says that it waits, and a bare board shows it', async () => {
  const backend = createBackend();
  backend.read.isDown = true;
  const options = { storage: backend.storage, config: { board: PAIR } };
  const { result } = renderHook(() => useGame(game2048, options));
  expect([result.current.waiting, result.current.play('left')]).toEqual([{}, false]);
  await pass();
  expect(result.current.waiting.error.code).toBe('storage-read');

  backend.read.isDown = false;
  fireEvent.click(render(<Board2048 game={result.current} />).getByText('Try again'));
  await pass();
  expect([result.current.waiting, result.current.getRecord().moves]).toEqual([undefined, []]);
  act(() => void result.current.play('left'));
  await pass(500);
  expect(backend.items.get('games:2048')).toContain('left');
});
