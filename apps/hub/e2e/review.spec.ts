import { rules as rules2048 } from '@games/2048';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from '../../scores/e2e/records.ts';
import { startServer } from '../../scores/e2e/server.ts';
import { expectAccessible } from './axe.fixture.ts';
import { expectInHistory } from './history.fixture.ts';
import { HUB } from './host.ts';
import { expect, PHONE, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { expectReviewed, openSaved } from './review.fixture.ts';
import { SLOW } from './slow.ts';

test.use({ ...PHONE, serviceWorkers: 'block' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const dialogOf = (page) => page.getByRole('dialog', { name: 'Review' });

test('a game is reviewed from its end and from the history, and tried again in a save of its own', async ({
  page,
  game,
}) => {
  const { record } = finished(rules2048, 'review', { size: 3 });
  await openSaved(page, record);
  await button(page, 'Review').click();
  await expectReviewed(page);
  const accuracy = await page.locator('.gh-review-summary strong').textContent();
  await expect(dialogOf(page)).toContainText(/more risk of losing.*Played: slide.*Better: slide/);
  await button(page, 'Close').click();
  await button(page, 'Play again').click();
  for (const key of 'as') await page.keyboard.press(key);
  await expect(game.root).toHaveAttribute('data-state', 'idle');
  const inPlay = await game.board();

  await page.goto('history/');
  await page.getByRole('radio', { name: 'Accuracy' }).check();
  await expect(
    page.getByRole('img', { name: `Accuracy in 1 game, from ${accuracy}` }),
  ).toBeVisible();
  await page.getByRole('link', { name: `Accuracy ${accuracy}` }).click();
  await expectReviewed(page);
  await button(page, 'Next moment').click();
  const move = /Move (\d+)/.exec(await dialogOf(page).textContent())[1];
  await button(page, 'Try again from here').click();
  await expect(page.locator('.gh-assisted')).toHaveText('Assisted');
  await game.expectMoves(move - 1);

  await game.open();
  expect(await game.board()).toBe(inPlay);
});

for (const [rules, config] of [
  [dig, {}],
  [emojinos, {}],
]) {
  test(
    `a review of ${rules.id} fits a phone, and plays on in place`,
    SLOW,
    async ({ page, game }) => {
      await openSaved(page, finished(rules, 'review', config).record);
      await button(page, 'Review').click();
      await expectReviewed(page);
      expect(
        await page
          .locator('.gh-sheet-body')
          .evaluate((body) => body.scrollHeight - body.clientHeight),
      ).toBe(0);
      await expectAccessible(dialogOf(page));
      await button(page, 'Try again from here').click();
      // A race waits until the player is ready.
      await expect(game.root).toHaveAttribute('data-state', rules.tick ? 'paused' : 'idle');
      await expect(page.locator('.gh-assisted')).toHaveText('Assisted');
    },
  );
}

test('a daily challenge has no review until its day is over', SLOW, async ({ page }) => {
  await page.clock.setSystemTime(new Date('2026-12-25T12:00'));
  await page.goto('2048/?daily=2026-12-25');
  const end = page.locator('.gh-end');
  await expect(async () => {
    for (const key of 'asdw') await page.keyboard.press(key);
    expect(await end.isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
  await page.reload();
  await expect(end).toBeVisible();
  await expect(button(page, 'Review')).toBeHidden();
  await expectInHistory(page, 1);

  await page.goto('history/');
  const replay = await page.getByRole('link', { name: /^Replay/ }).getAttribute('href');
  await expect(page.getByRole('link', { name: /^Review/ })).toBeHidden();
  await page.goto(new URL(replay.replace('#', '?review#'), page.url()).href);
  await expect(page.locator('.gh-replay')).toBeVisible();
  await expect(page.getByText('Review', { exact: true })).toBeHidden();

  await page.clock.setSystemTime(new Date('2026-12-26T12:00'));
  await page.reload();
  await expectReviewed(page);
});

test.describe('the expert', SLOW, () => {
  const { record } = finished(rules2048, 'review', {});

  test('is fetched at its first use, and runs under the server’s policy', async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'game-hub-scores-'));
    const server = await startServer({ DATA_DIR: folder });
    try {
      const responses = [];
      page
        .context()
        .on(
          'response',
          (response) => /expert\.worker|weights/.test(response.url()) && responses.push(response),
        );
      await openSaved(page, record, server.url);
      await expect(button(page, 'Review')).toBeVisible();
      expect(responses).toEqual([]);
      await button(page, 'Review').click();
      await expect(dialogOf(page)).toContainText('Judged by the expert', { timeout: 30_000 });

      const headers = responses.find((response) => response.url().endsWith('.bin')).headers();
      expect(headers['content-type']).toBe('application/octet-stream');
      expect(headers['content-encoding']).toBeUndefined();
      expect(Number(headers['content-length'])).toBeGreaterThan(0);
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });

  test('leaves the play to the search bot until it is here, and then plays on', async ({
    page,
    game,
  }) => {
    const asked = new Promise((resolve) => page.context().route('**/weights*', resolve));
    await game.open('2048/?seed=a');
    await press(page, 'Watch');
    const route = await asked;
    const moves = async () => Number(await game.root.getAttribute('data-moves'));
    await expect.poll(moves).toBeGreaterThan(0);
    const worker = page.workers().find((each) => each.url().includes('expert'));
    await route.continue();
    // It takes requests once it has a listener, and the bot is at most six moves ahead.
    await expect
      .poll(() => worker.evaluate(() => self.onmessage !== null), { timeout: 30_000 })
      .toBe(true);
    const before = await moves();
    await expect.poll(moves, { timeout: 30_000 }).toBeGreaterThan(before + 9);
  });

  test('leaves the review to the search bot if it cannot be fetched', async ({ page }) => {
    await page.context().route('**/weights*', (route) => route.abort());
    await openSaved(page, record);
    await button(page, 'Review').click();
    await expectReviewed(page);
    await expect(dialogOf(page)).toContainText('Judged by the bot');
  });

  test('is not cached for offline play, and is not in the custom elements', () => {
    expect(
      readdirSync(`${HUB}/dist/assets`).filter((name) => name.startsWith('weights')),
    ).toHaveLength(1);
    expect(readFileSync(`${HUB}/dist/sw.js`, 'utf8')).not.toMatch(/expert\.worker|weights/);
    const elements = `${HUB}/../../packages/react/dist/browser`;
    for (const name of readdirSync(elements).filter((each) => !each.endsWith('.md'))) {
      expect(name).not.toMatch(/weights/);
      expect(readFileSync(`${elements}/${name}`, 'utf8')).not.toMatch(/weights\.bin|WebAssembly/);
    }
  });
});
