import { expectAccessible } from './axe.fixture.ts';
import { expect, LAPTOP, PHONE, test } from './hub.fixture.ts';

test.describe('on a laptop', () => {
  test.use({ ...LAPTOP, permissions: ['clipboard-read', 'clipboard-write'] });

  test('the Embed page shows the props live, and copies their code', async ({ page, game }) => {
    await page.goto('');
    await page.getByRole('link', { name: 'Embed' }).click();
    await page.getByRole('radio', { name: 'Dig' }).check();
    await page.getByLabel('Seed').fill('a "b" &amp;');
    await page.getByLabel('Config').fill('{"difficulty": "hard"}');
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.getByRole('radio', { name: 'Serif' }).check();
    await expect(game.root).toHaveAttribute('data-theme', 'dark');
    await expect(game.root).toHaveCSS('font-family', 'Georgia, serif');
    await expect(page.getByRole('button', { name: 'Difficulty: Hard' })).toBeVisible();
    await page.getByRole('button', { name: 'Dig', exact: true }).click();
    await expect(page.getByText('onMove({"move":"dig"')).toBeVisible();

    await page.getByRole('button', { name: 'Copy the code' }).click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    for (const line of [
      'import { Dig } from "@games/react/dig";',
      'seed={"a \\"b\\" &amp;"}',
      'config={{ difficulty: "hard" }}',
      'theme="dark"',
    ]) {
      expect(code).toContain(line);
    }
  });

  test('the preview is as wide as the code says, or says that it has no room', async ({
    page,
    game,
  }) => {
    await game.open('embed/');
    await page.getByRole('slider', { name: 'Width' }).fill('800');
    for (const width of [1280, 1440, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(game.root).toHaveCSS('width', '800px');
    }
    await page.setViewportSize({ width: 1000, height: 800 });
    await expect(page.getByText('Shown 620 px wide')).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a bad config gets its message, and axe finds no violation', async ({ page, game }) => {
    await game.open('embed/');
    await page.getByLabel('Config').fill('{"size": 99}');
    await expect(game.root).toContainText('config.size must be');
    await page.getByLabel('Config').fill('{size');
    await expectAccessible(page.getByText('That is not JSON'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
