import { mountGame, wait } from '../../testing/mount.fixture.tsx';
import { Game2048 } from './index.ts';

export const PAIR = '2 2 .\n. . .\n. . .';
export const NEARLY_WON = '128 128 .\n. . .\n. . .';
/** Moving left leaves one cell, and neither a 2 nor a 4 can be merged there. */
export const NEARLY_LOST = '8 16 8\n16 8 16\n. 32 64';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

export { wait };

export function mount(props = {}) {
  const game = mountGame(Game2048, props);
  const { root, key } = game;
  const press = (direction, more) => key({ key: KEYS[direction], code: KEYS[direction], ...more });

  return {
    ...game,
    press,
    play(...directions) {
      for (const direction of directions) {
        press(direction);
        wait(1000);
      }
    },
    board: () =>
      [...root().querySelectorAll('[role=row]')]
        .map((row) => [...row.children].map((cell) => cell.textContent || '.').join(' '))
        .join('\n'),
  };
}

export const circling = (count) =>
  Array.from({ length: count }, (_, turn) => ['left', 'down', 'right', 'up'][turn % 4]);
