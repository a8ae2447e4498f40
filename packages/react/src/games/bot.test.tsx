import { act, fireEvent } from '@testing-library/react';
import { createRef } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { simulateBot } from '../runtime/simulate-bot.ts';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';
import { recordOf } from '../testing/record.fixture.ts';

const load = async (id, name) => ({
  name,
  Game: (await import(`./${id}/index.ts`))[name],
  rules: (await import(`../../../${id}/src/index.ts`)).rules,
  bot: (await import(`../../../${id}/src/bot/index.ts`)).bot,
});
const GAMES = [
  await load('2048', 'Game2048'),
  await load('dig', 'Dig'),
  await load('bubble-jam', 'BubbleJam'),
  await load('emojinos', 'Emojinos'),
];

let workers;

/** Workers that take `delay` milliseconds over each answer. */
function employ({ rules, bot }, delay) {
  class Stand {
    answer = simulateBot(rules, bot);
    timers = [];
    constructor(url) {
      if (!String(url).includes('bot.worker')) throw new Error('Only bots have a worker here.');
      workers.push(this);
    }
    postMessage(question) {
      const data = this.answer(structuredClone(question));
      this.timers.push(setTimeout(() => this.onmessage({ data }), delay));
    }
    terminate() {
      this.isEnded = true;
      this.timers.forEach(clearTimeout);
    }
  }
  vi.stubGlobal('Worker', Stand);
}

async function ask({ Game }, button) {
  const [ref, onEvent, onChange] = [createRef(), vi.fn(), vi.fn()];
  const game = mountGame(Game, { seed: 's', ref, onEvent, onChange });
  expect(workers).toEqual([]);
  game.click(button);
  await loaded();
  const tip = () => game.root().querySelector('.gh-tip')?.textContent;
  return {
    ...game,
    tip,
    onEvent,
    onChange,
    change: (props) => game.update({ seed: 's', ref, ...props }),
    play: (move) => act(() => ref.current.play(move)),
    record: () => ref.current.getRecord(),
  };
}

beforeEach(() => {
  workers = [];
});

describe.each(GAMES)('$name', (entry) => {
  const { rules, bot } = entry;
  const planned = recordOf(rules, bot, 4).moves;

  test('a hint shows the bot’s move, plays nothing, and marks the game', async () => {
    employ(entry, 50);
    const game = await ask(entry, 'Hint');
    expect([game.tip(), game.record().assisted]).toEqual(['Thinking…', undefined]);
    wait(50);
    expect(game.tip()).toMatch(/^The bot would/);
    expect(game.record()).toMatchObject({ moves: [], assisted: true });
    expect([game.onChange.mock.lastCall[0], game.onEvent.mock.lastCall[0]]).toEqual([
      { cause: 'assist', record: game.record() },
      { type: 'hint', move: expect.anything() },
    ]);
    game.play(planned[0][1]);
    expect(game.tip()).toBeUndefined();
  });

  test('a move ends the search, and the game stays unassisted', async () => {
    employ(entry, 50);
    const game = await ask(entry, 'Hint');
    game.play(planned[0][1]);
    wait(100);
    expect(workers.every(({ isEnded }) => isEnded)).toBe(true);
    expect([game.tip(), game.record().assisted]).toEqual([undefined, undefined]);
  });

  test.each([0, 700])('a bot that thinks for %i ms plays the same game', async (delay) => {
    employ(entry, delay);
    const game = await ask(entry, 'Watch');
    expect(game.onEvent).toHaveBeenCalledWith({ type: 'watch' });
    for (let press = 0; press < 3; press++) game.click('Faster');
    for (let round = 0; round < 100 && game.moves() < 4; round++) wait(100);
    expect(game.record().moves.slice(0, 4)).toEqual(planned);
    expect(game.record().assisted).toBe(true);

    game.click('Take over');
    const moves = game.moves();
    wait(2000);
    expect([game.moves(), game.tip()]).toEqual([moves, undefined]);
  });
});

const [g2048, dig] = GAMES;

test.each([
  ['a key', (game) => game.key({ key: 'b', code: 'KeyB' })],
  ['a touch', (game) => fireEvent.pointerDown(game.getByRole('grid'))],
  ['an undo', (game) => game.click('Undo')],
  ['a new game', (game) => game.click('New game')],
])('%s takes over from the bot', async (_, interrupt) => {
  employ(g2048, 0);
  const game = await ask(g2048, 'Watch');
  wait(1000);
  interrupt(game);
  const moves = game.moves();
  wait(2000);
  expect([game.moves(), game.tip()]).toEqual([moves, undefined]);
});

test('the bot finishes a race, and its time is listed apart', async () => {
  employ(dig, 0);
  const game = await ask(dig, 'Watch');
  wait(15_000);
  expect([game.state(), game.tip(), game.figure('Best')]).toEqual(['game-over', undefined, '–']);
  game.click('Top ten');
  await loaded();
  expect(game.getByRole('heading', { name: /a bot/ }).nextElementSibling.children).toHaveLength(1);
});

test('with no worker, H asks the bot on the page', async () => {
  const game = mountGame(g2048.Game, { seed: 's' });
  game.key({ key: 'h', code: 'KeyH' });
  await loaded();
  await loaded();
  await act(() => vi.advanceTimersByTimeAsync(10));
  expect(game.said()).toContain(`slide ${recordOf(g2048.rules, g2048.bot, 1).moves[0][1]}`);
});

test.each(GAMES)('? opens the keys and rules of $name', async ({ Game }) => {
  const game = mountGame(Game, {});
  game.key({ key: '?', code: 'Slash', shiftKey: true });
  await loaded();
  expect(game.getByRole('dialog', { name: 'How to play' }).textContent).toContain('HintH');
});

test.each(['Hint', 'Watch'])('an old %s is not asked for again after readOnly', async (button) => {
  employ(g2048, 0);
  const game = await ask(g2048, button);
  wait(500);
  game.click('New game');
  for (const readOnly of [true, false]) game.change({ readOnly });
  wait(2000);
  expect([game.moves(), game.tip(), game.record().assisted]).toEqual([0, undefined, undefined]);
});

test('the bot does not start again when its mode is opened again', async () => {
  employ(GAMES[2], 0);
  const game = await ask(GAMES[2], 'Watch');
  wait(500);
  game.click('Take over');
  const moves = game.moves();
  for (const mode of [/^Timed/, /^Endless/]) {
    game.click('Modes');
    await loaded();
    game.click(mode);
  }
  wait(2000);
  expect([game.moves(), game.state(), game.tip()]).toEqual([moves, 'paused', undefined]);
});
