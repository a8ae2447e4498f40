import { act, fireEvent, render, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { vi } from 'vitest';
import { Game2048 } from './index.ts';

export const PAIR = '2 2 .\n. . .\n. . .';
export const NEARLY_WON = '128 128 .\n. . .\n. . .';
/** Moving left leaves one cell, and neither a 2 nor a 4 can be merged there. */
export const NEARLY_LOST = '8 16 8\n16 8 16\n. 32 64';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

export const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

/** Mounts a game in StrictMode, and gives the means to play it as a person would. */
export function mount(props = {}) {
  const ui = (now) => (
    <StrictMode>
      <Game2048 autoFocus {...now} />
    </StrictMode>
  );
  const view = render(ui(props));
  const page = within(view.container);
  const root = () => view.container.querySelector('[data-game]');
  const key = (init) =>
    fireEvent.keyDown(
      root().contains(document.activeElement) ? document.activeElement : root(),
      init,
    );
  const press = (direction, more) => key({ key: KEYS[direction], code: KEYS[direction], ...more });

  return {
    ...page,
    root,
    key,
    press,
    unmount: view.unmount,
    update: (now) => view.rerender(ui(now)),
    moves: () => Number(root().dataset.moves),
    state: () => root().dataset.state,
    said: () => page.getByRole('status').textContent,
    figure: (name) => page.getByText(name, { selector: 'dt' }).nextElementSibling.textContent,
    click: (name) => fireEvent.click(page.getByRole('button', { name })),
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
