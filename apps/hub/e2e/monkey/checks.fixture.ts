import { replay } from '@games/core';
import { expect } from '../hub.fixture.ts';
import { press } from '../press.fixture.ts';
import { RULES } from '../replays.fixture.ts';

/** A dialog may still be loading, or a bot about to move, so a player tries again. */
export const retry = (attempt) => expect(attempt).toPass({ intervals: [50], timeout: 20_000 });

const SHORT_TIMEOUT = { timeout: 2000 };
const rootOf = (page) => page.locator('[data-game]');

/** The buttons that close whatever blocks play and is not modal. */
const closeButtons = (page) => [
  page.getByRole('button', { name: 'Take over' }),
  page.locator('.gh-emo-drawer').getByRole('button', { name: 'Done', exact: true }),
];

export async function closeAll(page) {
  // A dialog that was slow to load can cover another. Escape closes the upper one.
  for (let left = await page.locator('dialog:modal').count(); left > 0; left--) {
    await page.keyboard.press('Escape');
  }
  if (await page.locator('[data-inspecting]').count()) await press(page, 'Inspect');
  for (const button of closeButtons(page)) {
    if (await button.isVisible()) await button.click(SHORT_TIMEOUT);
  }
  await expect(page.locator('dialog[open]')).toHaveCount(0, SHORT_TIMEOUT);
  await page.locator('.gh-scores, .gh-emo-goal').first().click(SHORT_TIMEOUT);
  if ((await rootOf(page).getAttribute('data-state')) === 'paused') await page.keyboard.press('p');
}

const keys = (names) => async (page) => {
  for (const name of names) await page.keyboard.press(name);
};

const MOVES = {
  2048: keys('wasd'),
  dig: keys('ad'),
  'bubble-jam': keys('w'),
  async emojinos(page) {
    await keys('x0')(page);
    const open = page.locator('[data-offer]');
    const target = (await open.count()) > 0 ? open.first() : page.locator('.gh-emo-view');
    await target.click({ force: true, ...SHORT_TIMEOUT });
  },
};

/** Starts a new game only if this one is over. */
export async function makeAMove(page, id) {
  const moves = async () => Number(await rootOf(page).getAttribute('data-moves'));
  let before = await moves();
  await retry(async () => {
    await closeAll(page);
    if ((await moves()) > before) return;
    if ((await rootOf(page).getAttribute('data-state')) === 'game-over') {
      await page.keyboard.press('m');
      await page.locator('.gh-menu > .gh-new').click(SHORT_TIMEOUT);
      before = 0;
    }
    await MOVES[id](page);
    expect(await moves(), 'a move can be made').toBeGreaterThan(before);
  });
}

const COLOURS = { R: 'red', G: 'green', B: 'blue', Y: 'yellow', P: 'purple', O: 'orange' };

/** Runs in the page, within one task, so that no tick comes between the reads. */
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
    expect(said).toContain(`Depth ${y + 1}, column ${x + 1},`);
    expect([depth, figures[0]]).toEqual([y + 1, Math.floor(rules.score(state) / 10) / 100]);
  },
  'bubble-jam'({ said, figures }, { cannon, lanes, score }) {
    const [loaded, next] = [cannon.current, cannon.next].map(({ colour }) => COLOURS[colour]);
    expect(said).toContain(`Loaded ${loaded}, then ${next}.`);
    for (const { bubbles } of lanes) {
      const runs = bubbles
        .map(({ colour }) => colour)
        .join('')
        .match(/(.)\1*/g);
      const described = runs?.slice(0, 40).map((run) => `${run.length} ${COLOURS[run[0]]}`);
      expect(said).toContain(
        described ? `from the front: ${described.join(', ')}.` : 'An empty track.',
      );
    }
    expect(figures[0]).toBe(score);
  },
  emojinos({ tiles, figures }, state) {
    expect(tiles).toEqual(state.tiles.map(({ tile, x, y }) => `${tile} ${x} ${y}`));
    const scores = state.mode === 'puzzle' ? [] : state.players.map(({ score }) => score);
    expect(figures.slice(0, scores.length)).toEqual(scores);
  },
};

/** Replays the page's save in Node, and compares the result with what the page shows. */
export async function expectShownAsReplayed(page, id) {
  // Only the cells in view are on the page.
  if (id === 'emojinos') for (const key of 'x0') await page.keyboard.press(key);
  const shown = await page.evaluate(read, id);
  const record = recordIn(shown.save);
  expect(shown.moves).toBe(record.moves.length);
  CHECKS[id](shown, replay(RULES[id], record), RULES[id]);
}
