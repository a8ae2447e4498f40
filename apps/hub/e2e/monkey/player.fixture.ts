import { expect } from '../hub.fixture.ts';

/** A sheet may still be on its way, or a bot about to move, so a player tries again. */
export const insist = (attempt) => expect(attempt).toPass({ intervals: [50], timeout: 20_000 });

const BRIEFLY = { timeout: 2000 };
const rootOf = (page) => page.locator('[data-game]');

/** What closes each thing that can hold a game up, and is not modal. */
const waysOut = (page) => [
  page.getByRole('button', { name: 'Inspect', expanded: true }),
  page.getByRole('button', { name: 'Take over' }),
  page.locator('.gh-emo-drawer').getByRole('button', { name: 'Done', exact: true }),
];

export async function closeAll(page) {
  // A dialog that was slow to load can lie over a sheet. Escape closes the upper one.
  for (let left = await page.locator('dialog:modal').count(); left > 0; left--) {
    await page.keyboard.press('Escape');
  }
  for (const way of waysOut(page)) {
    if (await way.isVisible()) await way.click(BRIEFLY);
  }
  await expect(page.locator('dialog[open]')).toHaveCount(0, BRIEFLY);
  await page.locator('.gh-title').click(BRIEFLY);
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
    await target.click({ force: true, ...BRIEFLY });
  },
};

/** Starts a new game only if this one is over. */
export async function makeAMove(page, id) {
  const moves = async () => Number(await rootOf(page).getAttribute('data-moves'));
  let before = await moves();
  await insist(async () => {
    await closeAll(page);
    if ((await moves()) > before) return;
    if ((await rootOf(page).getAttribute('data-state')) === 'game-over') {
      await page.locator('.gh-actions').getByRole('button', { name: 'New game' }).click(BRIEFLY);
      before = 0;
    }
    await MOVES[id](page);
    expect(await moves(), 'a move can be made').toBeGreaterThan(before);
  });
}
