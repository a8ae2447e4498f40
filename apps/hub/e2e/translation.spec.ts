import { expect, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';
import { TOURS } from './tour.fixture.ts';
import { keepTranslated } from './translator.fixture.ts';

test.use({ acceptsHelp: false, contextOptions: { reducedMotion: 'reduce' } });

for (const [name, tour] of Object.entries(TOURS)) {
  test(
    `translated by the browser, nothing breaks or goes stale: ${name}`,
    slowUnless(name === 'editor'),
    async ({ page }) => {
      await keepTranslated(page);
      await tour(page, () => expect(page.locator('font').first()).toBeAttached());
    },
  );
}

test('a part that throws leaves a toast, and a page that throws a message', async ({
  page,
  game,
}) => {
  await game.open();
  await page.evaluate(() => delete HTMLDialogElement.prototype.showModal);
  await press(page, 'Settings');
  await expect(page.getByRole('alert')).toContainText('A part of this page broke.');
  await expect(game.grid).toBeVisible();

  await page.addInitScript(() => delete Element.prototype.getBoundingClientRect);
  await page.goto('embed/');
  await expect(page.getByRole('heading', { name: 'This page broke' })).toBeVisible();
});
