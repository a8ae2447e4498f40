import { packPages } from '../../../packages/react/src/storage/save.ts';
import { dive, DIVERS } from '../bench/dig-descent-players.ts';
import { expect } from './hub.fixture.ts';

/** Opens Dig on a Descent that has ended, and returns its depth. */
export async function openDescent(page, root = '') {
  const { moves, end } = dive(DIVERS['holding dig'], 'e2e');
  const played = { seed: 'e2e', moves: packPages(moves), ticks: end.time };
  const record = { format: 1, game: 'dig', version: 2, config: { mode: 'descent' }, ...played };
  await page.goto(`${root}icon.svg`);
  await page.evaluate(
    (text) => localStorage.setItem('game-hub:save:dig', text),
    JSON.stringify({ format: 1, savedAt: 0, game: { record, undone: [] } }),
  );
  await page.goto(`${root}dig/`);
  await expect(page.locator('.gh-end')).toBeVisible();
  return end.depth;
}
