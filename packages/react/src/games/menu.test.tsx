import { fireEvent } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { DialogButton } from '../kit/index.ts';
import { plugIn } from '../testing/gamepad.fixture.ts';
import { GAMES, keyOf, open } from '../testing/games.fixture.tsx';
import { loaded } from '../testing/mount.fixture.tsx';

const dialogsOf = (game) =>
  [...game.root().querySelectorAll('dialog .gh-sheet-head h2')].map((title) => title.textContent);
const itemsOf = (game) =>
  [...game.root().querySelectorAll('.gh-menu > button, .gh-menu > .gh-host > button')].map(
    (item) => item.textContent,
  );

describe.each(GAMES)('$id', (entry) => {
  test('shows no control that cannot be used, on the page or in the menu', async () => {
    const game = open(entry);
    const disabled = () => game.root().querySelectorAll(':disabled, [aria-disabled=true]').length;
    expect(game.queryByRole('button', { name: 'Undo' })).toBeNull();
    game.move();
    await loaded();
    expect(disabled()).toBe(0);
    game.settle();
    game.key({ key: 'M', code: 'KeyM' });
    expect(itemsOf(game)).toEqual(expect.arrayContaining(['New game', 'Hint', 'Watch', 'Help']));
    expect([disabled(), itemsOf(game).includes('Redo')]).toEqual([0, false]);
  });

  test('the menu closes after a press, and with a dialog that it opened', async () => {
    const share = vi.fn();
    const game = open(entry, { inMenu: <button onClick={share}>Share</button> });
    game.click('Share');
    expect([share.mock.calls.length, dialogsOf(game)]).toEqual([1, []]);
    game.click('Top ten');
    await loaded();
    expect(dialogsOf(game)).toEqual(['Menu', expect.stringMatching(/^Top ten/)]);
    game.click('Close');
    expect(dialogsOf(game)).toEqual([]);
    expect(document.activeElement.closest('.gh-surface')).not.toBeNull();
  });

  test('a move straight after Escape plays, before the browser says that the menu has closed', () => {
    const game = open(entry);
    game.click('Menu');
    fireEvent(game.getByRole('dialog'), new Event('cancel'));
    game.move();
    expect([dialogsOf(game), game.moves(), game.state() === 'paused']).toEqual([[], 1, false]);
  });

  test('a gamepad opens the menu, and starts a new game from it', async () => {
    const pad = plugIn();
    const game = open(entry);
    await loaded();
    game.move();
    game.settle();
    pad.tap('view', 'down', 'down');
    expect(document.activeElement.textContent).toBe('New game');
    pad.tap('a');
    expect([game.moves(), dialogsOf(game)]).toEqual([0, []]);
  });
});

test('the menu closes with the app’s dialog in it, but not with its file picker', () => {
  const inMenu = (
    <dialog open>
      <input type="file" />
    </dialog>
  );
  const game = open(GAMES[0], { inMenu });
  for (const type of ['cancel', 'close']) {
    game.click('Menu');
    fireEvent(game.root().querySelector('input'), new Event('cancel', { bubbles: true }));
    expect(dialogsOf(game)).toEqual(['Menu']);
    fireEvent(game.root().querySelector('dialog dialog'), new Event(type));
    expect(dialogsOf(game)).toEqual([]);
  }
});

test('a finished game offers no hint', () => {
  const game = open(GAMES[0], { config: GAMES[0].brief });
  game.move();
  game.settle();
  game.click('Menu');
  expect([game.state(), itemsOf(game).includes('Hint')]).toEqual(['game-over', false]);
});

test('the board gets the focus when a key takes away the button that had it', () => {
  const game = open(GAMES[0], { config: { board: '. 2 .\n. . .\n. . .' } });
  game.move();
  game.getByRole('button', { name: 'Undo' }).focus();
  game.key({ ...keyOf('KeyU'), key: 'u' });
  expect([game.moves(), document.activeElement.role]).toEqual([0, 'grid']);
});

describe('a finger beside the board of 2048', () => {
  function swipe(target, pointerType = 'touch') {
    const pointer = { pointerId: 1, isPrimary: true, pointerType, clientY: 0 };
    fireEvent.pointerDown(target, { ...pointer, clientX: 100 });
    fireEvent.pointerUp(target, { ...pointer, clientX: 0 });
  }
  const config = { board: '. . 2\n. . .\n. . .' };

  test.each([
    [{ pageSwipes: true }, 'touch', 1],
    [{ pageSwipes: true }, 'mouse', 0],
    [{ pageSwipes: true, paused: true }, 'touch', 0],
    [{ pageKeys: true }, 'touch', 0],
  ])('with %o and a %s makes %i moves', (props, pointerType, moves) => {
    const game = open(GAMES[0], { config, ...props });
    swipe(document.body, pointerType);
    expect(game.moves()).toBe(moves);
  });

  test('is left to a dialog', () => {
    const game = open(GAMES[0], { config, pageSwipes: true });
    game.click('Menu');
    swipe(game.getByRole('dialog'));
    expect(game.moves()).toBe(0);
  });
});

test('the app may name its game on the switch, which keeps the other modes’ names', async () => {
  const game = open(GAMES[2], { config: { mode: 'timed' }, modeName: 'Daily' });
  game.click('Modes: Daily');
  await loaded();
  game.click(/^Endless/);
  expect(game.getByRole('button', { name: /^Modes/ }).textContent).toBe('Endless');
});

test.each([
  [[], false],
  [['Pause'], true],
])('after %j, a hint from the menu leaves the game paused: %s', async (presses, isPaused) => {
  const game = open(GAMES[2]);
  game.move();
  for (const name of [...presses, 'Hint']) game.click(name);
  await loaded();
  await loaded();
  expect(game.state() === 'paused').toBe(isPaused);
});

test('a `DialogButton` on the page opens by its `hotKey`', () => {
  const beforeTitle = (
    <DialogButton icon="list" label="Notes" title="Notes" hotKey="!">
      {() => null}
    </DialogButton>
  );
  const game = open(GAMES[0], { beforeTitle });
  game.key({ key: '!' });
  expect(dialogsOf(game)).toEqual(['Notes']);
});
