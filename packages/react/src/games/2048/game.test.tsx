import { rules } from '@games/2048';
import { act, fireEvent } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { loaded } from '../../testing/mount.fixture.tsx';
import { circling, mount, NEARLY_LOST, NEARLY_WON, PAIR, wait } from './game.fixture.tsx';
import { Game2048 } from './index.ts';

describe('playing', () => {
  test('keys 20 ms apart all count, in order, and leave no stray tile', () => {
    const game = mount({ seed: 'fast' });
    let state = rules.start(rules.parseConfig({}), 'fast');
    for (const direction of circling(60)) {
      game.press(direction);
      state = rules.play(state, direction)?.state ?? state;
      expect(game.board()).toBe(rules.draw(state));
      wait(20);
    }
    wait(1000);
    expect(game.figure('Score')).toBe(String(state.score));
    const tiles = game.root().querySelectorAll('.gh-2048-board [data-length]');
    expect(tiles).toHaveLength(state.cells.filter(Boolean).length);
  });

  test('the root has the game, its state and its moves as attributes', () => {
    const game = mount({ config: { board: PAIR } });
    expect({ ...game.root().dataset }).toMatchObject({ game: '2048', state: 'idle', moves: '0' });
    game.press('left');
    expect([game.state(), game.moves()]).toEqual(['animating', 1]);
    wait(1000);
    expect(game.state()).toBe('idle');
  });

  test('undo and redo work by button and by key, and the same move gives the same tile', () => {
    const game = mount({ config: { board: PAIR } });
    game.play('left');
    const after = game.board();
    game.click('Undo');
    expect(game.board()).toBe(PAIR);
    game.click('Redo');
    expect(game.board()).toBe(after);
    game.key({ key: 'z', code: 'KeyZ', ctrlKey: true });
    game.play('left');
    expect(game.board()).toBe(after);
  });

  test('New game can be undone, and returns the focus to the board', () => {
    const game = mount();
    game.play(...circling(8));
    const before = game.board();
    game.getByRole('button', { name: 'New game' }).focus();
    game.click('New game');
    expect(game.moves()).toBe(0);
    expect(document.activeElement).toBe(game.getByRole('grid'));
    game.click('Undo');
    expect(game.board()).toBe(before);
  });

  test('no single key throws a game away', () => {
    const game = mount({ seed: 'stray' });
    game.play(...circling(8));
    const before = game.board();
    for (const key of [...'bcefghijklmnopqrtvxyz ?', 'Enter', 'Escape', 'Backspace', 'Delete']) {
      game.key({ key, code: `Key${key.toUpperCase()}` });
    }
    expect(game.board()).toBe(before);
  });

  test('a merge into 128 has particles', async () => {
    const game = mount({ config: { board: '64 64 .\n. . .\n. . .' } });
    const particles = () => game.root().querySelectorAll('.gh-2048-splash i');
    await loaded();
    expect(particles()).toHaveLength(0);
    game.press('left');
    expect(particles()).toHaveLength(7);
  });

  test('the size picker starts a game of that size, and takes the keys while it is open', async () => {
    const game = mount();
    game.click('Board size: 4×4');
    await loaded();
    for (const key of ['ArrowLeft', 'ArrowRight'])
      fireEvent.keyDown(game.getByRole('dialog'), { key });
    expect(game.moves()).toBe(0);
    game.click(/^6×6/);
    expect(game.getAllByRole('gridcell')).toHaveLength(36);
    expect(document.activeElement).toBe(game.getByRole('grid'));
  });
});

describe('the end', () => {
  test('a win offers to keep going', async () => {
    const game = mount({ config: { board: NEARLY_WON } });
    game.play('left');
    expect(game.getByRole('dialog', { name: 'You win!' }).textContent).toContain('256');
    expect(document.activeElement.textContent).toBe('Keep going');
    await act(async () => game.click('Keep going'));
    expect(document.activeElement).toBe(game.getByRole('grid'));
    game.play('down');
    expect([game.state(), game.moves()]).toEqual(['idle', 3]);
  });

  test('a loss offers another game, and can be undone', () => {
    const game = mount({ config: { board: NEARLY_LOST } });
    game.play('left');
    expect(game.getByRole('dialog', { name: 'Game over' })).toBeTruthy();
    expect(document.activeElement.textContent).toBe('Play again');
    game.click('Undo');
    expect([game.state(), game.board()]).toEqual(['idle', NEARLY_LOST]);
  });

  test('a held key repeats, but neither dismisses the end screen nor plays into the next game', () => {
    const game = mount({ config: { board: NEARLY_LOST } });
    game.play('left');
    const isEnterAllowed = game.key({ key: 'Enter', code: 'Enter', repeat: true });
    expect(isEnterAllowed).toBe(false);
    game.click('Play again');
    game.press('left', { repeat: true });
    expect(game.moves()).toBe(0);

    game.update({ seed: 'held' });
    game.press('left');
    game.press('right');
    const moves = game.moves();
    game.press('left', { repeat: true });
    expect(game.moves()).toBe(moves + 1);
  });
});

