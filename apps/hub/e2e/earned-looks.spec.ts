import { expectAccessible } from './axe.fixture.ts';
import { expect, PHONE, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';

test.use(PHONE);

for (const [id, look, selector, property, colour] of [
  ['2048', 'Sweets', '.gh-2048-grid', '--gh-2048-board', 'rgb(246, 207, 220)'],
  ['emojinos', 'Beach', '.gh-emo-rack', '--gh-emo-wood', 'rgb(69, 169, 184)'],
]) {
  test(
    `${id} fetches a look only when asked, keeps it, and lets an app's colour win`,
    slowUnless(id === '2048'),
    async ({ page, game }) => {
      const fetched = [];
      page.on('request', (request) => fetched.push(request.url()));
      await page.addInitScript(() => {
        localStorage['game-hub:dig:look'] = '{"format":1,"skin":"cat"}';
        localStorage['game-hub:bubble-jam:adventure'] = '{"format":1,"stars":[3]}';
      });
      await game.open(`${id}/?seed=a`);
      await page.waitForLoadState('networkidle');
      expect(fetched.join()).not.toContain('/looks-');

      await press(page, 'Look');
      await page.getByRole('button', { name: look }).tap();
      expect(fetched.join()).toContain('/looks-');
      await expectAccessible(page.getByRole('dialog', { name: 'Look' }));
      await page.reload();
      await expect(page.locator(selector)).toHaveCSS('background-color', colour);

      await page.evaluate((name) => document.body.style.setProperty(name, 'red'), property);
      await expect(page.locator(selector)).toHaveCSS('background-color', 'rgb(255, 0, 0)');
    },
  );
}
