// The samples are what a release stored and shared. They are never made again: a later format gets
// samples of its own, and these must go on opening.
import { readFileSync } from 'node:fs';
import { exportFile, openFile } from './history.fixture.ts';
import { expect, test } from './hub.fixture.ts';
import { findButton, press as pressButton } from './press.fixture.ts';
import { SLOW } from './slow.ts';

const pathOf = (name) => `${import.meta.dirname}/samples/${name}.json`;
const sample = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));

test(
  'an export of format 1 is imported whole, and everything in it opens',
  SLOW,
  async ({ page, game }) => {
    const press = (name) => pressButton(page, name);
    async function open(address, moves) {
      await game.open(address);
      await game.expectMoves(moves);
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
    await openFile(page, pathOf('export-1'));
    await expect(page.getByRole('status')).toContainText('Imported. 3 games joined your history.');
    const exported = JSON.parse(readFileSync(await exportFile(page), 'utf8'));
    expect(exported.values).toEqual(sample('export-1').values);

    await open('2048/', 8);
    await expect(game.root).toHaveAttribute('data-theme', 'dark');
    await expect(page.locator('.gh-scores')).toHaveText(/Score24.*Best24/);

    await open('dig/?seed=daily-2026-12-25', 45);
    await press('Race ghost');
    await expect(page.getByRole('img', { name: /with a ghost/ })).toBeVisible();
    await press('Look');
    await expect(page.getByRole('button', { name: 'Cat', pressed: true })).toBeVisible();

    await open('bubble-jam/', 77);
    await press('Modes');
    await expect(page.getByRole('button', { name: /^Level 1,.* 2 of 3/ })).toBeVisible();

    await open('emojinos/', 0);
    await expect(await findButton(page, 'Pace: Fast')).toBeVisible();
    await page.keyboard.press('Escape');
    await press('Edit rules');
    await press(/^Text$/);
    await expect(page.locator('textarea')).toHaveValue('🐌 -> 🐚 # mine');
    await press('Keep and share');
    await expect(page.getByText('Snails')).toBeVisible();

    await page.goto('history/?game=bubble-jam');
    await page.getByRole('link', { name: 'Replay 2,320' }).click();
    await page.getByRole('slider').press('End');
    await expect(game.root).toHaveAttribute('data-state', 'game-over');
  },
);

test('each link of format 1 opens, and so does its replay file', async ({ page, game }) => {
  const links = sample('links-1');
  await page.goto(links.try);
  await expect(page.getByText('To beat: 24')).toBeVisible();
  await page.goto(links.race);
  await expect(page.getByText('To beat: 12.61 s')).toBeVisible();
  await page.goto(links.config);
  await expect(page.locator('.gh-emo-rules')).toContainText('🐌');

  for (const open of [() => page.goto(links.watch), () => openFile(page, pathOf('replay-1'))]) {
    await open();
    await page.getByRole('slider').press('End');
    await game.expectMoves(8);
    await expect(page.locator('.gh-scores')).toContainText('24');
  }
});

test('a challenge of format 1 goes on with its score to beat', async ({ page, game }) => {
  await page.goto('icon.svg');
  await page.evaluate((values) => Object.assign(localStorage, values), sample('challenge-1'));
  await page.goto('');
  await page.getByRole('link', { name: 'Continue 2048' }).click();
  await expect(page.getByText('To beat: 24')).toBeVisible();
  await game.expectMoves(8);
});
