import { expect, test, vi } from 'vitest';
import { mount, PAIR } from './game.fixture.tsx';

const fault = vi.hoisted(() => ({ isOn: true }));

vi.mock('./grid.tsx', async (original) => {
  const { Grid } = await original();
  return {
    Grid(props) {
      if (fault.isOn && props.cells[0] === 4) throw new Error('Cannot draw a 4.');
      return <Grid {...props} />;
    },
  };
});

function breakBoard() {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  fault.isOn = true;
  const game = mount({ config: { board: PAIR }, storageKey: 'test' });
  game.play('left');
  expect(game.getByRole('alert').textContent).toContain('Cannot draw a 4.');
  return game;
}

test('a board that throws is caught, and its save is kept', () => {
  breakBoard().unmount();
  fault.isOn = false;
  expect(mount({ config: { board: PAIR }, storageKey: 'test' }).moves()).toBe(1);
});

test('it can be tried again', () => {
  const game = breakBoard();
  fault.isOn = false;
  game.click('Try again');
  expect(game.board()).toMatch(/^4/);
});

test('an undo leads out of a position that always throws', () => {
  const game = breakBoard();
  game.click('Undo');
  expect(game.board()).toBe(PAIR);
});