describe('a screen reader', () => {
  test('can read the board as a grid', () => {
    const game = mount({ config: { board: PAIR } });
    expect(game.getAllByRole('row')).toHaveLength(3);
    expect(game.getAllByRole('gridcell', { name: '2' })).toHaveLength(2);
    expect(game.getAllByRole('gridcell', { name: 'empty' })).toHaveLength(7);
    game.key({ key: 'b', code: 'KeyB' });
    expect(game.said()).toContain('Row 1: 2, 2, empty. Row 2: empty, empty, empty.');
  });

  test('announces the result of each move', () => {
    const game = mount({ config: { board: NEARLY_WON } });
    game.play('left');
    expect(game.said().trim()).toMatch(
      /^Moved left\. Made 256\. Score 256\. New [24] at row \d, column \d\. You made 256!$/,
    );
  });

  test('announces the same text twice for two results', () => {
    const game = mount({ config: { board: PAIR } });
    game.play('up');
    const first = game.said();
    game.play('up');
    expect(game.said()).not.toBe(first);
    expect([first.trim(), game.said().trim()]).toEqual(Array(2).fill('Nothing can move up.'));
  });
});

describe('inside another app', () => {
  test('it takes keys only while it has the focus, and those do not scroll', () => {
    const game = mount({ config: { board: PAIR }, autoFocus: false });
    expect(fireEvent.keyDown(document.body, { key: 'ArrowDown' })).toBe(true);
    expect(game.moves()).toBe(0);
    expect(game.press('down')).toBe(false);
    expect(game.moves()).toBe(1);
  });

  test('under StrictMode one key makes one move, and an inspector sees one actor', () => {
    const events = [];
    const game = mount({ config: { board: PAIR }, inspect: (event) => events.push(event) });
    game.play('left');
    expect(game.moves()).toBe(1);
    expect(events.filter(({ type }) => type === '@xstate.actor')).toHaveLength(1);
    expect(new Set(events.map(({ actorRef }) => actorRef)).size).toBe(1);
    const sent = events.filter(({ type }) => type === '@xstate.event');
    expect(sent.filter(({ event }) => event.type === 'move')).toHaveLength(1);
  });

  test('a new seed or another config starts a new game, and an equal config does not', () => {
    const game = mount({ seed: 'a', config: { board: PAIR } });
    game.play('left');
    game.update({ seed: 'a', config: { board: PAIR, size: 3 } });
    expect(game.moves()).toBe(1);
    game.update({ seed: 'b', config: { board: PAIR } });
    expect(game.moves()).toBe(0);
    game.update({ seed: 'b', config: { size: 5 } });
    expect(game.getAllByRole('row')).toHaveLength(5);
  });

  test('a game opened by new props floats its own points', () => {
    const game = mount({ seed: 'a', config: { board: PAIR } });
    const floating = () => game.root().querySelector('[data-points]').dataset.points;
    wait(60_000);
    game.play('left');
    game.update({ seed: 'b', config: { board: PAIR } });
    game.play('left');
    expect(floating()).toBe('+4');
  });

  test('the points of a streak add up, and wait for its end', () => {
    const game = mount({ seed: 'a', config: { board: '2 2 4 8\n. . . .\n. . . .\n. . . .' } });
    const label = () => game.root().querySelector('[data-points]').dataset;
    for (const pause of [100, 400, 400]) {
      game.press('left');
      wait(pause);
    }
    expect(label().points).toBe(`+${game.root().querySelector('.gh-figure').textContent}`);
    expect(label().streak).toBe('');
    wait(100);
    expect(label().streak).toBeUndefined();
  });

  test('a parent may hand back the seed that New game chose', () => {
    const onSeedChange = vi.fn();
    const game = mount({ seed: 'a', onSeedChange });
    game.play(...circling(4));
    const board = game.board();
    game.click('New game');
    game.update({ seed: onSeedChange.mock.lastCall[0], onSeedChange });
    game.click('Undo');
    expect(game.board()).toBe(board);
  });

  test('with no storageKey it stores nothing, and unmounting leaves no timer', () => {
    const game = mount({ config: { board: PAIR } });
    game.press('left');
    game.unmount();
    // jsdom fires its own events from timers with no delay.
    vi.advanceTimersByTime(0);
    expect([localStorage.length, vi.getTimerCount()]).toEqual([0, 0]);
  });

  test('a server renders its box', () => {
    expect(renderToString(<Game2048 />)).toContain('data-game="2048"');
  });
});

describe('bad props', () => {
  const record = {
    format: 1,
    game: '2048',
    version: 1,
    seed: '',
    ticks: 0,
    config: { board: PAIR },
  };

  test.each([
    [{ config: { size: 99 } }, 'config.size must be a whole number from 3 to 8, but got 99.'],
    [{ seed: 7 }, 'seed must be text, but got 7.'],
    [{ record: { ...record, moves: [[0, 'up']] } }, 'Move 1 of the record, "up", is not legal'],
  ])('%j names its cause, and offers a way on', (props, cause) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const game = mount(props);
    expect(game.getByRole('alert').textContent).toContain(cause);
    game.click('Play the standard game');
    expect(game.getAllByRole('gridcell')).toHaveLength(16);
  });

  test('a corrected prop clears the message', () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const game = mount({ config: { size: 99 } });
    game.update({ record: { ...record, moves: [[0, 'left']] } });
    expect([game.state(), game.moves()]).toEqual(['idle', 1]);
  });
});
