// 2048 has these tests in input.spec.ts and look.spec.ts.
import { expect, PHONE, test } from './hub.fixture.ts';
import { fragmentFor } from './link.ts';
import { holdAnimations } from './motion.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';

test.use(PHONE);

for (const id of ['dig', 'bubble-jam', 'emojinos']) {
  test(
    `${id}: a swipe on the board never scrolls, and one beside it does`,
    slowUnless(id === 'emojinos'),
    async ({ page, game }) => {
      await game.open(`${id}/?seed=a`);
      await page.addStyleTag({ content: 'body { padding-bottom: 2000px }' });
      // A browser takes a touch from the page with this event, to scroll or to refresh.
      await page.evaluate(() => {
        window.endings = [];
        for (const type of ['pointerup', 'pointercancel'])
          addEventListener(type, () => window.endings.push(type), true);
      });
      const devtools = await page.context().newCDPSession(page);
      const touch = (type, touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      async function swipe(selector, step) {
        const box = await page.locator(selector).boundingBox();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        await touch('touchStart', [{ x, y }]);
        for (let count = 1; count <= 4; count++)
          await touch('touchMove', [{ x, y: y + count * step }]);
        await touch('touchEnd', []);
      }

      await swipe('.gh-surface', -15);
      await swipe('.gh-surface', 15);
      await expect.poll(() => page.evaluate('endings')).toEqual(['pointerup', 'pointerup']);
      expect(await page.evaluate('scrollY')).toBe(0);
      await swipe('.gh-scores', -15);
      await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
    },
  );
}

for (const [id, config] of [
  ['dig', { board: 'r\nR\nG' }],
  ['bubble-jam', { board: 'R R', ammo: 'R' }],
]) {
  test(
    `${id}: with reduced motion, nothing around the canvas moves from start to end`,
    slowUnless(id === 'bubble-jam'),
    async ({ page, game }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await holdAnimations({ page });
      await page.addInitScript(() => {
        for (const type of ['animationstart', 'transitionrun']) {
          addEventListener(type, ({ animationName, propertyName }) => {
            if (!/color$/.test(propertyName)) window.played.push(animationName ?? propertyName);
          });
        }
      });
      await game.open(`${id}/${fragmentFor(config)}`);
      await press(page, 'Watch');
      await expect(page.locator('.gh-end')).toBeVisible();
      await press(page, 'Help');
      await expect(page.locator('.gh-sheet')).toHaveCSS('animation-name', 'none');
      expect(await page.evaluate('played')).toEqual([]);
    },
  );
}
