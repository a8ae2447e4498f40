import { packPages } from '../../../packages/react/src/storage/save.ts';
import { expect } from './hub.fixture.ts';

/** Opens a game's page on a saved record. */
export async function openSaved(page, record, site = '') {
  const game = { record: { ...record, moves: packPages(record.moves) }, undone: [] };
  await page.goto(`${site}icon.svg`);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`game-hub:save:${record.game}`, JSON.stringify({ format: 1, savedAt: 0, game })],
  );
  await page.goto(`${site}${record.game}/`);
}

export const expectReviewed = (page) =>
  expect(page.locator('.gh-review')).toHaveAttribute('data-review', 'done', { timeout: 30_000 });
