import { expect, test } from 'vitest';
import { Game2048 } from '../../games/2048/index.ts';
import { Dig } from '../../games/dig/index.ts';
import { Emojinos } from '../../games/emojinos/index.ts';
import { wait } from '../../testing/mount.fixture.tsx';
import { inspect } from '../inspector.fixture.tsx';

const PAIR = { config: { board: '2 2 . .\n. . . .\n. . . .\n. . . .' }, seed: 'a' };

const offered = () =>
  [...document.querySelectorAll('.gh-send-events button')].map(({ textContent }) => textContent);

test('the buttons are the events that the machine accepts now', () => {
  const game = inspect(Game2048, PAIR);
  game.press('Send', 'tab');
  expect(offered().sort()).toEqual([
    'assist',
    'load…',
    'move down',
    'move left',
    'move right',
    'restart',
    'seek…',
  ]);
  game.press('move left');
  expect(offered()).toContain('undo');
  expect(game.context().record).toMatchObject({ moves: [[0, 'left']], assisted: true });
});

test('a busy digger is offered the moves that it would hold', () => {
  const game = inspect(Dig, { seed: 'a' });
  game.press('Send', 'tab');
  game.press('move dig');
  game.press('move dig');
  expect(game.context().held).toEqual(['dig']);
});

test('an event that carries more is written out first', () => {
  const game = inspect(Emojinos);
  game.press('Send', 'tab');
  game.press('pace…');
  game.press('Send event');
  expect(game.context().pace).toBe(2);
});

test.each([
  ['', /^That is not JSON/],
  ["{type: 'undo'}", /^That is not JSON/],
  ['"undo"', /must be an object/],
  ['{}', /^type must be text/],
  ['{"type": "jump"}', /no event "jump"\. It has .*move/],
  ['{"type": "xstate.stop"}', /no event "xstate.stop"/],
  ['{"type": "undo"}', /ignored that in idle. No guard held: .*hasMoves/],
  ['{"type": "load"}', /needs the field "record"/],
  ['{"type": "restart", "sead": "x"}', /sead/],
  ['{"type": "move", "move": "<b>"}', /but got "<b>"/],
  ['{"type": "load", "record": {"format": 2}}', /newer release/],
  [' '.repeat(2_000_001), /The limit is 2000000/],
])('bad event %# gets a message, and leaves the game as it was', (text, message) => {
  const game = inspect(Game2048, PAIR);
  const before = game.context();
  expect(game.sendJson(text)).toMatch(message);
  expect(game.context()).toBe(before);
});

test('a record that is loaded from Send sets no best score, and can be undone', () => {
  const game = inspect(Game2048, { seed: 'a' });
  const moves = ['left', 'down', 'right', 'down', 'left', 'up'];
  for (const move of moves) game.play(move);
  const { record } = game.context();
  game.unmount();

  const other = inspect(Game2048, { seed: 'b' });
  expect(other.sendJson(JSON.stringify({ type: 'load', record }))).toBe('Sent load.');
  wait(300);
  expect([other.figure('Score') === '0', other.figure('Best')]).toEqual([false, '0']);
  other.click('Undo');
  expect(other.context().record.seed).toBe('b');
});
