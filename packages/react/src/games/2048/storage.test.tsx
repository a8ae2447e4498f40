import { act, fireEvent, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { loaded } from '../../testing/mount.fixture.tsx';
import { circling, mount, PAIR, wait } from './game.fixture.tsx';

const SAVE = 'test:save:2048';
const SCORES = 'test:scores:2048-4x4';
const open = (props) => mount({ storageKey: 'test', ...props });
const stored = () => ({ ...localStorage });
const otherTabWrote = () => act(() => window.dispatchEvent(new Event('storage')));

function reload(game, props) {
  game.unmount();
  return open(props);
}

function editSave(edit) {
  const game = open();
  game.play(...circling(4));
  game.unmount();
  const text = edit(localStorage.getItem(SAVE));
  localStorage.setItem(SAVE, text);
  return text;
}

describe('the game in play', () => {
  test('survives a reload, with what can be undone and redone', () => {
    let game = open({ seed: 'kept' });
    const boards = new Map();
    for (const direction of circling(12)) {
      boards.set(game.moves(), game.board());
      game.play(direction);
    }
    const [moves, last] = [game.moves(), game.board()];
    game.click('Undo');
    game = reload(game, { seed: 'kept' });
    game.click('Redo');
    expect(game.board()).toBe(last);
    for (let left = moves - 1; left >= 0; left--) {
      game.click('Undo');
      expect(game.board()).toBe(boards.get(left));
    }
  });

  test('is saved when the page is left in the middle of a slide', () => {
    const game = open({ config: { board: PAIR } });
    game.press('left');
    fireEvent(window, new Event('pagehide'));
    expect(open({ config: { board: PAIR } }).moves()).toBe(1);
  });

  test('is saved within a second, even if it never comes to rest', () => {
    const game = open({ seed: 'fast' });
    for (const direction of circling(24)) {
      game.press(direction);
      wait(50);
    }
    expect(open({ seed: 'fast' }).moves()).toBeGreaterThan(game.moves() - 6);
  });

  test('comes back by Undo after New game and a reload', () => {
    let game = open();
    game.play(...circling(8));
    const board = game.board();
    game.click('New game');
    game = reload(game);
    game.click('Undo');
    expect(game.board()).toBe(board);
  });

  test('is not overwritten by a game opened with a seed, nor by the games after that one', () => {
    const main = open();
    main.play(...circling(8));
    main.unmount();
    const save = localStorage.getItem(SAVE);

    const onSeedChange = vi.fn();
    let linked = open({ seed: 'link', onSeedChange });
    linked.play(...circling(8));
    linked.click('New game');
    linked.play(...circling(8));
    const board = linked.board();
    linked = reload(linked, { seed: onSeedChange.mock.lastCall[0] });
    expect(linked.board()).toBe(board);
    expect(localStorage.getItem(SAVE)).toBe(save);
  });

  test('is not set back by undoing a New game from before its latest moves', () => {
    const first = open({ seed: 'link' });
    first.play(...circling(4));
    first.click('New game');
    const second = open({ seed: 'link' });
    second.play(...circling(12));
    const board = second.board();
    first.click('Undo');
    expect(first.board()).toBe(board);
    first.play(...circling(4));
    expect(reload(second, { seed: 'link' }).board()).toBe(first.board());
  });

  test('leaves no key behind if it was never played', () => {
    const game = open({ seed: 'link' });
    for (let count = 0; count < 5; count++) game.click('New game');
    expect(localStorage).toHaveLength(1);
  });

  test('is resumed by its own seed', () => {
    const main = open();
    main.play(...circling(8));
    const board = main.board();
    const { seed } = JSON.parse(localStorage.getItem(SAVE)).game.record;
    expect(reload(main, { seed }).board()).toBe(board);
  });

  test('follows the moves of another tab, and does not write them back', () => {
    const [first, second] = [open(), open()];
    first.play(...circling(8));
    const save = localStorage.getItem(SAVE);
    vi.advanceTimersByTime(5000);
    otherTabWrote();
    expect(second.board()).toBe(first.board());
    expect(localStorage.getItem(SAVE)).toBe(save);
  });

  test('opens from a save and a score list in format 1', () => {
    localStorage.setItem(
      SAVE,
      '{"format":1,"savedAt":1798000000000,"game":{"record":{"format":1,"game":"2048","version":1,"config":{"size":4,"goal":2048},"seed":"golden","moves":[{"kinds":[[0,"left"],[0,"right"],[0,"down"]],"order":"01201"}],"ticks":0,"assisted":true},"undone":[{"kinds":[[0,"down"]],"order":"0"}]},"abandoned":null}',
    );
    localStorage.setItem(
      SCORES,
      '{"format":1,"entries":[{"seed":"old","score":1204,"moves":130,"status":"lost","assisted":false,"at":1798000000000}]}',
    );
    const game = open();
    game.click('Redo');
    expect([game.moves(), game.figure('Best')]).toEqual([6, '1,204']);
    expect(game.queryByRole('alert')).toBeNull();
  });
});

describe('a save that cannot be read', () => {
  test.each([
    ['cut short', (text) => text.slice(0, 50), 'not valid JSON'],
    ['of another shape', () => '[1, 2]', 'must be an object'],
    ['with a wrong move', (text) => text.replace(/"(left|down|right)"/, '"sideways"'), 'sideways'],
    ['with a wrong size', (text) => text.replace('"size":4', '"size":40'), 'config.size'],
  ])('%s, is kept aside, the player is told, and a new game starts', (_, edit, cause) => {
    const damaged = editSave(edit);
    const game = open();
    expect(game.getByRole('alert').textContent).toContain(cause);
    expect(game.moves()).toBe(0);
    game.play(...circling(4));
    expect(Object.values(stored()).filter((text) => text === damaged)).toHaveLength(1);
    expect(reload(game).queryByRole('alert')).toBeNull();
  });

  const newer = [
    ['save', (text) => text.replace('"format":1', '"format":2')],
    ['rules', (text) => text.replace('"version":1', '"version":2')],
  ];

  test.each(newer)('with a newer version of the %s, is left untouched', (_, edit) => {
    const text = editSave(edit);
    const game = open();
    game.play(...circling(4));
    game.click('New game');
    expect(game.getByRole('alert').textContent).toContain('newer release');
    expect(localStorage.getItem(SAVE)).toBe(text);
  });

  test.each(newer)('with a newer version of the %s, from another tab, is too', (_, edit) => {
    const game = open();
    const text = edit(localStorage.getItem(SAVE));
    localStorage.setItem(SAVE, text);
    game.play(...circling(4));
    expect(localStorage.getItem(SAVE)).toBe(text);
  });
});

test('with storage full or blocked, the player is told once and plays on', () => {
  for (const method of ['getItem', 'setItem']) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('No.', 'SecurityError');
    });
  }
  const game = open({ config: { board: PAIR } });
  expect(game.getByRole('alert').textContent).toContain('not being saved');
  game.click('Dismiss');
  game.play('left');
  expect([game.moves(), game.queryByRole('alert')]).toEqual([1, null]);
});

