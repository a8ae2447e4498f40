import { expect } from '@playwright/test';

/** Plays each game of an example app, and fails on any error or warning. */
export async function playEachGame(page, url) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /error|warning/.test(message.type()) && faults.push(message.text()),
  );
  await page.goto(url);
  const game = (id) => page.locator(`[data-game="${id}"]`);

  for (const [id, keys] of [
    ['2048', ['ArrowLeft', 'ArrowRight']],
    ['dig', ['s']],
    ['bubble-jam', ['w']],
  ]) {
    await expect(game(id).locator('.gh-surface [tabindex]')).toBeVisible();
    // A game that came from the server takes no key until the page is hydrated.
    await expect(async () => {
      await game(id).locator('.gh-surface [tabindex]').focus();
      // One move only: fast play in 2048 starts another worker.
      for (const key of keys) {
        if ((await game(id).getAttribute('data-moves')) === '0') await page.keyboard.press(key);
      }
      await expect(game(id)).not.toHaveAttribute('data-moves', '0', { timeout: 1000 });
    }).toPass();
  }

  // A canvas that has gone to a worker refuses to give the page a context.
  const isInWorker = (canvas) => {
    try {
      canvas.getContext('bitmaprenderer');
      return false;
    } catch {
      return true;
    }
  };
  await expect.poll(() => page.workers().length).toBe(2);
  for (const id of ['dig', 'bubble-jam'])
    expect(await game(id).locator('canvas').evaluate(isInWorker)).toBe(true);

  for (const name of [/^Modes/, /^Puzzles$/, /^Level 1,/, 'Menu', 'Hint', 'Use Hint'])
    await game('emojinos').getByRole('button', { name }).click();
  await expect(game('emojinos').getByText(/^The bot would/)).toBeVisible();
  expect(page.workers()).toHaveLength(3);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Solved!' })).toBeVisible();
  await expect(game('2048')).toHaveCSS('container-type', 'inline-size');
  expect(faults).toEqual([]);
}
