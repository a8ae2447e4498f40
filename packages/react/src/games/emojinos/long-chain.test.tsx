import { expect, test } from 'vitest';
import { mount, wait } from './game.fixture.tsx';

const config = { mode: 'sandbox', rules: '🔥 🌱 -> 🔥 🔥', board: '🌱'.repeat(161) };

function placeFire() {
  const game = mount({ config });
  game.place('🔥', 80, -1);
  return { ...game, moves: () => game.root().dataset.moves };
}

test('a long chain is computed between frames, and then played', () => {
  const game = placeFire();
  expect(game.moves()).toBe('0');
  wait(10);
  expect(game.moves()).toBe('1');
});

test('a new game calls off a placement that is being computed', () => {
  const game = placeFire();
  game.click('New game');
  wait(10);
  expect(game.moves()).toBe('0');
});
