import { act, fireEvent, render, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { vi } from 'vitest';

export const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

/** Waits for the code that is on its way, such as a sheet's. */
export const loaded = () => act(() => vi.dynamicImportSettled());

/** Mounts a game in StrictMode, and gives the means to play it as a person would. */
export function mountGame(Game, props) {
  const ui = (now) => (
    <StrictMode>
      <Game autoFocus tutorial={false} {...now} />
    </StrictMode>
  );
  const view = render(ui(props));
  const page = within(view.container);
  const root = () => view.container.querySelector('[data-game]');

  /** Says yes to the question that comes before the first Undo, Hint or Watch. */
  function acceptingHelp(result) {
    const yes = [...root().querySelectorAll('.gh-sheet .gh-primary')].find((button) =>
      /^Use (Undo|Hint|Watch)$/.test(button.textContent),
    );
    if (yes) fireEvent.click(yes);
    return result;
  }

  /** The button of that name in the top dialog or on the page, or else in the menu, which it opens. */
  function button(name) {
    const find = () => page.queryAllByRole('button', { name }).at(-1);
    const found = find();
    if (found) return found;
    fireEvent.click(page.getByRole('button', { name: 'Menu' }));
    return find() ?? page.getByRole('button', { name });
  }

  return {
    ...page,
    button,
    root,
    key: (init) =>
      acceptingHelp(
        fireEvent.keyDown(
          root().contains(document.activeElement) ? document.activeElement : root(),
          init,
        ),
      ),
    unmount: view.unmount,
    update: (now) => view.rerender(ui(now)),
    moves: () => Number(root().dataset.moves),
    state: () => root().dataset.state,
    said: () => page.getByRole('status').textContent,
    figure: (name) => page.getByText(name, { selector: 'dt' }).nextElementSibling.textContent,
    click: (name) => acceptingHelp(fireEvent.click(button(name))),
  };
}
