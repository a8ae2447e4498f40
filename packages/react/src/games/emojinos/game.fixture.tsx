import { rules } from '@games/emojinos';
import { act, fireEvent } from '@testing-library/react';
import { vi } from 'vitest';
import { loaded, mountGame, wait } from '../../testing/mount.fixture.tsx';
import { Emojinos } from './index.ts';
import { loadLazyParts, loadModeParts } from './lazy.ts';

export { loaded, wait };

// The previews and the speech are fetched at the first key, and these tests read them at once.
await Promise.all([loadLazyParts(), loadModeParts()]);

/** Rain at 2, 0 makes a rainbow for 2 points, which ripens two saplings for 12. */
export const TWO_STEPS = { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' };

const cellOf = (text) => text.split(' ').map(Number);

export function mount(props = {}) {
  const game = mountGame(Emojinos, props);
  const all = (selector) => [...game.root().querySelectorAll(selector)];
  const press = (...keys) => keys.forEach((key) => game.key({ key, code: key }));
  const rack = () => all('.gh-emo-slot');

  /** Marks and cells share one coordinate system, so any cell's offset converts a mark's to x and y. */
  function positionOf(mark) {
    const [cell] = all('[data-cell]');
    const [x, y] = cellOf(cell.dataset.cell);
    const left = parseFloat(mark.style.left) - parseFloat(cell.style.left);
    const top = parseFloat(mark.style.top) - parseFloat(cell.parentElement.style.top);
    return [x + left, y + top];
  }

  function aim(x, y) {
    if (!all('.gh-emo-cursor')[0]) press('ArrowUp');
    const [fromX, fromY] = positionOf(all('.gh-emo-cursor')[0]);
    const walk = (way, back, on) => Array(Math.abs(way)).fill(way < 0 ? back : on);
    press(
      ...walk(x - fromX, 'ArrowLeft', 'ArrowRight'),
      ...walk(y - fromY, 'ArrowUp', 'ArrowDown'),
    );
  }

  function take(tile) {
    fireEvent.click(rack().find((slot) => slot.textContent === tile));
  }

  return {
    ...game,
    press,
    aim,
    take,
    place(tile, x, y) {
      take(tile);
      aim(x, y);
      press('Enter');
    },
    settle: () => wait(60_000),
    hand: () => rack().map((slot) => slot.textContent || '.'),
    highlighted: (kind) =>
      all(`[data-lit=${kind}]`)
        .map((mark) => positionOf(mark).join(' '))
        .sort(),
    highlightedRule: () =>
      all('.gh-emo-rules li').findIndex((rule) => rule.matches('[aria-current]')) + 1,
    caption: () => all('.gh-hint').at(-1).textContent.trim(),
    board() {
      const tiles = all('[data-cell]:has(.gh-emo-tile)').map((cell) => {
        const [x, y] = cellOf(cell.dataset.cell);
        return { tile: cell.textContent, x, y };
      });
      return rules.draw({ tiles });
    },
    async switchTo(...names) {
      await this.load('Modes');
      for (const name of names) game.click(name);
    },
    /** Presses a button that loads code. */
    async load(name) {
      game.click(name);
      await loaded();
    },
    /** With no worker here, the bot is fetched after the code that asks it. */
    async hint() {
      await this.load('Hint');
      await loaded();
      await act(() => vi.advanceTimersByTimeAsync(1));
    },
    type: (name, value) => fireEvent.change(game.getByLabelText(name), { target: { value } }),
  };
}