describe('scores', () => {
  const listed = (game) =>
    within(game.getByRole('dialog', { name: /^Top ten/ }))
      .getAllByRole('listitem')
      .map((item) => Number(item.querySelector('strong').textContent));

  test('the best is kept for each size, through undo, new games and reloads', async () => {
    let game = open();
    game.play(...circling(40));
    const best = game.figure('Score');
    for (let count = 0; count < 10; count++) game.click('Undo');
    game.click('New game');
    game = reload(game);
    expect([game.figure('Score'), game.figure('Best')]).toEqual(['0', best]);
    game.click(/^Board size/);
    await loaded();
    game.click(/^5×5/);
    expect(game.figure('Best')).toBe('0');
  });

  test('points won just before an undo or a new game still count', () => {
    for (const button of ['Undo', 'New game']) {
      const game = mount({ seed: 'one' });
      for (const direction of circling(12)) game.press(direction);
      const best = game.figure('Score');
      for (let count = 0; count < 6; count++) game.click(button);
      expect(game.figure('Best')).toBe(best);
    }
  });

  test('the top ten has the best ten games, each once', async () => {
    const scores = Array.from({ length: 12 }, (_, index) => {
      const game = open({ seed: `game ${index}` });
      game.play(...circling(8 + index));
      const score = Number(game.figure('Score'));
      game.unmount();
      return score;
    });
    const game = open();
    game.click('Top ten');
    await loaded();
    expect(listed(game)).toEqual(scores.sort((a, b) => b - a).slice(0, 10));
  });

  test('two tabs neither lower each other’s best nor wipe each other’s games', async () => {
    const [first, second] = [open({ seed: 'one' }), open({ seed: 'two' })];
    first.play(...circling(40));
    second.play(...circling(12));
    const scores = [first, second].map((tab) => Number(tab.figure('Score')));
    const third = open();
    third.click('Top ten');
    await loaded();
    expect(listed(third)).toEqual(scores);
    expect(Number(second.figure('Best'))).toBe(scores[0]);
  });

  test('a score that another tab wrote over, in a race, is put back', () => {
    const game = open({ seed: 'one' });
    game.play(...circling(12));
    const list = localStorage.getItem(SCORES);
    localStorage.setItem(SCORES, '{"format":1,"entries":[]}');
    otherTabWrote();
    expect(localStorage.getItem(SCORES)).toBe(list);
  });

  test('a damaged list is kept aside', () => {
    localStorage.setItem(SCORES, '{"format":1,"entries":[7]}');
    const game = open({ seed: 'one' });
    game.play(...circling(12));
    expect(game.getByRole('alert').textContent).toContain('score list is damaged');
    expect(Object.values(stored())).toContain('{"format":1,"entries":[7]}');
  });

  test('a custom game sets no score', () => {
    open({ seed: 'one', config: { goal: 64 } }).play(...circling(12));
    expect(Object.keys(stored()).filter((key) => key.includes('scores'))).toEqual([]);
  });
});
