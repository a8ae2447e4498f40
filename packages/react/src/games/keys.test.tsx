import { bot as gunner } from '@games/bubble-jam/bot';
import { bot as puzzler } from '@games/emojinos/bot';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { GAMES, keyOf, open } from '../testing/games.fixture.tsx';
import { loaded, wait } from '../testing/mount.fixture.tsx';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'].map(keyOf);
const WASD = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
const LAYOUTS = { AZERTY: 'zqsd', 'Caps Lock': 'WASD', Cyrillic: 'цфыв' };
const STRAYS = [
  ...Array.from('abcdefghijklmnopqrstuvwxyz', (key) => ({ key, code: `Key${key.toUpperCase()}` })),
  ...Array.from('0123456789', (key) => ({ key, code: `Digit${key}` })),
  ...['Space', 'Enter', 'Escape', 'Backspace', 'Delete', 'Home', 'End', 'F2'].map(keyOf),
];
const WINNERS = { 2048: () => 'left', dig: () => 'dig', 'bubble-jam': gunner, emojinos: puzzler };

describe.each(GAMES)('$id', (entry) => {
  function outcomeOf(keys) {
    const game = open(entry);
    const heard = [keyOf('Space'), ...keys].map((key) => {
      game.tap(key);
      wait(300);
      return game.said();
    });
    const { moves } = game.record();
    game.unmount();
    return { heard, moves: moves.map(([, move]) => move) };
  }

  test('WASD does as the arrows do, on any layout', () => {
    const byArrows = outcomeOf(ARROWS);
    expect(new Set(byArrows.heard).size).toBeGreaterThan(2);
    for (const [name, letters] of Object.entries(LAYOUTS)) {
      const keys = WASD.map((code, index) => ({ code, key: letters[index] }));
      expect(outcomeOf(keys), name).toEqual(byArrows);
    }
  });

  test('no single key throws the game away', () => {
    const game = open(entry);
    game.move();
    game.settle();
    for (const key of STRAYS) {
      const before = game.moves();
      game.tap(key);
      expect(game.record().seed, key.code).toBe('a');
      expect(game.moves(), key.code).toBeGreaterThanOrEqual(before - (key.key === 'u' ? 1 : 0));
      if (game.state() === 'paused') game.tap({ key: 'p', code: 'KeyP' });
    }
  });

  test('New game gives the focus back to the board, and can be undone', () => {
    const game = open(entry);
    game.move();
    game.settle();
    const [board, played] = [document.activeElement, game.record()];
    game.getByRole('button', { name: 'New game' }).focus();
    game.click('New game');
    expect(game.moves()).toBe(0);
    expect(document.activeElement.ariaLabel).toBe(board.ariaLabel);
    expect(document.activeElement.closest('.gh-surface')).not.toBeNull();
    game.click('Undo');
    expect(game.record()).toEqual(played);
  });

  test('its keys do not scroll the page, and are left alone while the focus is elsewhere', () => {
    const game = open(entry);
    const keys = [...ARROWS, ...entry.move.map(keyOf)];
    render(<button>Elsewhere</button>);
    const board = document.activeElement;
    const scrolling = (target) => {
      act(() => target.focus());
      return keys.filter((key) => fireEvent.keyDown(document.activeElement, key));
    };
    expect(scrolling(screen.getByText('Elsewhere'))).toEqual(keys);
    expect(game.moves()).toBe(0);
    expect(scrolling(board)).toEqual([]);
  });

  test('a key held at the end neither presses a button nor plays into the next game', async () => {
    const game = open(entry, { config: entry.brief });
    const held = [...ARROWS, keyOf('Space'), keyOf('Enter')];
    const repeat = (key) => game.key({ ...key, repeat: true });
    act(() => game.send({ type: 'move', move: WINNERS[entry.id](game.position()) }));
    game.key(keyOf('ArrowUp'));
    wait(5000);
    // An end screen may wait for its code, or for a lull in the keys.
    await loaded();
    game.settle();
    expect(document.activeElement.closest('.gh-end')).not.toBeNull();
    expect(held.slice(-2).filter(repeat)).toEqual([]);
    held.forEach(repeat);
    expect(game.state()).toBe('game-over');

    game.click('New game');
    held.forEach(repeat);
    game.settle();
    expect(game.record()).toMatchObject({ moves: [], ticks: 0 });
  });

  test('under StrictMode it starts once, a key makes one move, and an inspector sees one actor', () => {
    const events = [];
    const game = open(entry, { inspect: (event) => events.push(event) });
    game.move();
    expect(game.moves()).toBe(1);
    expect(events.filter(({ type }) => type === '@xstate.actor')).toHaveLength(1);
    expect(new Set(events.map(({ actorRef }) => actorRef)).size).toBe(1);
    const sent = events.filter(({ type }) => type === '@xstate.event');
    expect(sent.filter(({ event }) => event.type === 'move')).toHaveLength(1);
  });
});

const LOST_RELEASES = {
  '⌘ goes down': () => fireEvent.keyDown(document.activeElement, { key: 'Meta', metaKey: true }),
  'the window loses the focus': () => fireEvent.blur(window),
  'a context menu opens': () => fireEvent.contextMenu(document.body),
  'the page stops its keyup': (key) => {
    document.addEventListener('keyup', (event) => event.stopPropagation(), { once: true });
    fireEvent.keyUp(document.activeElement, key);
  },
};

describe.each(Object.entries(LOST_RELEASES))('a held key is let go when %s', (_, lose) => {
  const [, dig, bubbleJam] = GAMES;

  test('Dig stops digging', () => {
    const game = open(dig, { config: { board: 'r\nR\nB\nY\nG\nR\nB\nY\nG' } });
    game.key(keyOf('Space'));
    lose(keyOf('Space'));
    game.settle();
    expect(game.moves()).toBe(1);
  });

  test("Bubble Jam's cannon stops turning", () => {
    const shotAfter = (release) => {
      const game = open(bubbleJam);
      game.key(keyOf('ArrowLeft'));
      wait(200);
      release(keyOf('ArrowLeft'));
      wait(500);
      game.move();
      game.unmount();
      return game.record().moves[0][1];
    };
    expect(shotAfter(lose)).toEqual(shotAfter((key) => fireEvent.keyUp(window, key)));
  });
});
