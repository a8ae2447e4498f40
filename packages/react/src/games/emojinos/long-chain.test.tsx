import { rules } from '@games/emojinos';
import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { mount, wait } from './game.fixture.tsx';

const config = {
  mode: 'sandbox',
  rules: '🔥 🌱 -> 🔥 🔥\n🌧️ 🔥 -> 🌧️ 🌧️',
  board: '🌱'.repeat(161),
};

function placeFire(props) {
  const game = mount({ config, ...props });
  game.place('🔥', 80, -1);
  return game;
}

/** The numbers of moves right after `send`, and a moment later. */
function movesAfter(game, send) {
  send();
  const atOnce = game.moves();
  wait(10);
  return [atOnce, game.moves()];
}

test('a long chain is computed between frames, and then played', () => {
  const game = placeFire();
  expect(movesAfter(game, () => undefined)).toEqual([0, 1]);
});

test('a new game calls off a placement that is being computed', () => {
  const game = placeFire();
  game.click('New game');
  wait(10);
  expect(game.moves()).toBe(0);
});

test('a second placement takes the place of one that is being computed', () => {
  const moves = [];
  const game = placeFire({ onMove: ({ move }) => moves.push(move) });
  game.place('🔥', 81, -1);
  wait(10);
  expect(moves).toEqual([{ tile: '🔥', x: 81, y: -1 }]);
});

test('after a reload, undo and redo compute their long chains between frames too', () => {
  const first = placeFire({ storageKey: 'long' });
  wait(10);
  first.press('x');
  first.place('🌧️', 80, 1);
  wait(10);
  first.unmount();

  let actor;
  const game = mount({ config, storageKey: 'long', onActor: (given) => (actor = given) });
  const end = actor.getSnapshot().context.state;
  expect(movesAfter(game, () => game.click('Undo'))).toEqual([2, 1]);
  expect(rules.draw(actor.getSnapshot().context.state)).not.toMatch(/🌱|🌧️/u);
  expect(movesAfter(game, () => game.click('Redo'))).toEqual([1, 2]);
  expect(actor.getSnapshot().context.state).toEqual(end);

  // Presses that come meanwhile all count.
  const press = (key) => () => game.key({ key, code: `Key${key.toUpperCase()}`, ctrlKey: true });
  const twice = (send) => () => [send(), send()];
  expect(movesAfter(game, twice(press('z')))).toEqual([0, 0]);
  expect(movesAfter(game, twice(press('y')))).toEqual([0, 2]);

  // What an app sends is played at once, however long that takes.
  const send = (type) => () => act(() => actor.send({ type }));
  expect(movesAfter(game, send('undo'))).toEqual([1, 1]);
});
