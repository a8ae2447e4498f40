// Lights Out is an outside game, which gives nothing for its review but `evaluate`.
import { act, fireEvent, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { Board } from '../../../../examples/lights-out/src/board.tsx';
import { evaluate } from '../../../../examples/lights-out/src/bot.ts';
import { LightsOut } from '../../../../examples/lights-out/src/game.tsx';
import { machine } from '../../../../examples/lights-out/src/machine.ts';
import { rules } from '../../../../examples/lights-out/src/rules.ts';
import { defineGame } from '../kit/index.ts';
import { serveExpert } from '../kit/worker.ts';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';

/** One press of the middle solves it. The player first presses a corner, and takes that back. */
const WON = {
  format: 1,
  game: 'lights-out',
  version: 1,
  config: { board: '. . . . .\n. . O . .\n. O O O .\n. . O . .\n. . . . .' },
  seed: 'a',
  moves: [0, 0, 12].map((move) => [0, move]),
  ticks: 0,
};

/** Each try moves the fake clock on by a millisecond. */
const waitFor = (check) =>
  vi.waitFor(
    async () => {
      await act(() => Promise.resolve());
      check();
    },
    { interval: 1, timeout: 10_000 },
  );

const gameWith = (more) =>
  defineGame({ rules, machine, Board, name: 'Lights', hint: '', help: '', ...more });

async function finished(props, Game = LightsOut) {
  let actor;
  const game = mountGame(Game, { record: WON, onActor: (own) => (actor = own), ...props });
  await loaded();
  const dialog = () => game.getByRole('dialog', { name: 'Review' });
  const phase = () => game.root().querySelector('[data-review]')?.dataset.review;
  return {
    ...game,
    dialog,
    phase,
    record: () => actor.getSnapshot().context.record,
    reaches: (wanted) => waitFor(() => expect(phase()).toBe(wanted)),
    async review() {
      game.click('Review');
      await loaded();
    },
  };
}

test('a game that supplies `evaluate` gets a review, with each moment on its own board', async () => {
  const onDone = vi.fn();
  const game = await finished({ review: { onDone } });
  await game.review();
  await game.reaches('done');

  expect(game.dialog().textContent).toMatch(/66% Accuracy.*Move 1 It cost 2Played: 0 Better: 12/);
  expect(within(game.dialog()).getAllByRole('button', { pressed: true })).toHaveLength(5);
  expect(onDone.mock.calls).toEqual([
    [{ record: WON, accuracy: expect.closeTo(66.67), judge: 'bot' }],
  ]);
  expect(game.record()).toEqual(WON);
});

test('`Try again from here` plays on with help, and Undo brings the whole game back', async () => {
  const game = await finished();
  await game.review();
  await game.reaches('done');
  game.click('Try again from here');
  expect([game.phase(), game.state()]).toEqual([undefined, 'idle']);
  expect(game.record()).toEqual({ ...WON, moves: [], assisted: true });
  game.click('Undo');
  expect(game.record()).toEqual(WON);
});

test.each([
  ['is read-only', { readOnly: true }],
  ['has no undo', { controls: { undo: false } }],
  ['has no new game', { controls: { newGame: false } }],
])('a game that %s is tried again only by the app', async (_, props) => {
  const game = await finished({ ...props, review: { open: true } });
  await game.reaches('done');
  expect(game.queryByText('Try again from here')).toBeNull();

  const [onTryAgain, onClose] = [vi.fn(), vi.fn()];
  game.update({ record: WON, ...props, review: { open: true, onTryAgain, onClose } });
  fireEvent.click(game.getByText('Try again from here'));
  expect(onTryAgain.mock.calls).toEqual([[{ ...WON, moves: [], assisted: true }]]);
  expect([onClose.mock.calls.length, game.record()]).toEqual([1, WON]);
});

test.each([
  ['the review off', { controls: { review: false } }, {}],
  ['hints off', { controls: { hint: false, review: true } }, {}],
  ['live play', { live: true }, {}],
  ['a mode that has none', {}, { canReview: () => false }],
])('with %s there is no review, and none is fetched', async (_, props, definition) => {
  const review = vi.fn();
  const game = await finished(
    { ...props, review: { open: true } },
    gameWith({ review, ...definition }),
  );
  expect([game.queryByText('Review'), review.mock.calls]).toEqual([null, []]);
});

test('a judge that throws ends in a message, and can be tried again', async () => {
  const flaky = vi.fn(evaluate).mockImplementation(() => [{ move: 0, value: NaN }]);
  const game = await finished({}, gameWith({ review: async () => ({ evaluate: flaky }) }));
  await game.review();
  await game.reaches('failed');
  flaky.mockImplementation(evaluate);
  game.getByRole('button', { name: 'Try again' }).focus();
  game.click('Try again');
  await game.reaches('done');
  // That button has gone.
  expect(game.dialog().querySelector(':focus').textContent).toContain('Judged by the bot');
});

test('results show as they come, and `Cancel` ends the worker and keeps them', async () => {
  const worker = { postMessage: vi.fn(), terminate: vi.fn() };
  const onDone = vi.fn();
  const review = async () => ({ evaluate, startWorker: () => worker });
  const game = await finished({ review: { onDone } }, gameWith({ review }));
  await game.review();
  const moment = {
    index: 0,
    played: { move: 0, value: -2 },
    best: { move: 12, value: 0 },
    cost: 2,
  };
  act(() => worker.onmessage({ data: { costs: [2], accuracy: 0, moments: [moment] } }));
  expect(game.dialog().textContent).toMatch(/Reviewing… 33%.*Played: 0/);

  worker.terminate.mockClear();
  game.click('Cancel');
  expect(game.dialog().textContent).toMatch(/Stopped after 1 move.*Played: 0/);
  expect([worker.terminate.mock.calls.length, onDone.mock.calls]).toEqual([1, []]);
});

describe('an app’s expert', () => {
  /** It prefers the last cell, which the game's own bot never does here. */
  const EXPERT = {
    bot: () => 24,
    evaluate: () => [0, 12, 24].map((move) => ({ move, value: move })),
  };

  /** Runs `serveExpert` on the page, in place of a worker. */
  function expertOf(isFor = () => true) {
    const download = {};
    const startWorker = vi.fn(() => {
      const worker = {
        postMessage: (data, ports) => globalThis.onmessage({ data, ports }),
        terminate: () => (worker.onmessage = () => undefined),
      };
      vi.stubGlobal('onmessage', null);
      vi.stubGlobal('postMessage', (data) => worker.onmessage({ data }));
      serveExpert(
        rules,
        ({ onProgress }) =>
          new Promise((resolve, reject) => {
            download.progress = (share) => act(() => onProgress(share));
            download.arrive = () => act(async () => resolve(EXPERT));
            download.fail = () => act(async () => reject(new Error('Offline')));
          }),
      );
      return worker;
    });
    return { expert: { isFor, startWorker }, download };
  }

  test('is fetched when the review opens, with progress, and judges every move', async () => {
    const { expert, download } = expertOf();
    const onDone = vi.fn();
    const game = await finished({ expert, review: { onDone } });
    expect(expert.startWorker).not.toHaveBeenCalled();
    await game.review();
    download.progress(0.4);
    expect(game.dialog().textContent).toContain('Fetching the expert… 40%');
    await download.arrive();
    await game.reaches('done');
    expect(game.dialog().textContent).toMatch(/Judged by the expert.*Better: 24/);
    expect(onDone.mock.calls).toMatchObject([
      [{ judge: 'expert', accuracy: expect.closeTo(16.67) }],
    ]);
  });

  test('that fails, or is for other games, leaves the review to the bot', async () => {
    for (const isFor of [true, false]) {
      const { expert, download } = expertOf(() => isFor);
      const game = await finished({ expert });
      await game.review();
      await download.fail?.();
      await game.reaches('done');
      expect(game.dialog().textContent).toMatch(/Judged by the bot.*Better: 12/);
      expect(expert.startWorker.mock.calls.length > 0).toBe(isFor);
      game.unmount();
    }
  });

  test.each([false, true])(
    'that is slow follows the bot’s review. Is being read: %s',
    async (isRead) => {
      const { expert, download } = expertOf();
      const game = await finished({ expert });
      await game.review();
      wait(3000);
      await game.reaches('done');
      download.progress(0.1);
      expect(game.dialog().textContent).toMatch(
        /by the bot · Fetching the expert… 10%.*Better: 12/,
      );

      if (isRead) fireEvent.click(game.dialog().querySelector('circle'));
      await download.arrive();
      if (isRead) game.click('Ask the expert');
      await game.reaches('done');
      expect(game.dialog().textContent).toMatch(/Judged by the expert.*Better: 24/);
    },
  );

  test('gives the hints once it is here, and the game’s bot does until then', async () => {
    const { expert, download } = expertOf();
    const bot = {
      loadBot: async () => () => 12,
      showHint: (_, move) => ({ text: `Press ${move}.` }),
    };
    const Game = gameWith({ bot: async () => ({ default: bot }) });
    const game = await finished({ record: { ...WON, moves: [] }, expert }, Game);
    const tip = (text) =>
      waitFor(() => expect(game.root().querySelector('.gh-tip').textContent).toBe(text));

    game.click('Hint');
    await loaded();
    download.progress(0.5);
    await tip('Press 12. Fetching the expert… 50%');
    await download.arrive();
    game.click('Hint');
    await tip('Press 24.');
  });
});
