import { act } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useGame } from '../index.ts';
import { plugIn } from '../testing/gamepad.fixture.ts';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';

const [game2048, dig, jam, emojinos] = GAMES;

/** The words by which a button or a text names each feature. */
const WORDS = {
  undo: /\bundo|\bredo|take back|move back/i,
  hint: /\bhint/i,
  watch: /\bwatch/i,
  newGame: /new game(?!\.)|new shaft|(play|try|race) again|retry|race (ghost|your)/i,
  modes: /board size|difficulty|modes|next level|sandbox/i,
};
const ALL_OFF = Object.fromEntries(Object.keys(WORDS).map((name) => [name, false]));

/** All that can be seen or heard. */
const wordsIn = (game) =>
  [...game.root().querySelectorAll('*')]
    .flatMap((each) => [each.ariaLabel, each.childElementCount ? '' : each.textContent])
    .join('\n');
const endButtonsOf = (game) =>
  [...game.root().querySelectorAll('.gh-end-actions > *')].map((each) => each.textContent);

async function win(game, { id }) {
  const { rules } = await import(`../../../${id}/src/index.ts`);
  const { bot } = await import(`../../../${id}/src/bot/index.ts`);
  for (let turn = 0; turn < 40 && game.state() !== 'game-over'; turn++) {
    const move = rules.status(game.position()) === 'playing' ? bot(game.position()) : undefined;
    if (move !== undefined) act(() => game.send({ type: 'move', move }));
    wait(1000);
  }
  await loaded();
  wait(2000);
  expect(game.root().querySelector('.gh-end')).not.toBeNull();
}

/** Goes through play, the menu, Help, a new game of the app's and the end. Returns the features named. */
async function featuresNamed(entry, controls) {
  const ref = createRef();
  const game = open(entry, { controls, ref });
  const seen = [];
  async function look() {
    await loaded();
    seen.push(wordsIn(game));
  }
  game.move();
  game.settle();
  await look();
  game.click('Menu');
  await look();
  game.click('Help');
  await look();
  game.click('Close');
  act(() => ref.current.restart({ config: entry.brief }));
  await look();
  await win(game, entry);
  await look();
  return Object.keys(WORDS).filter((name) => WORDS[name].test(seen.join()));
}

describe.each(GAMES)('$id', (entry) => {
  test.each([undefined, ...Object.keys(WORDS)])('with %s off, all else is named', async (off) => {
    plugIn();
    const named = await featuresNamed(entry, off && { [off]: false });
    // A clocked game's Undo only brings back the game before a new one.
    const hasNoUndo = off === 'newGame' && [dig, jam].includes(entry);
    const gone = hasNoUndo ? [off, 'undo'] : [off];
    expect(named).toEqual(Object.keys(WORDS).filter((name) => !gone.includes(name)));
  });

  test('their keys and gamepad buttons do nothing, and are left to the page', async () => {
    const pad = plugIn();
    const ref = createRef();
    const game = open(entry, { controls: ALL_OFF, ref });
    await loaded();
    game.move();
    game.settle();
    act(() => ref.current.restart({ seed: 'b' }));
    const keys = [{ key: 'u' }, { key: 'U', shiftKey: true }, { key: 'z', ctrlKey: true }];
    for (const key of [...keys, { key: 'y', ctrlKey: true }, { key: 'h' }]) {
      expect(game.key(key)).toBe(true);
    }
    pad.tap('b', 'y');
    await loaded();
    expect([game.record().seed, game.root().querySelector('.gh-tip, dialog')]).toEqual(['b', null]);
    act(() => ref.current.undo());
    expect(game.record().seed).toBe('a');
  });

  test('the player cannot undo the app’s new game', () => {
    const ref = createRef();
    const game = open(entry, { controls: { newGame: false }, ref });
    game.move();
    act(() => ref.current.restart({ seed: 'b' }));
    game.key({ key: 'u' });
    expect([game.record().seed, game.queryByText(/Undo/)]).toEqual(['b', null]);
  });

  test('the bot stops when the app switches it off', async () => {
    const game = open(entry);
    game.click('Watch');
    await loaded();
    expect(game.queryByText('Take over')).not.toBeNull();
    game.update({ seed: 'a', controls: { watch: false } });
    expect(game.queryByText('Take over')).toBeNull();
  });

  test.each([
    [{ newgame: false }, 'controls has no field "newgame". It takes: undo, hint, watch, newGame'],
    [{ undo: 'false' }, 'controls.undo must be of type boolean'],
    [false, 'controls must be an object'],
  ])('%j is refused, by the bare board too', async (controls, message) => {
    const headless = await import(`../../../${entry.id}/src/index.ts`);
    const exported = Object.entries(await import(`./${entry.id}/index.ts`));
    const [, Board] = exported.find(([name]) => name.includes('Board'));
    const Bare = (props) => <Board {...props} game={useGame(headless)} />;
    for (const Game of [entry.Game, Bare]) {
      expect(mountGame(Game, { controls }).getByRole('alert').textContent).toContain(message);
    }
  });
});

test.each([
  [game2048, '5x5'],
  [dig, 'hard'],
  [jam, 'timed'],
  [emojinos, 'sandbox'],
])('with no switch, case %# does not open the mode of an earlier visit', (entry, mode) => {
  const visit = (props) => {
    const game = open(entry, { seed: undefined, storageKey: 'k', ...props });
    game.unmount();
    return game.record().config;
  };
  const first = visit();
  expect(visit({ mode })).not.toEqual(first);
  expect(visit({ controls: { modes: false } })).toEqual(first);
});

test.each([
  [{ mode: 'puzzle' }, { modes: false }, ['Play again', 'Next level']],
  [{ mode: 'puzzle', level: 1 }, { modes: false }, ['Play again']],
  [{ mode: 'puzzle' }, { newGame: false }, []],
])('a level opened by %j with %j ends with %j', async (props, controls, buttons) => {
  const game = open(emojinos, { seed: undefined, controls, ...props });
  await win(game, emojinos);
  expect(endButtonsOf(game)).toEqual(buttons);
});

test.each([
  [{}, true],
  [{ hint: false }, false],
])('with %j, the first puzzle points at its answer: %s', async (controls, isPointed) => {
  const game = open(emojinos, { config: { level: 1 }, controls });
  await loaded();
  expect(game.root().querySelector('.gh-emo-tip') !== null).toBe(isPointed);
});

test('the question before help names no help that is off', () => {
  const game = open(game2048, { controls: { hint: false, watch: false } });
  game.move();
  act(() => game.button('Undo').click());
  expect(game.getByRole('dialog').textContent).toMatch(/A game with help .*Use Undo/);
});

test('a rejected record does not lead to a game that the player may not start', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const game = open(game2048, { record: {}, controls: { newGame: false } });
  expect([game.state(), game.queryByRole('button')]).toEqual(['error', null]);
});

test('a save that cannot be read does not lead to one either', async () => {
  const storage = { getItem: () => 'Bad Gateway', setItem: vi.fn() };
  const game = open(game2048, { seed: undefined, storage, controls: { newGame: false } });
  await loaded();
  await loaded();
  const buttons = [...game.getByRole('alert').querySelectorAll('button')];
  expect(buttons.map((button) => button.textContent)).toEqual(['Try again']);
});
