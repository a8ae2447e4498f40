import { expect, test, vi } from 'vitest';
import { mount, PAIR } from './game.fixture.tsx';

const failure = vi.hoisted(() => ({ isOn: true }));

vi.mock('./tiles.tsx', async (original) => {
  const tiles = await original();
  return {
    ...tiles,
    Grid(props) {
      if (failure.isOn && props.cells[0] === 4) throw new Error('Cannot draw a 4.');
      return <tiles.Grid {...props} />;
    },
  };
});

function breakBoard() {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  failure.isOn = true;
  const game = mount({ config: { board: PAIR }, storageKey: 'test' });
  game.play('left');
  expect(game.getByRole('alert').textContent).toContain('Cannot draw a 4.');
  return game;
}

test('a board that throws is caught, and its save is kept', () => {
  breakBoard().unmount();
  failure.isOn = false;
  expect(mount({ config: { board: PAIR }, storageKey: 'test' }).moves()).toBe(1);
});

test('it can be tried again', () => {
  const game = breakBoard();
  failure.isOn = false;
  game.click('Try again');
  expect(game.board()).toMatch(/^4/);
});

test('an undo leads out of a position that always throws', () => {
  const game = breakBoard();
  game.click('Undo');
  expect(game.board()).toBe(PAIR);
});
