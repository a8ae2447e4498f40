import { replay } from '@games/core';
import { expect } from '../hub.fixture.ts';
import { RULES } from '../replays.fixture.ts';

const COLOURS = { R: 'red', G: 'green', B: 'blue', Y: 'yellow', P: 'purple', O: 'orange' };

/** Runs in the page, within one task, so that no tick comes between the readings. */
async function read(id) {
  const root = document.querySelector('[data-game]');
  const all = (selector) => [...root.querySelectorAll(selector)];
  root.dispatchEvent(new KeyboardEvent('keydown', { key: 'b', code: 'KeyB', bubbles: true }));
  await Promise.resolve();
  const said = root.querySelector('[role=status][aria-atomic]').textContent;

  // This stops the clock and writes the save.
  window.setHidden(true);
  window.setHidden(false);
  await Promise.resolve();
  const { mode } = JSON.parse(localStorage.getItem(`game-hub:${id}:mode`)) ?? {};
  const key = `game-hub:save:${id}`;
  return {
    said,
    save: JSON.parse(localStorage.getItem(`${key}:${mode}`) ?? localStorage.getItem(key)),
    moves: Number(root.dataset.moves),
    figures: all('.gh-score .gh-figure').map((each) => Number(each.textContent.replace(/,/g, ''))),
    depth: Number(root.querySelector('[aria-label=Depth]')?.ariaValueNow),
    rows: all('[role=row]').map((row) => [...row.children].map((cell) => cell.textContent || '.')),
    tiles: all('[data-cell]:not(:empty)').map((cell) => `${cell.textContent} ${cell.dataset.cell}`),
  };
}

function recordIn({ game: { record } }) {
  let tick = 0;
  const moves = record.moves.flatMap(({ kinds, order }) =>
    Array.from(order, (code) => kinds[code.charCodeAt(0) - '0'.charCodeAt(0)]),
  );
  return { ...record, moves: moves.map(([wait, move]) => [(tick += wait), move]) };
}

const CHECKS = {
  2048({ rows, figures }, state, rules) {
    expect(rows.flat()).toEqual(rules.draw(state).trim().split(/\s+/));
    expect(figures[0]).toBe(rules.score(state));
  },
  dig({ said, depth, figures }, state, rules) {
    const { x, y } = state.player;
    expect(said).toContain(`Depth ${y}, column ${x + 1},`);
    expect([depth, figures[0]]).toEqual([y, Math.floor(rules.score(state) / 10) / 100]);
  },
  'bubble-jam'({ said, figures }, { cannon, lanes, score }) {
    const [loaded, next] = [cannon.current, cannon.next].map(({ colour }) => COLOURS[colour]);
    expect(said).toContain(`Loaded ${loaded}, then ${next}.`);
    for (const { bubbles } of lanes) {
      const runs = bubbles
        .map(({ colour }) => colour)
        .join('')
        .match(/(.)\1*/g);
      const told = runs?.slice(0, 40).map((run) => `${run.length} ${COLOURS[run[0]]}`);
      expect(said).toContain(told ? `from the front: ${told.join(', ')}.` : 'An empty track.');
    }
    expect(figures[0]).toBe(score);
  },
  emojinos({ tiles, figures }, state) {
    expect(tiles).toEqual(state.tiles.map(({ tile, x, y }) => `${tile} ${x} ${y}`));
    const scores = state.mode === 'puzzle' ? [] : state.players.map(({ score }) => score);
    expect(figures.slice(0, scores.length)).toEqual(scores);
  },
};

/** Replays the page's save in Node, and holds what the page shows to the result. */
export async function expectShownAsReplayed(page, id) {
  // Only the cells in view are on the page.
  if (id === 'emojinos') for (const key of 'x0') await page.keyboard.press(key);
  const shown = await page.evaluate(read, id);
  const record = recordIn(shown.save);
  expect(shown.moves).toBe(record.moves.length);
  CHECKS[id](shown, replay(RULES[id], record), RULES[id]);
}
